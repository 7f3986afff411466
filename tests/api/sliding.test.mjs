import assert from "node:assert/strict";
import { test } from "node:test";
import { check, generate, solve } from "../../dist/index.js";
import { runModule } from "../node.mjs";
import { reversal } from "../puzzles.mjs";

const scrambled = async (rows, cols, seed) => (await generate({ kind: "sliding", rows, cols, seed })).puzzle;

test("a 4×4 is proved shortest, at the same length by one worker and by two", async () => {
  const puzzle = await scrambled(4, 4, 3);
  const lengths = [];
  for (const workers of [2, 1]) {
    const { complete, solutions } = await solve(puzzle, { workers, timeLimitMs: 60_000 });
    assert.ok(complete && solutions[0].optimal && (await check(puzzle, solutions[0])).ok);
    lengths.push(solutions[0].moves.length, solutions[0].lowerBound);
  }
  assert.equal(new Set(lengths).size, 1);
});

test("a large board is solved even with no time", async () => {
  const puzzle = await scrambled(30, 17, 1);
  const { complete, solutions } = await solve(puzzle, { timeLimitMs: 0 });
  assert.ok(!complete && (await check(puzzle, solutions[0])).ok);
  assert.ok(solutions[0].lowerBound < solutions[0].moves.length);
});

test("a goal that cannot be reached gets the reason, and a swap that mends it", async () => {
  const { status, reason } = await solve(reversal(4, 4));
  assert.equal(status, "impossible");
  assert.match(reason, /Swapping two tiles, such as \d+ and \d+/);
});

test("a seed always gives the same scramble", async () => {
  assert.deepEqual((await scrambled(3, 3, 1)).tiles, [5, 0, 4, 1, 6, 7, 2, 8, 3]);
});

test("the example answers Enigma 1444", async () => {
  assert.match(await runModule('import "./examples/enigma-1444.mjs"'), /^49 tiles, 5×10: reversed in \d+ moves\.$/);
});
