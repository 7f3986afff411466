import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/index.js";
import { readPhoto } from "../../dist/photo.js";
import { photograph } from "../photos/camera.mjs";
import { range, seeded } from "../puzzles.mjs";

const distance = ([a, b], [c, d]) => Math.hypot(a - c, b - d);
const mate = (label) => label.replace(/[+-]/, (sign) => (sign === "+" ? "-" : "+"));

/** Every card is outlined to within a twentieth of its side, and sides are alike, or meet, just where they truly do. */
function assertTrue(reading, cards) {
  const sides = cards.flatMap(({ image, corners, sides }, card) => {
    const isNear = (point, at) => distance(point, corners[at % sides.length]) < distance(corners[0], corners[1]) / 20;
    const turnsOf = (found) =>
      range(sides.length).find((turns) => found.corners.every((point, at) => isNear(point, at + turns)));
    const piece = reading.cards.findIndex((found) => found.image === image && turnsOf(found) !== undefined);
    assert.ok(piece >= 0, `card ${card} was not found`);
    return reading.puzzle.pieces[piece].map((read, at) => [
      read,
      sides[(at + turnsOf(reading.cards[piece])) % sides.length],
    ]);
  });
  const first = (which, label) => sides.findIndex((side) => side[which] === label);
  const relations = (which) =>
    sides.map((it) => `${first(which, it[which])}:${first(which, mate(it[which]))}`).join(" ");
  assert.equal(relations(0), relations(1));
}

const POOR = { slant: 0.3, shadow: 0.35, glare: 0.6, blurs: 3, noise: 10, seed: 4 };

const PHOTOS = {
  "strewn cards": {},
  "a grid, at a slant and in shadow": { layout: "grid", slant: 0.2, shadow: 0.3, seed: 2 },
  "touching cards with glare": { layout: "touching", glare: 0.5, seed: 3 },
  "a poor photo": POOR,
  "a photo of each card": { layout: "one each", seed: 5 },
  "photos that each card fills": { layout: "filling" },
  "one animal in four colours": { art: "look-alikes", ...POOR },
  "colours that meet their like": { art: "colours", ...POOR },
  "eight colours on 4×4": { art: "colours", pictures: 8, rows: 4, cols: 4 },
  "tabs and sockets": { art: "tabs", slant: 0.2, shadow: 0.3, seed: 2 },
  "three pictures on 2×2": { pictures: 3, rows: 2, cols: 2 },
  "a board of 3×4": { rows: 3, cols: 4, layout: "grid" },
  "five pictures": { pictures: 5 },
  "eight pictures on 4×4": { pictures: 8, rows: 4, cols: 4 },
};

for (const [name, wishes] of Object.entries(PHOTOS)) {
  test(`it reads ${name}`, async () => {
    const { images, cards } = photograph(wishes);
    const reading = await readPhoto(images);
    assertTrue(reading, cards);
    assert.equal((await solve(reading.puzzle)).status, "solved");
  });
}

for (const [shape, wishes, board] of [
  ["triangle", { sides: 3 }, ["..^..", ".^v^.", "^v^v^"]],
  ["hexagon", { sides: 6, missing: 2 }, [".#.#.", "#.#.#", ".#.#."]],
]) {
  test(`${shape}s are found and read as squares are, and make a tiling`, async () => {
    const { images, cards } = photograph({ ...wishes, art: "colours" });
    const outlines = cards.map(({ image, corners }) => ({ image, corners }));
    for (const reading of [await readPhoto(images), await readPhoto(images, { cards: outlines })]) {
      assertTrue(reading, cards);
      assert.deepEqual({ ...reading.puzzle, pieces: [] }, { kind: "tiling", shape, board, pieces: [] });
      assert.match((await solve(reading.puzzle)).status, /solved|impossible/);
    }
  });
}

const { images, cards } = photograph({ layout: "grid" });
const given = cards.map(({ image, corners }) => ({ image, corners }));

test("given cards are kept as they are, and nothing in a good photo is doubted", async () => {
  const reading = await readPhoto(images, { cards: given });
  assert.deepEqual([reading.cards, reading.doubts], [given, []]);
  assertTrue(reading, cards);
});

test("a side under a thumb is doubted first", async () => {
  const [{ data, width, height }] = images;
  const [from, to] = given[4].corners;
  const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 + 20];
  const isHidden = (pixel) => distance([pixel % width, Math.floor(pixel / width)], middle) < 42;
  const covered = data.map((value, at) => (isHidden(at >> 2) ? [200, 150, 130, 255][at % 4] : value));
  const { doubts } = await readPhoto([{ data: covered, width, height }], { cards: given });
  assert.deepEqual(doubts[0], { piece: 4, side: 0 });
});

test("a photo of 48 megapixels is read", async () => {
  const [{ data, width, height }] = images;
  const [times, small] = [Math.floor(Math.sqrt(48e6 / (width * height))), new Uint32Array(data.buffer)];
  const large = new Uint32Array(width * height * times ** 2);
  for (let y = 0; y < height * times; y++) {
    for (let x = 0; x < width * times; x++)
      large[y * width * times + x] = small[Math.floor(y / times) * width + Math.floor(x / times)];
  }
  const reading = await readPhoto([
    { data: new Uint8ClampedArray(large.buffer), width: width * times, height: height * times },
  ]);
  assertTrue(
    reading,
    cards.map((card) => ({ ...card, corners: card.corners.map((it) => it.map((value) => value * times)) })),
  );
});

const flat = (width, height, value = 200) => ({
  data: new Uint8ClampedArray(4 * width * height).fill(value),
  width,
  height,
});
const refused = (call, message, code = "invalid") => assert.rejects(call, { name: "PuzzleError", code, message });

test("images without cards are refused", async () => {
  const below = seeded(1);
  const noise = { ...flat(700, 500), data: flat(700, 500).data.map((_, at) => (at % 4 === 3 ? 255 : below(256))) };
  const [table] = photograph({ rows: 2, cols: 2, pictures: 3, art: "none" }).images;
  for (const image of [
    flat(800, 600),
    flat(800, 600, 0),
    flat(16, 16),
    flat(40_000, 16),
    flat(16, 3000),
    noise,
    table,
  ]) {
    await refused(readPhoto([image]), /cards were found/);
  }
  await refused(readPhoto(range(9).map(() => flat(150, 100))), /No cards were found/);
  await refused(readPhoto(range(9).map(() => flat(100, 100))), /no edge-matching puzzle/);
});

test("cards that show no puzzle are refused", async () => {
  await refused(readPhoto([flat(images[0].width, images[0].height)], { cards: given }), /no edge-matching puzzle/);
  await refused(
    readPhoto(photograph({ art: "plain" }).images, { rows: 3, cols: 3 }),
    /no edge-matching puzzle|were found/,
  );
});

test("a missing or a spare card is noticed, unless the board is given", async () => {
  const eight = photograph({ rows: 2, cols: 4 });
  await refused(readPhoto(eight.images), /There are 8 cards/, "ambiguous");
  await refused(readPhoto(photograph({ cols: 4, missing: 2 }).images), /There are 10 cards/, "ambiguous");
  await refused(readPhoto(eight.images, { rows: 3, cols: 3 }), /Only 8 of 9/);
  assertTrue(await readPhoto(eight.images, { rows: 2, cols: 4 }), eight.cards);
});

test("clear cards with no solution are read as they are", async () => {
  const { images, cards } = photograph({ pictures: 5, rows: 4, cols: 3, missing: 3, seed: 2 });
  const reading = await readPhoto(images);
  assertTrue(reading, cards);
  assert.equal((await solve(reading.puzzle)).status, "impossible");
});

test("bad input is refused with its cause", async () => {
  const withCorners = (corners) => readPhoto(images, { cards: given.with(2, { image: 0, corners }) });
  await refused(readPhoto([flat(1, 1)]), /too small/);
  await refused(readPhoto([{ ...flat(20, 20), width: 30 }]), /must be 2400 bytes/);
  await refused(readPhoto([{ ...flat(20, 20), width: 8200, height: 8200 }]), /64 megapixels/, "too-large");
  await refused(readPhoto([null]), /needs a width/);
  await refused(readPhoto(images[0]), /Give a list/);
  await refused(readPhoto([...images, ...images], { rows: 3, cols: 3 }), /9 images/);
  await refused(readPhoto(images, { rows: 1.5 }), /whole numbers/);
  await refused(readPhoto(images, { rows: 7, cols: 7 }), /more than 36/, "too-large");
  await refused(readPhoto(images, { size: 3 }), /no option `size`/);
  await refused(readPhoto(images, { rows: 1, cols: 33 }), /more than 32 cards long/, "too-large");
  await refused(readPhoto(images, { rows: 3, cols: 3, cards: given.slice(1) }), /list of 9/);
  await refused(withCorners(given[2].corners.slice(1)), /has 3 corners, and should have 4/);
  await refused(withCorners(given[2].corners.map(([x, y]) => [x + images[0].width / 2, y])), /off its image/);
  await refused(withCorners(given[2].corners.map(([x, y]) => [x, y / 40])), /under 16 pixels wide/);
  await refused(withCorners(given[2].corners.toReversed()), /card 2 must go clockwise/);
  await refused(withCorners(given[2].corners.with(0, [Number.NaN, 0])), /Card 2 needs three, four or six/);
});

test("an abort rejects with its reason", async () => {
  const control = new AbortController();
  const reading = readPhoto(images, { signal: control.signal });
  control.abort(new Error("enough"));
  await assert.rejects(reading, /enough/);
});
