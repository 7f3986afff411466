// A careless person does things at random: enters, resizes, closes dialogs, reloads, goes Back, opens a new tab.
// The page's own reducers, drafts and saving run on a small stand-in for the browser. Nothing entered may be out of reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { range, seeded } from "../puzzles.mjs";
import { source } from "./source.mjs";

const { Drafts, Flow, History, Library, Persistence, SafeStorage } = source;
const { blankPuzzle, block, checkPuzzle, cursor, FIRST_FORM, formOf, listing, photoWork, putBack, reshaped } = source;

const [SEEDS, STEPS] = [20, 150];

class FakeStorage {
  getItem(key) {
    return this[key];
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Makes the globals those of a new tab, and gives what the browser's own buttons do. */
function openTab() {
  const entries = [{ hash: "", state: null }];
  let [at, listeners] = [0, {}];
  const entryOf = (state, _, url) => ({ state, hash: url.slice(url.indexOf("#")) });
  const define = (name, get) => Object.defineProperty(globalThis, name, { get, configurable: true });
  for (const name of ["top", "self"]) define(name, () => globalThis);
  define("location", () => ({ href: "page", hash: entries[at].hash }));
  define("history", () => ({
    state: entries[at].state,
    pushState: (...entry) => entries.splice(++at, Infinity, entryOf(...entry)),
    replaceState: (...entry) => entries.splice(at, 1, entryOf(...entry)),
  }));
  globalThis.addEventListener = (type, listener) => (listeners[type] = listener);
  return {
    session: new FakeStorage(),
    back: () => at > 0 && at-- && listeners.popstate(),
    leave() {
      listeners.pagehide();
      listeners = {};
    },
  };
}

const blankDocument = (title) => ({ version: 1, title, puzzle: blankPuzzle(FIRST_FORM) });
const NO_LIST = { at: "untouched", entries: { title: "", instructions: "", pasted: "", rows: [] } };

/** What the element does with a document, without the drawing. */
class Page {
  constructor(local, { session }) {
    const [tab, lasting] = [session, local].map((storage) => new SafeStorage(() => storage));
    this.persistence = new Persistence(new Library(lasting, checkPuzzle), new Drafts({ tab, lasting }));
    this.persistence.onMove = () => this.arrive();
    this.arrive();
    this.reopenDialogs();
  }

  arrive() {
    const { document = blankDocument("first"), opening } = this.persistence.arrive();
    this.open(document, opening);
  }

  open(document, opening) {
    this.history = new History(document);
    this.opening = opening;
    this.save();
  }

  get document() {
    return this.history.present;
  }

  change(document) {
    this.history.push(document);
    this.save();
  }

  save() {
    this.persistence.note(this.opening, this.document, "solve");
    this.opening.mode = "solve";
  }

  /** A dialog that is closed loses all but its drafts. */
  reopenDialogs() {
    const host = { workspace: this.persistence, requestUpdate() {} };
    this.list = new Flow(host, listing.flowNameOf(), () => NO_LIST, listing.next);
    this.photo = photoWork.workFlow(host);
    this.cursor = cursor.FIRST_CURSOR;
  }
}

const GRIDS = [
  ...[1, 2, 3].flatMap((rows) => [block(rows, 2), block(rows, 3)]),
  block(2, 2, "rectangle"),
  { shape: "triangle", board: [".^.", "^v^"] },
  { shape: "triangle", board: ["..^..", ".^v^.", "^v^v^"] },
  { shape: "hexagon", board: [".#.#.", "#.#.#", ".#.#."] },
];

/** Each side as the person sees it, by a name that does not depend on the size: a piece's number, or a place on the rim. */
function sidesIn({ puzzle }) {
  const { shape, board } = formOf(puzzle);
  const places = board.flatMap((row, down) =>
    [...row].flatMap((mark, across) => (mark === "." ? [] : [[down, across]])),
  );
  return new Map([
    ...puzzle.pieces.flatMap((labels, piece) => labels.map((it, side) => [`${labels.length}: ${piece} ${side}`, it])),
    ...(puzzle.frame ?? []).map(({ cell, side, label }) => [`${shape}: ${places[cell]} ${side}`, label]),
  ]);
}

function wander(seed) {
  const below = seeded(seed);
  const pick = (items) => items[below(items.length)];
  const local = new FakeStorage();
  let tab = openTab();
  let page = new Page(local, tab);
  let serial = 0;
  /** What was entered: each puzzle's sides with the form that they were entered in, the questions, and the outlines. */
  const [puzzles, questions, outlines] = [new Map(), new Set(), new Map()];

  const enter = (event) => {
    const before = sidesIn(page.document);
    const entered = cursor.next({ puzzle: page.document.puzzle, cursor: page.cursor }, event);
    page.change({ ...page.document, puzzle: entered.puzzle });
    page.cursor = entered.cursor;
    const sides = puzzles.get(page.document.title) ?? new Map();
    for (const [name, label] of sidesIn(page.document))
      if (label !== before.get(name)) sides.set(name, { label, form: formOf(entered.puzzle) });
    puzzles.set(page.document.title, sides);
  };
  const reshape = (document) => {
    page.change(document);
    page.reopenDialogs();
  };
  const question = () => [...questions.add(`q${serial++}`)].at(-1);
  const card = () => ({ image: 0, corners: range(4).map(() => [serial++, 0]) });

  const leavings = {
    "close the dialog": () => page.reopenDialogs(),
    reload() {
      tab.leave();
      page = new Page(local, tab);
    },
    back() {
      tab.back();
      page.reopenDialogs();
    },
    "new tab"() {
      tab.leave();
      tab = openTab();
      page = new Page(local, tab);
    },
  };
  const regret = (event) => {
    page.list.send(event);
    pick(Object.values(leavings))();
    page.list.send({ type: "put back" });
  };
  const actions = {
    ...leavings,
    "press keys": () => range(1 + below(25)).map(() => enter({ type: "key", label: `+${serial++}` })),
    "take a key back": () => enter({ type: "back" }),
    "change the form": () =>
      reshape(reshaped(page.document, { ...pick(GRIDS), spares: below(2), printedFrame: below(2) > 0 })),
    "put the pieces back": () => reshape(putBack(page.document)),
    "change the form and undo that"() {
      reshape(reshaped(page.document, { ...FIRST_FORM, ...pick(GRIDS) }));
      page.history.undo();
      page.save();
    },
    "begin a puzzle"() {
      page.open(blankDocument(`puzzle ${serial++}`), { isOwn: true });
      page.reopenDialogs();
    },
    "type a row": () =>
      page.list.send({ type: "set", change: { rows: [...page.list.state.entries.rows, [question(), "a"]] } }),
    "paste a row": () =>
      page.list.send({ type: "read", isOfBox: true, readings: [{ pairs: [[question(), "a"]], above: [] }] }),
    "remove a row": () => regret({ type: "remove", row: below(page.list.state.entries.rows.length) }),
    "clear the list": () => regret({ type: "clear", to: NO_LIST.entries }),
    "take a photo"() {
      const id = `photo${serial++}`;
      page.photo.send({ type: "take", shots: [{ id, width: 900, height: 900 }] });
      page.photo.send({ type: "found", cards: range(9).map(card) });
      outlines.set(id, page.photo.state.cards);
    },
    "move a card"() {
      const [[shot], at, to] = [page.photo.state.shots, below(9), card()];
      page.photo.send({ type: "choose", card: at });
      page.photo.send({ type: "move", to });
      if (shot) outlines.set(shot.id, outlines.get(shot.id).with(at, to));
    },
    "go back a photo": () => page.photo.send({ type: "go back" }),
  };
  for (const _ of range(STEPS)) pick(Object.values(actions))();
  leavings["new tab"]();
  return { page, puzzles, questions, outlines };
}

test("whatever was entered can be reached after any run of edits, reloads, Backs and closed dialogs", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const seed of range(SEEDS)) {
    const { page, puzzles, questions, outlines } = wander(seed);
    const saved = page.persistence.library.list().map(({ saved }) => saved.document);
    for (const [title, sides] of puzzles) {
      const [document, ...copies] = saved.filter((document) => document.title === title);
      assert.deepEqual(copies, [], `seed ${seed}: ${title} is saved once`);
      const shown = new Map();
      for (const [name, { label, form }] of sides) {
        const key = JSON.stringify(form);
        if (!shown.has(key)) shown.set(key, sidesIn(reshaped(document, form)));
        assert.equal(shown.get(key).get(name), label, `seed ${seed}: ${title}, ${name}`);
      }
    }

    const rows = page.list.state.entries.rows.map(([question]) => question);
    assert.deepEqual(rows, [...questions], `seed ${seed}: the list`);

    const reached = range(outlines.size).map(() => {
      page.photo.send({ type: "go back" });
      return [page.photo.state.shots[0].id, page.photo.state.cards];
    });
    assert.deepEqual(new Map(reached), outlines, `seed ${seed}: the photos`);
  }
});

test("flipping that a spare piece rules out comes back when the piece goes", () => {
  const document = { ...blankDocument(""), puzzle: { ...blankPuzzle(FIRST_FORM), rotate: false, flip: true } };
  const spared = reshaped(document, { ...FIRST_FORM, spares: 1 });
  assert.match(source.describeAside(spared), /may no longer be flipped/);
  assert.deepEqual(reshaped(spared, FIRST_FORM).puzzle, document.puzzle);
});
