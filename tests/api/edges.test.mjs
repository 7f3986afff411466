import assert from "node:assert/strict";
import { test } from "node:test";
import { check, edit, flipPieces, format, parse, solve, solveFlipped } from "../../dist/index.js";
import { MILITARY_EMBLEMS, mixed, planted, STUS_FRAME, seeded, ONE_TOUGH_PUZZLE as TOUGH } from "../puzzles.mjs";

test("One Tough Puzzle has one solution, in four arrangements, however it is mixed", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const puzzle = mixed(TOUGH, seeded(seed));
    const { solutions, placements, ...result } = await solve(puzzle, { count: true });
    assert.ok(placements >= 9);
    assert.deepEqual(result, { status: "solved", count: 1, complete: true, arrangements: "4" });
    assert.deepEqual(await check(puzzle, solutions[0]), { ok: true, problems: [] });
  }
});

test("flipped solutions come fewest flips first", async () => {
  const { count, solutions } = await solveFlipped(TOUGH);
  const flips = solutions.map(({ cells }) => cells.filter(({ flipped }) => flipped).length);
  assert.deepEqual([count, solutions.length, flips[0]], [43, 43, 0]);
  assert.deepEqual(
    flips,
    flips.toSorted((a, b) => a - b),
  );
  assert.equal((await solveFlipped(MILITARY_EMBLEMS, { limit: 2 })).count, 18);
});

test("edit and flipPieces give a new puzzle, and leave the old one", async () => {
  const before = structuredClone(TOUGH);
  const edited = await edit(TOUGH, { piece: 0, side: "left", label: "-X" });
  assert.deepEqual(edited, { ...TOUGH, pieces: TOUGH.pieces.with(0, ["+S", "-C", "-H", "-X"]) });
  assert.deepEqual((await flipPieces(TOUGH, [1])).pieces, TOUGH.pieces.with(1, ["-H", "-D", "+S", "+D"]));
  assert.deepEqual(await flipPieces(await flipPieces(TOUGH)), TOUGH);
  assert.deepEqual(TOUGH, before);
});

test("a wrong solution, even one of the wrong shape, is no error", async () => {
  const cells = TOUGH.pieces.map((_, piece) => ({ piece, turns: 0, flipped: false }));
  for (const wrong of [{ cells }, { cells: cells.slice(1) }, { cells: 5 }, null]) {
    const { ok, problems } = await check(TOUGH, wrong);
    assert.ok(!ok && problems[0].message);
  }
});

test("an impossible puzzle gets a reason that can be checked", async () => {
  const { status, reason } = await solve({ ...TOUGH, pieces: Array(9).fill(["+H", "+H", "+H", "-H"]) });
  assert.equal(status, "impossible");
  assert.match(reason, /12 sides without a mate, but there are 18: 27 × "\+H" against 9 × "-H"/);
});

test("the largest board is solved", async () => {
  const puzzle = planted({ rows: 32, labels: 900, rim: 60 }, seeded(1));
  assert.ok((await check(puzzle, (await solve(puzzle)).solutions[0])).ok);
});

test("bad input is refused with its place, and the next call works", async () => {
  const cyclic = { ...TOUGH };
  cyclic.fixed = [cyclic];
  const cases = [
    [null, "invalid", /`kind`/],
    [{ ...TOUGH, filp: true }, "invalid", /no key `filp`/],
    [{ ...TOUGH, rows: 1.5 }, "invalid", /puzzle\.rows: found a fraction/],
    [{ ...TOUGH, rows: -3 }, "invalid", /puzzle\.rows: found -3/],
    [{ ...TOUGH, rotate: "no" }, "invalid", /puzzle\.rotate: found "no", expected true or false/],
    [{ ...TOUGH, pieces: TOUGH.pieces.with(2, ["a", "b", "c"]) }, "invalid", /pieces\[2\]: found a list of 3/],
    [
      { ...TOUGH, pieces: TOUGH.pieces.with(2, ["a", "b", "c", "d", "e"]) },
      "invalid",
      /pieces\[2\]: found a list of 5/,
    ],
    [{ ...TOUGH, pieces: TOUGH.pieces.with(2, ["a", 1, "c", "d"]) }, "invalid", /pieces\[2\]\[1\]: found 1/],
    [{ ...TOUGH, pieces: TOUGH.pieces.with(2, ["a", "", "c", "d"]) }, "invalid", /right of piece 3/],
    [{ ...TOUGH, fixed: [{ cell: 0, piece: 0, turns: 300, flipped: false }] }, "invalid", /fixed\[0\]\.turns/],
    [{ kind: "edges", rows: 1, cols: 1 }, "invalid", /`pieces`/],
    [{ ...STUS_FRAME, layout: "ring" }, "invalid", /layout: found "ring", expected one of frame and square/],
    [{ ...TOUGH, rows: 33 }, "too-large", /33/],
    [cyclic, "invalid", /not plain JSON/],
  ];
  for (const [puzzle, code, message] of cases) {
    await assert.rejects(solve(puzzle), { name: "PuzzleError", code, message });
    assert.equal((await solve(TOUGH)).status, "solved");
  }
  await assert.rejects(solve(TOUGH, { timeLimit: 5 }), { code: "invalid", message: /no option `timeLimit`/ });
  await assert.rejects(solve(TOUGH, { limit: -1 }), { code: "invalid", message: /options\.limit/ });
});

test("text and bytes are read, and a mistake has its line", async () => {
  const text = await format(TOUGH);
  for (const given of [text, Buffer.from(`\uFEFF${text}`, "utf16le"), new TextEncoder().encode(text).buffer]) {
    assert.deepEqual((await parse(given)).pieces, TOUGH.pieces);
  }
  await assert.rejects(parse("a b c d\na b c\na b c d\na b c d"), { name: "PuzzleError", code: "syntax", line: 2 });
  await assert.rejects(parse(5), { code: "invalid" });
});
