// The state of each feature, driven by its events with no browser.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { source } from "./source.mjs";

const { photoWork, listing, showing, cursor, checking, blankPuzzle, block, FIRST_FORM } = source;

/** An event may be given as its type alone. */
const after = ({ next }, state, ...events) =>
  events.reduce((state, event) => next(state, typeof event === "string" ? { type: event } : event), state);

describe("the photo dialog", () => {
  const shots = (...ids) => ids.map((id) => ({ id, width: 900, height: 900 }));
  const card = (x, image = 0, sides = 4) => ({ image, corners: Array.from({ length: sides }, (_, at) => [x, at]) });
  const boards = [block(2, 2), block(3, 3), { shape: "hexagon", board: [".#.#.", "#.#.#", ".#.#."] }];
  const found = (length, sides) => ({
    type: "found",
    boards,
    cards: Array.from({ length }, (_, at) => card(at, 0, sides)),
  });
  const run = (...events) => after(photoWork, photoWork.NO_WORK, ...events);
  const reshape = (grid) => ({ type: "reshape", form: { ...FIRST_FORM, ...grid } });
  const ONE = { type: "take", shots: shots("a") };
  const MOVE = [
    { type: "choose", card: 1 },
    { type: "move", to: card(77, 1) },
  ];

  test("a photo is searched, and where no card is found the corners of its board are asked for", () => {
    assert.equal(run(ONE).step.at, "finding");
    assert.equal(run(ONE, found(9)).step.at, "outlining");
    assert.equal(run(ONE, found(0)).step.at, "cornering");
  });

  test("the cards say the board, and an odd number says how many are missing or spare", () => {
    assert.deepEqual(photoWork.formFor(run(ONE, found(4))).board, ["##", "##"]);
    assert.equal(photoWork.formFor(run(ONE, found(7, 6))).shape, "hexagon");
    assert.equal(photoWork.formFor(run(ONE, found(8))), undefined);
    assert.deepEqual(
      [8, 10].map((count) => photoWork.missingFrom(run(ONE, found(count)))),
      [1, -1],
    );
    assert.deepEqual(photoWork.formFor(run(ONE, found(8), reshape(block(2, 4)))).board, ["####", "####"]);
  });

  test("a board's corners outlast a cancelled cut and another board, and moved outlines a cut", () => {
    const set = [ONE, found(9), ...MOVE, "set corners", { type: "move", to: card(5) }];
    const { step, outer } = run(...set, "find", "give up", reshape(block(2, 2)), reshape(block(3, 3)));
    assert.deepEqual([step.at, Object.values(outer)], ["cornering", [card(5)]]);
    assert.deepEqual(run(...set, "find", found(9), "go back").cards[1], card(77, 1));
  });

  test("the board of an abandoned attempt does not stick to the next", () => {
    assert.deepEqual(run(ONE, reshape(block(2, 4)), { type: "take", shots: shots("b") }).form, FIRST_FORM);
  });

  test("a batch keeps a moved outline as it grows, loses a photo, or has one retaken", () => {
    const batch = [{ type: "take", shots: shots("a", "b", "c") }, found(0), ...MOVE];
    const grown = run(...batch, { type: "add", shots: shots("d", "e") }, found(0));
    assert.deepEqual([grown.cards.length, grown.cards[1]], [5, card(77, 1)]);
    const shorter = run(...batch, { type: "choose", card: 0 }, "remove card");
    assert.deepEqual([shorter.shots, shorter.cards[0]], [shots("b", "c"), card(77, 0)]);
    const retaken = run(...batch, { type: "choose", card: 2 }, { type: "retake card", shots: shots("z") }, found(0));
    assert.deepEqual([retaken.shots, retaken.cards[1]], [shots("a", "b", "z"), card(77, 1)]);
  });

  test("a replaced photo comes back with its outlines, and what replaced it can too", () => {
    const replaced = [ONE, found(9), ...MOVE, { type: "take", shots: shots("b") }];
    assert.deepEqual(run(...replaced, "go back").cards[1], card(77, 1));
    assert.equal(run(...replaced, "go back", "go back").shots[0].id, "b");
  });
});

describe("the classroom maker", () => {
  const entries = {
    title: "",
    instructions: "",
    pasted: "a=b=c",
    rows: [
      ["1", "one"],
      ["", ""],
    ],
  };
  const columns = (pairs, above = []) => ({ pairs, above, remarks: [] });
  const read = (...readings) => ({ type: "read", readings, isOfBox: true });
  const run = (...events) => after(listing, { at: "untouched", entries }, ...events);

  test("pairs follow the last row that has text, and lines above them become the title and the instructions", () => {
    const { entries, imported } = run(read(columns([["2", "two"]], ["Numbers", "Match them", "Class 3"])));
    const rows = [
      ["1", "one"],
      ["2", "two"],
    ];
    assert.deepEqual(entries, { title: "Numbers", instructions: "Match them", pasted: "", rows });
    assert.deepEqual(imported.leftOut, ["Class 3"]);
  });

  test("text that splits in two ways, or is too long, stays in its box", () => {
    const doubt = read(columns([["a", "b=c"]]), columns([["a=b", "c"]]));
    assert.deepEqual([run(doubt).at, run(doubt).entries], ["choosing", entries]);
    assert.deepEqual(run(doubt, { type: "choose", reading: 1 }).entries.rows.at(-1), ["a=b", "c"]);
    assert.deepEqual(run(read(columns(Array(120).fill(["x", "y"])))), { at: "too long", entries, count: 121 });
  });

  test("a pasted column fills its own column downwards, and what it covers can be put back", () => {
    const paste = { type: "paste column", row: 0, column: 1, texts: ["3x = 12", "b", "c"] };
    assert.deepEqual(run(paste).entries.rows, [
      ["1", "3x = 12"],
      ["", "b"],
      ["", "c"],
    ]);
    assert.deepEqual(run(paste, "put back").entries, entries);
    assert.equal(run({ ...paste, row: 118 }).at, "too long");
  });

  test("a removed row and a list that was cleared twice can be put back", () => {
    const clear = { type: "clear", to: { ...entries, rows: [] } };
    assert.deepEqual(run({ type: "remove", row: 0 }).entries.rows, [["", ""]]);
    assert.deepEqual(run({ type: "remove", row: 0 }, "put back").entries, entries);
    assert.deepEqual(run(clear, clear, "put back").entries, entries);
  });
});

const blank = (rows, cols) => blankPuzzle({ ...FIRST_FORM, ...block(rows, cols) });

describe("the solver view", () => {
  const run = (...events) => after(showing, showing.FIRST_SHOWING, ...events);
  const solutions = [false, true].map((flipped) => ({ cells: [{ flipped }] }));

  test("who asks for flipped pieces is first shown some, and none while editing", () => {
    const [flip, select] = [
      { type: "solve", flipping: true },
      { type: "select", spot: { cell: 0, side: 0 } },
    ];
    const states = [
      run({ type: "solve", flipping: false }),
      run(flip),
      run(flip, { type: "show", page: 0 }),
      run(flip, select),
      run(flip, select, "show"),
    ];
    assert.deepEqual(
      states.map((state) => showing.pageOf(state, solutions)),
      [0, 1, 0, undefined, 1],
    );
  });

  test("the editor closes when an undo takes its piece away", () => {
    const select = { type: "select", spot: { cell: 8, side: 0 } };
    assert.equal(run(select, { type: "arrive", puzzle: blank(3, 3) }).at, "editing");
    assert.equal(run(select, { type: "arrive", puzzle: blank(2, 2) }).at, "pieces");
  });
});

describe("entry", () => {
  const keys = (labels) => [...labels].map((label) => ({ type: "key", label }));
  const choose = (side, isWhole) => ({ type: "choose", spot: { cell: 0, side }, isWhole });
  const entered = (...events) =>
    after(cursor, { puzzle: blank(1, 2), cursor: cursor.FIRST_CURSOR }, ...events)
      .puzzle.pieces.flat()
      .join("");

  test("one side is corrected alone, and a piece is entered again to its end", () => {
    assert.equal(entered(...keys("abcde"), choose(1), ...keys("XY")), "aXcdeY");
    assert.equal(entered(...keys("abcde"), choose(0, true), ...keys("WXYZf")), "WXYZef");
  });

  test("Back restores what a key wrote over, and a key too many does nothing", () => {
    assert.equal(entered(...keys("abc"), choose(0), ...keys("X"), "back"), "abc");
    assert.equal(entered(...keys("abcdefghi"), "back"), "abcdefg");
  });
});

describe("the review of slips", () => {
  const spot = { cell: 1, side: 2 };
  const correct = (was) => [
    { type: "choose", spot },
    { type: "correct", was },
  ];
  const run = (...events) => after(checking, checking.FIRST_CHECKING, ...events);

  test("going on closes the keys, and no side is chosen before a seam is", () => {
    assert.deepEqual(run({ type: "choose", spot }, { type: "go", place: 1 }), {
      at: "looking",
      place: 1,
      corrected: [],
    });
    assert.equal(run("go", { type: "choose", spot }).at, "locating");
  });

  test("a side counts as changed until it has its first label again", () => {
    const twice = run(...correct("a"), ...correct("b"));
    const changed = (label) => checking.changedIn(source.withLabel(blank(1, 2), spot, label), twice).length;
    assert.deepEqual(["a", "b", "c"].map(changed), [0, 1, 1]);
  });
});
