import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, generate, solve, solveFlipped } from "../../dist/index.js";

const pinned = JSON.parse(readFileSync(new URL("../data/seeds.json", import.meta.url), "utf8"));
const wish = (rows, cols, more) => ({ kind: "edges", rows, cols, seed: 1, ...more });
/** Chance gives it more solutions than can be counted. */
const HOPELESS = wish(6, 6, { symbols: 1 });

test("a seed gives the puzzle that it always gave, for any number of workers", async () => {
  for (const { spec, pieces } of pinned) {
    for (const workers of [1, 4]) {
      const { puzzle } = await generate(spec, { workers });
      assert.equal(puzzle.pieces.map((sides) => sides.join(" ")).join(", "), pieces);
    }
  }
});

test("a new puzzle comes with its only solution", async () => {
  const { puzzle, solution } = await generate(wish(4, 4, { symbols: 6 }));
  assert.deepEqual(await check(puzzle, solution), { ok: true, problems: [] });
  assert.equal((await solve(puzzle, { count: true })).count, 1);
});

test("a puzzle can be unique even with flipped pieces", async () => {
  const { puzzle } = await generate(wish(3, 3, { symbols: 4, twoTabs: true, uniqueFlipped: true }));
  assert.equal((await solveFlipped(puzzle)).count, 1);
});

test("a wish that cannot be met is refused with its cause", async () => {
  for (const [spec, code, message] of [
    [wish(2, 2, { symbols: 13 }), "invalid", /room for 12.*fewer symbols/],
    [wish(3, 3, { symbols: 0 }), "invalid", /at least 1 symbol.*try 4/],
    [wish(1, 1, { frame: true }), "invalid", /no side left/],
    [wish(3, 3, { frame: true, twoTabs: true }), "invalid", /corner of a frame/],
    [wish(3, 3, { signed: false, twoTabs: true }), "invalid", /no tabs/],
    [wish(7, 7, { difficulty: "hard" }), "invalid", /up to 6×6/],
    [wish(3, 3, { difficulty: "fiendish" }), "invalid", /spec\.difficulty/],
    [wish(3, 3, { seed: -1 }), "invalid", /spec\.seed/],
    [wish(3, 3, { colours: 4 }), "invalid", /colours/],
    [wish(33, 3), "too-large", /32 at most/],
    [{ kind: "dominoes" }, "invalid", /kind/],
    [undefined, "invalid", /kind/],
  ]) {
    await assert.rejects(generate(spec), { name: "PuzzleError", code, message });
  }
});

test("a wish that the search gives up on reports progress, and is refused with advice", async () => {
  const reports = [];
  const made = generate(HOPELESS, { onProgress: (progress) => reports.push(progress) });
  await assert.rejects(made, { name: "PuzzleError", code: "invalid", message: /Try 16 symbols/ });
  assert.ok(reports.at(-1).elapsedMs > reports[0].elapsedMs);
});

test("when time is up there is no puzzle, rather than an unproved one", () =>
  assert.rejects(generate(HOPELESS, { timeLimitMs: 30 }), { code: "invalid", message: /Allow more time/ }));

test("generating can be aborted", () =>
  assert.rejects(generate(HOPELESS, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" }));
