// Photos of made-up puzzles on a wooden table, with what a real camera adds: slant, shadow, glare, blur and noise.

import { crc32, deflateSync } from "node:zlib";
import { seeded } from "../puzzles.mjs";
import { ARTS } from "./art.mjs";

/** From a card's middle to its sides. A triangle and a hexagon are as wide as a square. */
const DEPTHS = { 3: 0.36, 4: 0.5, 6: 0.52 };
const turned = ([x, y], angle) => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];

/** Pieces in a random order and turn, which if square have a solution. Every label is on at least two sides. */
function boxOf({ rows, cols, sides, pictures, art }, below) {
  const kinds = Array.from({ length: pictures }, (_, at) =>
    art === "colours" ? [`${at}`] : [`+${at}`, `-${at}`],
  ).flat();
  const mate = (label) => label.replace(/[+-]/, (sign) => (sign === "+" ? "-" : "+"));
  for (;;) {
    const pieces = [];
    for (let cell = 0; cell < rows * cols; cell++) {
      const facing = [pieces[cell - cols]?.[2], undefined, undefined, cell % cols ? pieces[cell - 1][1] : undefined];
      pieces.push(
        (sides === 4 ? facing : Array(sides).fill()).map((label) => (label ? mate(label) : kinds[below(kinds.length)])),
      );
    }
    if (kinds.some((kind) => pieces.flat().filter((label) => label === kind).length < 2)) continue;
    const spun = pieces
      .map((piece) => ({ piece, turns: below(4), place: below(1000) }))
      .sort((a, b) => a.place - b.place);
    return spun.map(({ piece, turns }) => piece.map((_, side) => piece[(side + turns) % sides]));
  }
}

function wood(x, y) {
  const grain = Math.sin(38 * y + 2 * Math.sin(1.3 * x + 3 * y)) + Math.sin(97 * y + 3 * Math.sin(0.7 * x));
  return [176 + 8 * grain, 132 + 8 * grain, 88 + 6 * grain];
}

function colourOn(cards, art, x, y) {
  for (const { middle, cos, sin, sides } of cards) {
    const [dx, dy] = [x - middle[0], y - middle[1]];
    if (dx * dx + dy * dy > 0.62) continue;
    const [u, v] = [dx * cos + dy * sin, dy * cos - dx * sin];
    const angle = (2 * Math.PI) / sides.length;
    const side = (Math.round(Math.atan2(u, -v) / angle) + sides.length) % sides.length;
    const [along, down] = turned([u, v], -side * angle);
    const colour = ARTS[art](sides[side], along, DEPTHS[sides.length] + down);
    if (colour) return colour;
  }
  return undefined;
}

/** Each pass is the kernel 1 2 1, across and down. */
function blur(values, width, passes) {
  for (const step of Array.from({ length: passes }, () => [4, 4 * width]).flat()) {
    const before = values.slice();
    for (let at = step; at < values.length - step; at++)
      values[at] = (before[at - step] + 2 * before[at] + before[at + step]) / 4;
  }
}

/** `spans` is the part of the table that is in view, in sides of a card. */
function shoot(cards, spans, { art, pixels, slant, shadow, glare, blurs, noise }, below) {
  const [width, height] = spans.map((span) => Math.round(span * pixels));
  const tilt = slant / spans[1];
  const values = new Float32Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const [u, v] = [((at % width) + 0.5 - width / 2) / pixels, (Math.floor(at / width) + 0.5 - height / 2) / pixels];
    const [x, y] = [u / (1 + tilt * v), v / (1 + tilt * v)];
    const own = colourOn(cards, art, x, y);
    const cast = !own && colourOn(cards, art, x - 0.012, y - 0.018) ? 0.6 : 1;
    const light = cast * (1 - 0.03 * x) * (1 - shadow / (1 + Math.exp(8 * (0.6 - x - 0.4 * y))));
    const veil = glare * Math.exp(-((x + 0.9) ** 2 + (y + 0.8) ** 2) / 0.15);
    values.set(
      (own ?? wood(x, y)).map((value) => value * light * (1 - veil) + 255 * veil),
      4 * at,
    );
  }
  blur(values, width, blurs);
  const data = new Uint8ClampedArray(values.length);
  for (let at = 0; at < data.length; at++) data[at] = at % 4 === 3 ? 255 : values[at] + below(2 * noise + 1) - noise;
  const seen = ([x, y]) => [width / 2 + (pixels * x) / (1 - tilt * y), height / 2 + (pixels * y) / (1 - tilt * y)];
  const cornersOf = ({ middle, angle, sides: { length } }) =>
    Array.from({ length }, (_, at) => {
      const corner = turned(
        [0, -DEPTHS[length] / Math.cos(Math.PI / length)],
        angle + ((2 * at - 1) * Math.PI) / length,
      );
      return seen(corner.map((it, axis) => it + middle[axis]));
    });
  return { image: { data, width, height }, outlines: cards.map(cornersOf) };
}

/** How far apart cards lie, how far each may stray and turn, and the margin round them all. */
const LAYOUTS = {
  strewn: { pitch: 1.62, stray: 0.04, turn: Math.PI, margin: 0.5 },
  grid: { pitch: 1.14, stray: 0.02, turn: 0.04, margin: 0.9 },
  touching: { pitch: 1.01, stray: 0, turn: 0, margin: 0.9 },
  "one each": { pitch: 0, stray: 0.08, turn: 0.3, margin: 1.7 },
  filling: { pitch: 0, stray: 0, turn: 0, margin: 1 },
};

const USUAL = {
  rows: 3,
  cols: 3,
  sides: 4,
  /** So many cards are left out. */
  missing: 0,
  pictures: 4,
  art: "animals",
  layout: "strewn",
  seed: 1,
  pixels: 170,
  slant: 0,
  shadow: 0,
  glare: 0,
  blurs: 1,
  noise: 4,
};

/** Gives the images, and the true cards with their sides. */
export function photograph(wishes = {}) {
  const settings = { ...USUAL, ...wishes };
  const { rows, cols } = settings;
  const { pitch, stray, turn, margin } = LAYOUTS[settings.layout];
  const below = seeded(settings.seed);
  const within = (most) => most * (below(2001) / 1000 - 1);
  const laid = boxOf(settings, below)
    .slice(settings.missing)
    .map((sides, at) => {
      const middle = [(at % cols) - (cols - 1) / 2, Math.floor(at / cols) - (rows - 1) / 2].map(
        (it) => it * pitch + within(stray),
      );
      const angle = within(turn);
      return { sides, middle, angle, cos: Math.cos(angle), sin: Math.sin(angle) };
    });
  const spans = [cols, rows].map((count) => (count * pitch + margin) * (1 + settings.slant / 2));
  const shots = (pitch ? [laid] : laid.map((card) => [card])).map((cards) => shoot(cards, spans, settings, below));
  const cards = shots.flatMap(({ outlines }, image) => outlines.map((corners) => ({ image, corners })));
  return {
    images: shots.map(({ image }) => image),
    cards: cards.map((card, at) => ({ ...card, sides: laid[at].sides })),
  };
}

/** An image as a PNG file. */
export function png({ data, width, height }) {
  const word = (value) => Buffer.from([24, 16, 8, 0].map((shift) => value >>> shift));
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const rows = Array.from({ length: height }, (_, y) => [
    Buffer.of(0),
    Buffer.from(data.buffer, 4 * width * y, 4 * width),
  ]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", word(width), word(height), Buffer.of(8, 6, 0, 0, 0)),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()), { level: 1 })),
    chunk("IEND"),
  ]);
}
