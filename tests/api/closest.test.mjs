// The closest board, and the counts that a set's own symmetries make short.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, edit, solve } from "../../dist/index.js";
import { ENDLESS, MACMAHON_TRIANGLES, ONE_TOUGH_PUZZLE, planted, STUS_FRAME, seeded } from "../puzzles.mjs";

const problemsOf = async (puzzle, { cells }) => (await check(puzzle, { cells })).problems;

test("a puzzle with one spoilt side is impossible, and its closest board breaks one seam", async () => {
  const sound = planted({ rows: 5, labels: 20, rim: 6 }, seeded(1));
  const piece = sound.pieces.findIndex((sides) => !sides.includes("edge"));
  const spoilt = await edit(sound, { piece, side: "top", label: "odd" });
  const { status, closest } = await solve(spoilt, { closest: true });
  assert.deepEqual([status, Object.keys(closest), closest.broken], ["impossible", ["cells", "broken"], 1]);
  assert.equal((await problemsOf(spoilt, closest)).length, 1);
  assert.ok(!("closest" in (await solve(spoilt))));
});

test("a search that is stopped has a full board however short its time, with its rim and fixed piece kept", async () => {
  const piece = ENDLESS.pieces.findIndex((sides) => !sides.includes("edge"));
  const puzzle = { ...ENDLESS, fixed: [{ cell: 135, piece, turns: 2, flipped: false }] };
  for (const timeLimitMs of [0, 500]) {
    const { status, closest } = await solve(puzzle, { closest: true, timeLimitMs });
    assert.equal(status, "stopped");
    assert.deepEqual(closest.cells[135], { piece, turns: 2, flipped: false });
    assert.equal((await problemsOf(puzzle, closest)).length, closest.broken);
    const tops = closest.cells.slice(0, 16).map(({ piece, turns }) => puzzle.pieces[piece].at(-turns));
    assert.deepEqual(new Set(tops), new Set(["edge"]));
  }
});

test("where there is a solution, or the puzzle is of another family, the option changes nothing", async () => {
  for (const puzzle of [ONE_TOUGH_PUZZLE, STUS_FRAME]) {
    // The placements vary a little with where the search pauses.
    const answer = async (options) => ({ ...(await solve(puzzle, { count: true, ...options })), placements: 0 });
    assert.deepEqual(await answer({ closest: true }), await answer({}));
  }
  await assert.rejects(solve(ONE_TOUGH_PUZZLE, { closest: "yes" }), { code: "invalid", message: /`closest`/ });
});

test("MacMahon's triangles have 1,975,632 solutions, and those listed differ", async () => {
  const { count, complete, solutions } = await solve(MACMAHON_TRIANGLES, { count: true, limit: 200 });
  assert.deepEqual([count, complete, new Set(solutions.map((it) => JSON.stringify(it))).size], [1_975_632, true, 200]);
  for (const solution of solutions) assert.deepEqual(await problemsOf(MACMAHON_TRIANGLES, solution), []);
});
