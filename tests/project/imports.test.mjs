import assert from "node:assert/strict";
import { test } from "node:test";
import { circlesIn } from "../../scripts/circles.mjs";
import { faultsIn } from "../../scripts/imports.mjs";

test("the check of imports refuses those that point up or sideways, and no others", () => {
  const cases = [
    ["src/edges/board.rs", "use crate::search::Goal; use super::Edges;", 0],
    ["src/edges/board.rs", "use crate::sliding::Sliding;", 1],
    ["src/edges/board.rs", "use super::super::sliding::Sliding;", 1],
    ["src/search/mod.rs", "use crate::{edges, error::Result};", 1],
    ["src/text/mod.rs", "fn read() -> crate::Puzzle {}", 1],
    ["www/views/edges/controls/board.ts", 'import { a } from "../ui/fields.ts"; import "./scene.ts";', 0],
    ["www/views/edges/controls/board.ts", 'import "../sliding/board.ts";', 1],
    ["www/views/ui/pager.ts", 'import type { A } from "../edges/model.ts";', 1],
    ["www/api/index.ts", 'await import("../document/link.ts");', 1],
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
