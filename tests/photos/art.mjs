// Artwork for cards. A figure lies across a seam, which is y = 0, and is measured in sides of a card.

const [INK, WHITE, GOLD] = [
  [35, 30, 40],
  [250, 250, 245],
  [245, 190, 40],
];
const PAPER = [244, 238, 220];
const PAINTS = [
  [215, 50, 45],
  [40, 110, 200],
  [50, 150, 70],
  [240, 150, 30],
  [140, 70, 170],
  [30, 170, 175],
  [235, 120, 170],
  [120, 80, 45],
];

/** An ellipse, in the figure's own paint unless a colour is given. */
const oval = (x, y, wide, tall, colour, lean = 0) => ({
  x,
  y,
  wide,
  tall,
  colour,
  cos: Math.cos(lean),
  sin: Math.sin(lean),
});
const both = (x, y, wide, tall, colour, lean = 0) => [
  oval(x, y, wide, tall, colour, lean),
  oval(-x, y, wide, tall, colour, -lean),
];

/** The last oval is on top. */
const FIGURES = {
  beetle: [
    ...both(0.16, 0.09, 0.07, 0.012, INK, 0.6),
    ...both(0.16, -0.1, 0.07, 0.012, INK, -0.6),
    ...both(0.06, 0.27, 0.008, 0.05, INK, -0.6),
    oval(0, 0.18, 0.075, 0.065, INK),
    oval(0, -0.03, 0.15, 0.2),
    oval(0, -0.05, 0.006, 0.18, INK),
    ...both(0.07, 0.06, 0.028, 0.028, INK),
    ...both(0.06, -0.12, 0.035, 0.035, INK),
    ...both(0.035, 0.205, 0.016, 0.016, WHITE),
  ],
  fish: [
    ...both(0.055, -0.24, 0.035, 0.09, undefined, 0.7),
    oval(0.13, 0, 0.05, 0.1, GOLD),
    oval(0, 0.04, 0.125, 0.25),
    oval(0, -0.08, 0.1, 0.015, WHITE),
    oval(0, 0.09, 0.115, 0.015, WHITE),
    oval(0.035, 0.19, 0.032, 0.032, WHITE),
    oval(0.035, 0.195, 0.016, 0.016, INK),
  ],
  owl: [
    ...both(0.06, -0.23, 0.04, 0.025, GOLD),
    ...both(0.11, 0.22, 0.025, 0.06, undefined, -0.4),
    oval(0, 0, 0.18, 0.23),
    oval(0, -0.06, 0.09, 0.14, WHITE),
    ...both(0.06, 0.13, 0.05, 0.05, WHITE),
    ...both(0.055, 0.13, 0.024, 0.024, INK),
    oval(0, 0.08, 0.015, 0.03, GOLD),
  ],
  butterfly: [
    ...both(0.125, 0.1, 0.1, 0.16, undefined, -0.5),
    ...both(0.09, -0.11, 0.07, 0.12, undefined, 0.4),
    ...both(0.15, 0.15, 0.04, 0.04, WHITE),
    ...both(0.1, -0.14, 0.025, 0.025, GOLD),
    oval(0, 0, 0.022, 0.19, INK),
    oval(0, 0.2, 0.035, 0.035, INK),
  ],
};

function covers({ x, y, wide, tall, cos, sin }, px, py) {
  return (((px - x) * cos + (py - y) * sin) / wide) ** 2 + (((py - y) * cos - (px - x) * sin) / tall) ** 2 < 1;
}

/** Labels are numbers from 0, with a sign where they have halves. */
const pictureOf = (label) => Math.abs(Number(label));

const halves = (figureOf) => (label, along, depth) => {
  if (depth < 0) return undefined;
  const sign = label[0] === "+" ? 1 : -1;
  const top = figureOf(pictureOf(label)).findLast((each) => covers(each, sign * along, sign * depth));
  return top ? (top.colour ?? PAINTS[pictureOf(label)]) : PAPER;
};

/** Whether a point is within a tab that stands on y = 0. */
const TABS = [
  (x, y) => Math.hypot(x, y - 0.14) < 0.1,
  (x, y) => Math.abs(x) + Math.abs(y - 0.14) < 0.125,
  (x, y) => y < 0.22 && Math.abs(x) < 0.6 * y,
  (x, y) => (Math.abs(x) < 0.04 && y < 0.26) || (Math.abs(x) < 0.13 && Math.abs(y - 0.14) < 0.04),
];

/**
 * Each gives the colour under a side with this label, at a place `along` it from its middle and at a `depth` into the card,
 * or nothing where the table shows.
 */
export const ARTS = {
  none: () => undefined,
  plain: (_, __, depth) => (depth < 0 ? undefined : PAINTS[1]),
  animals: halves((picture) => Object.values(FIGURES)[picture % 4]),
  "look-alikes": halves(() => FIGURES.beetle),
  colours: (label, _, depth) => (depth < 0 ? undefined : PAINTS[pictureOf(label)]),
  tabs(label, along, depth) {
    const height = label[0] === "+" ? -depth : depth;
    const inTab = height > 0 && (TABS[pictureOf(label)](along, height) || (Math.abs(along) < 0.04 && height < 0.1));
    return depth >= 0 !== inTab ? PAINTS[0] : undefined;
  },
};
