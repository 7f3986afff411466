import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { planted, range, seeded } from "../puzzles.mjs";
import { draw, openLink, openSaved, source } from "./source.mjs";

const { families, presetOf, toLink, Unreadable, writeSaved } = source;
const presets = families.flatMap(({ presets }) => Object.keys(presets)).map(presetOf);

/** Links and saved data of every released version. Add to them, and change none. */
const RELEASED = JSON.parse(readFileSync(new URL("../data/released.json", import.meta.url)));

test("every link and saved puzzle of a released version opens whole", () => {
  for (const { link, saved, document, mode } of RELEASED) {
    const { play: _, ...unplayed } = document;
    assert.deepEqual(openLink(link), unplayed);
    assert.deepEqual([openSaved(saved).document, openSaved(saved).mode], [document, mode]);
  }
  assert.equal(new Set(RELEASED.map(({ document }) => document.puzzle.kind)).size, families.length);
});

test("the manual lists every preset", () => {
  const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  for (const { preset } of presets) assert.ok(manual.includes(`\`${preset}\``), preset);
});

test("a 3×3 preset with an edit takes under 200 characters", () => {
  const small = presets.filter(({ puzzle }) => puzzle.kind === "edges" && puzzle.pieces.length === 9);
  assert.equal(small.length, 3);
  for (const preset of small) {
    const { pieces } = preset.puzzle;
    const edited = { ...preset, puzzle: { ...preset.puzzle, pieces: pieces.with(4, pieces[4].with(0, pieces[0][1])) } };
    assert.ok(toLink(edited).length < 200, toLink(edited));
    assert.deepEqual(openLink(`#${toLink(edited)}`), edited);
  }
});

test("every preset, and the largest board, survives a link and WordPress's addition to it", () => {
  const largest = { version: 1, title: "🐢 & <b>", puzzle: planted({ rows: 32, labels: 2000 }, seeded(1)) };
  for (const document of [...presets, largest]) {
    for (const added of ["", "&mode=play#?secret=a1B2", "%23?secret=a1B2"]) {
      assert.deepEqual(openLink(`https://example.org/a/?b=c#${toLink(document)}${added}`), document);
    }
  }
});

test("a link that is cut short or has a character changed never opens as another puzzle", () => {
  const link = toLink(presets[0]);
  // The last character has bits to spare.
  for (let at = 3; at < link.length - 1; at++) {
    for (const spoilt of [link.slice(0, at), link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1)]) {
      assert.throws(() => openLink(spoilt), /This link is damaged/);
    }
  }
});

test("a link or saved puzzle from a newer version says so", () => {
  assert.throws(() => openLink("#v2=abc"), /newer version/);
  assert.throws(() => openLink(toLink({ ...presets[0], version: 2 })), /newer version/);
  assert.throws(() => openLink(toLink({ ...presets[0], puzzle: { kind: "triangles" } })), /newer version/);
  assert.match(openSaved('{"version":2}').message, /newer version/);
});

test("a key or a choice that this version lacks makes a document newer, wherever it is", () => {
  const frame = presets.find(({ puzzle }) => puzzle.layout === "frame");
  const newer = [
    { ...presets[0], sound: "a".repeat(4_000_000) },
    { ...presets[0], constructor: 1 },
    { ...presets[0], symbols: [{ id: "H", name: "heart", sound: 1 }] },
    ...presets.map((preset) => ({ ...preset, puzzle: { ...preset.puzzle, wrap: true } })),
    { ...frame, puzzle: { ...frame.puzzle, layout: "ring" } },
  ];
  for (const document of newer) {
    assert.throws(() => openLink(toLink(document)), /newer version/);
    assert.match(openSaved(writeSaved({ document })).message, /newer version/);
  }
  assert.match(openSaved(writeSaved({ document: frame, folder: "a" })).message, /newer version/);
  assert.throws(() => openLink(toLink({ ...frame, puzzle: { ...frame.puzzle, size: "5" } })), /damaged/);
});

test("a link holds the longest names of all the symbols that a board can show", () => {
  const symbols = range(4096)
    .map((index) => `${index}`.padStart(64, "a"))
    .map((id) => ({ id, name: id, whole: true }));
  assert.deepEqual(openLink(toLink({ ...presets[0], symbols })).symbols, symbols);
});

test("what a link claims to have been played is left behind", () => {
  const packed = deflateRawSync(JSON.stringify({ ...presets[0], play: "U".repeat(1_000_000) }));
  assert.deepEqual(openLink(source.linkTo(packed)), presets[0]);
});

test("a short link cannot unfold into a huge one", () => {
  const [long, huge] = ["a".repeat(500), "a".repeat(1_000_000)];
  const { puzzle } = presets[0];
  const stuffed = [
    ...["title", "credit", "preset", "look"].map((key) => ({ [key]: huge })),
    { halves: [huge, ""] },
    { symbols: Array(400).fill({ id: long, name: long, texts: [long, long] }) },
    { puzzle: { ...puzzle, border: huge } },
    { puzzle: { ...puzzle, pieces: puzzle.pieces.with(0, [huge, "a", "a", "a"]) } },
    { puzzle: { ...puzzle, fixed: Array(20_000).fill({ cell: 0, piece: 0, turns: 0, flipped: false }) } },
  ];
  for (const fields of stuffed) assert.throws(() => openLink(toLink({ ...presets[0], ...fields })), /damaged/);
  assert.throws(() => openLink(toLink({ ...presets[0], padding: "a".repeat(5 << 20) })), /damaged/);
});

test("a document with any part replaced is refused, or can be drawn", () => {
  const odd = [null, true, -1, 0.5, 1e9, "", "x", "__proto__", [], [[]], [null], ["a", "b"], {}, { length: 1e9 }];
  const below = seeded(7);
  const spoil = (value) => {
    const keys = value && typeof value === "object" ? Object.keys(value) : [];
    if (keys.length === 0 || below(8) === 0) return odd[below(odd.length)];
    const key = keys[below(keys.length)];
    return Object.assign(structuredClone(value), { [key]: spoil(value[key]) });
  };
  const documents = [...presets, ...RELEASED.map(({ document }) => document)];
  const outcomes = range(3000).map(() =>
    openSaved(writeSaved({ document: spoil(documents[below(documents.length)]) })),
  );
  const opened = outcomes.filter((outcome) => !(outcome instanceof Unreadable));
  for (const { document } of opened) draw(document);
  assert.ok(opened.length > 100 && opened.length < 2900, `${opened.length} opened`);
});
