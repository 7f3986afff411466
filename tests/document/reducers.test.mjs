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
  const card = (x, image = 0) => ({ image, corners: [0, 1, 2, 3].map((corner) => [x, corner]) });
  const found = (count) => ({ type: "found", cards: Array.from({ length: count }, (_, at) => card(at)) });
  const run = (...events) => after(photoWork, photoWork.NO_WORK, ...events);
  const ONE = { type: "take", shots: shots("a") };
  const MOVE = [
    { type: "choose", card: 1 },
    { type: "move", to: card(77, 1) },
  ];

  test("a photo is searched, and where no card is found its grid is asked for", () => {
    assert.equal(run(ONE).step.at, "finding");
    assert.equal(run(ONE, found(9)).step.at, "outlining");
    assert.equal(run(ONE, found(0)).step.at, "gridding");
  });

  test("a cut that is cancelled goes back to the corners as they were set", () => {
    const { step } = run(ONE, "set grid", { type: "move", to: card(5) }, "find", "give up");
    assert.deepEqual(step, { at: "gridding", grid: card(5) });
  });

  test("moved corners come back with their size", () => {
    const work = run(ONE, found(9), ...MOVE, { type: "resize", count: 4 }, found(4), { type: "resize", count: 9 });
    assert.deepEqual([work.step.at, work.cards[1]], ["outlining", card(77, 1)]);
  });

  test("a retake keeps the size, and a new start does not", () => {
    const small = [ONE, { type: "resize", count: 4 }];
    assert.deepEqual(run(...small, { type: "retake", shots: shots("b") }).size, [2, 2]);
    assert.deepEqual(run(...small, { type: "take", shots: shots("b") }).size, [3, 3]);
  });

  test("a batch is searched once it is whole, and keeps a moved outline as it grows", () => {
    const [three, add] = [
      { type: "take", shots: shots("a", "b", "c") },
      (...ids) => ({ type: "add", shots: shots(...ids) }),
    ];
    assert.equal(run(three).step.at, "gathering");
    const { size, cards } = run(three, add("d"), found(0), ...MOVE, add("e", "f"), found(0));
    assert.deepEqual([size, cards.length, cards[1]], [[2, 3], 6, card(77, 1)]);
  });

  test("a replaced photo comes back with its outlines, and what replaced it can too", () => {
    const replaced = [ONE, found(9), ...MOVE, { type: "retake", shots: shots("b") }];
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
