import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsIn } from "../../scripts/imports.mjs";

test("the check of imports refuses those that point up or sideways, and no others", () => {
  const cases = [
    ["src/edges/board.rs", "use crate::search::Goal; use super::Edges;", 0],
    ["src/edges/board.rs", "use crate::sliding::Sliding;", 1],
    ["src/edges/board.rs", "use super::super::sliding::Sliding;", 1],
    ["src/search/mod.rs", "use crate::{edges, error::Result};", 1],
    ["src/text/mod.rs", "fn read() -> crate::Puzzle {}", 1],
    ["www/views/edges/board.ts", 'import { a } from "../ui/fields.ts"; import "./scene.ts";', 0],
    ["www/views/edges/board.ts", 'import "../sliding/board.ts";', 1],
    ["www/views/ui/pager.ts", 'import type { A } from "../edges/model.ts";', 1],
    ["www/api/index.ts", 'await import("../document/link.ts");', 1],
  ];
  for (const [path, text, faults] of cases) assert.equal(faultsIn(path, text).length, faults, `${path}: ${text}`);
});
