import assert from "node:assert/strict";
import { test } from "node:test";
import { check, solve } from "../../dist/index.js";

const double = (highest) =>
  Array.from({ length: highest + 1 }, (_, a) => Array.from({ length: a + 1 }, (_, b) => [a, b])).flat();
const dominoes = [44, 63, 46, 62, 45, 51, 56, 53].map((ends) => [Math.floor(ends / 10), ends % 10]);
const stu = { kind: "dominoes", layout: "frame", size: 5, dominoes };
const dudeney = { ...stu, size: 15, dominoes: double(6), sum: 44, match: true };
const square = { kind: "dominoes", layout: "square", size: 6, dominoes: double(6) };

test("Stu's frame has 164 solutions, all different and all right", async () => {
  const { status, count, complete, solutions } = await solve(stu, { count: true, limit: 200 });
  assert.deepEqual([status, count, complete], ["solved", 164, true]);
  assert.equal(new Set(solutions.map((solution) => JSON.stringify(solution))).size, 164);
  for (const solution of solutions) assert.deepEqual(await check(stu, solution), { ok: true, problems: [] });
});

test("Dudeney's frame and squares are solved, with cells[0] holding each domino's first number", async () => {
  for (const puzzle of [dudeney, { ...square, sum: 13 }, { ...square, sum: 23 }]) {
    const [solution] = (await solve(puzzle)).solutions;
    const pips = [];
    for (const { domino, cells } of solution.placements) [pips[cells[0]], pips[cells[1]]] = puzzle.dominoes[domino];
    const topRow = pips.slice(0, puzzle.size).reduce((sum, pips) => sum + pips);
    assert.deepEqual([solution.sum, topRow, (await check(puzzle, solution)).ok], [puzzle.sum, puzzle.sum, true]);
  }
});

test("a count is the same on one worker and on two", async () => {
  const puzzle = { ...stu, size: 7, dominoes: double(4).slice(2) };
  const [one, two] = [
    await solve(puzzle, { count: true, workers: 1 }),
    await solve(puzzle, { count: true, workers: 2 }),
  ];
  assert.ok(one.complete && one.count > 1_000_000);
  assert.equal(two.count, one.count);
});

test("an endless count reports progress, keeps its time limit and can be aborted", async () => {
  const { status, complete } = await solve(dudeney, { count: true, timeLimitMs: 300 });
  assert.deepEqual([status, complete], ["solved", false]);

  const aborter = new AbortController();
  const onProgress = ({ count }) => count > 0 && aborter.abort(new Error("enough"));
  await assert.rejects(solve(dudeney, { count: true, signal: aborter.signal, onProgress }), /enough/);
});

test("an impossible sum gets its arithmetic", async () => {
  const { status, complete, reason } = await solve({ ...square, sum: 12 });
  assert.deepEqual([status, complete], ["impossible", true]);
  assert.equal(reason, "6 rows of 12 make 6 × 12 = 72 pips. But even the 18 lightest dominoes have 76.");
});

test("a faulty puzzle is refused, with the cause", async () => {
  for (const [puzzle, code, message] of [
    [{ ...stu, size: 6 }, "invalid", /needs 10 dominoes, and the puzzle has 8/],
    [{ ...square, size: 5 }, "invalid", /25 cells/],
    [{ ...square, size: 20 }, "invalid", /needs 200 dominoes; the most is 190/],
    [{ ...square, match: true }, "invalid", /only in a frame/],
    [{ ...stu, size: 1 }, "invalid", /from 2 to 96/],
    [{ ...stu, size: 97 }, "too-large", /from 2 to 96/],
    [{ ...stu, dominoes: [...double(18), [0, 0]] }, "too-large", /191 dominoes/],
    [{ ...stu, dominoes: dominoes.with(2, [1, 19]) }, "too-large", /Domino 3 is 1-19/],
    [{ ...stu, dominoes: dominoes.with(2, [1, 2, 3]) }, "invalid", /dominoes\[2\]/],
    [{ ...stu, sum: 20.5 }, "invalid", /sum/],
    [{ ...stu, matched: true }, "invalid", /matched/],
  ]) {
    await assert.rejects(solve(puzzle), { name: "PuzzleError", code, message });
  }
});

test("check says what is wrong with a solution", async () => {
  const [{ sum, placements }] = (await solve(stu)).solutions;
  const [first, second] = placements;
  const withFirst = (change) => ({ sum, placements: placements.with(0, { ...first, ...change }) });
  for (const [puzzle, solution, message] of [
    [stu, { sum, placements: placements.slice(1) }, /has 7 placements/],
    [stu, withFirst({ domino: 8 }), /no domino 9/],
    [stu, withFirst({ domino: second.domino }), /second time/],
    [stu, withFirst({ cells: [1, 6] }), /off the frame/],
    [stu, withFirst({ cells: [24, 29] }), /off the frame/],
    [stu, withFirst({ cells: [4, 5] }), /side by side/],
    [stu, withFirst({ cells: second.cells }), /lies on another/],
    [stu, { sum: sum + 1, placements }, /The sum of the top side/],
    [{ ...stu, sum: sum + 1 }, { sum, placements }, /the puzzle asks for/],
    [{ ...stu, match: true }, { sum, placements }, /does not match/],
    [stu, { cells: [] }, /solution/],
  ]) {
    const { ok, problems } = await check(puzzle, solution);
    assert.equal(ok, false);
    assert.match(problems[0].message, message);
  }
});
