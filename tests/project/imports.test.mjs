import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { test } from "node:test";
import { circlesIn } from "../../scripts/circles.mjs";
import { faultsIn } from "../../scripts/imports.mjs";
import { ROOT } from "../node.mjs";

test("the check of Rust's imports refuses those that point up or sideways, and no others", () => {
  const cases = [
    ["src/edges/board.rs", "use crate::search::Goal; use super::Edges;", 0],
    ["src/edges/board.rs", "use crate::sliding::Sliding;", 1],
    ["src/edges/board.rs", "use super::super::sliding::Sliding;", 1],
    ["src/search/mod.rs", "use crate::{edges, error::Result};", 1],
    ["src/text/mod.rs", "fn read() -> crate::Puzzle {}", 1],
  ];
  for (const [path, text, faults] of cases) assert.equal(faultsIn(path, text).length, faults, `${path}: ${text}`);
});

test("a circle of siblings is found, also through a child or a name that the parent hands on", () => {
  const circles = (last) =>
    circlesIn([
      ["src/text/mod.rs", "pub use table::{Row, Table}; pub struct Notes;"],
      ["src/text/table.rs", "use super::{Notes, lines::{self, Line}};"],
      ["src/text/lines/mod.rs", ""],
      ["src/text/lines/split.rs", "fn split() -> crate::text::tokens::Token {}"],
      ["src/text/tokens.rs", last],
    ]);
  const found = ["These modules use each other in a circle: text::lines, text::table, text::tokens."];
  assert.deepEqual(circles("use super::table::Row;"), found);
  assert.deepEqual(circles("use super::Table;"), found);
  assert.deepEqual(circles("use super::Notes; // super::Table"), []);
  assert.deepEqual(circles("#[cfg(test)] mod tests { use crate::text::Table; }"), []);
});

test("the page's layers import only downwards, and no family or feature imports another", (t) => {
  const allowed = [
    ["views/edges/solve/a", "views/edges/controls/b"],
    ["views/edges/solve/a", "views/edges/solve/b"],
    ["views/edges/controls/b", "views/ui/controls"],
    ["views/edges/dialogs", "views/edges/photo/b"],
  ];
  const refused = [
    ["views/edges/solve/c", "views/edges/photo/b"],
    ["views/edges/solve/c", "views/edges/dialogs"],
    ["views/edges/draw/c", "views/edges/controls/b"],
    ["views/edges/model/c", "views/ui/controls"],
    ["views/edges/view", "views/edges/fifth"],
    ["views/edges/solve/c", "views/sliding/b"],
    ["views/ui/c", "views/edges/model/b"],
    ["api/c", "document/b"],
  ];
  const cwd = mkdtempSync(join(tmpdir(), "imports-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const append = (name, text) => {
    mkdirSync(dirname(join(cwd, "www", name)), { recursive: true });
    writeFileSync(join(cwd, "www", `${name}.ts`), text, { flag: "a" });
  };
  for (const [from, to] of [...allowed, ...refused]) {
    append(from, `import type {} from "./${posix.relative(posix.dirname(from), to)}.ts";\n`);
    append(to, "");
  }
  const command = [`${ROOT}node_modules/dependency-cruiser/bin/dependency-cruise.mjs`, "www", "--output-type", "json"];
  const { stdout } = spawnSync(process.execPath, [...command, "--config", `${ROOT}.dependency-cruiser.mjs`], { cwd });
  const found = JSON.parse(stdout).summary.violations.map(({ from, to }) => `${from} ${to}`);
  assert.deepEqual(found.sort(), refused.map(([from, to]) => `www/${from}.ts www/${to}.ts`).sort());
});
