// The lines of a formula: fraction bars, root signs, and what encloses or strikes out.

export type Line = readonly (readonly [x: number, y: number])[];

/** What the lines go round, with the size of its type. In pixels, with y down. */
export interface Extent {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly baseline: number;
  readonly size: number;
}

/** In ems. */
export const ROOT_WIDTH = 0.62;
/** How far above the baseline a fraction's bar is, in ems. */
const AXIS = 0.3;

const across = ({ left, right }: Extent, y: number): Line => [
  [left, y],
  [right, y],
];

const curve = (point: (share: number) => Line[number]): Line => Array.from({ length: 25 }, (_, at) => point(at / 24));

/** By MathML's names for them, as in `<menclose notation="box">`. */
// biome-ignore format: a line of points reads best as one
export const NOTATIONS: Record<string, (extent: Extent) => Line> = {
  fraction: (it) => across(it, it.baseline - AXIS * it.size),
  radical: ({ left, right, top, bottom, size }) => {
    const x = (share: number) => left + share * ROOT_WIDTH * size;
    return [[x(0.05), bottom - 0.4 * size], [x(0.2), bottom - 0.46 * size], [x(0.48), bottom], [x(0.92), top], [right, top]];
  },
  top: (it) => across(it, it.top),
  bottom: (it) => across(it, it.bottom),
  left: ({ left, top, bottom }) => [[left, top], [left, bottom]],
  right: ({ right, top, bottom }) => [[right, top], [right, bottom]],
  box: ({ left, right, top, bottom }) => [[left, top], [right, top], [right, bottom], [left, bottom], [left, top], [right, top]],
  actuarial: ({ left, right, top, bottom }) => [[left, top], [right, top], [right, bottom]],
  phasorangle: ({ left, right, top, bottom, size }) => [[left + 0.3 * size, top], [left, bottom], [right, bottom]],
  horizontalstrike: (it) => across(it, (it.top + it.bottom) / 2),
  updiagonalstrike: ({ left, right, top, bottom }) => [[left, bottom], [right, top]],
  downdiagonalstrike: ({ left, right, top, bottom }) => [[left, top], [right, bottom]],
  longdiv: ({ left, right, top, bottom, size }) => [
    ...curve((share) => [left + size * (0.05 + 0.2 * Math.sin(share * Math.PI)), bottom + share * (top - bottom)]),
    [right, top],
  ],
  circle: ({ left, right, top, bottom }) => curve((share) => [
    (left + right + (right - left) * Math.cos(2 * share * Math.PI)) / 2,
    (top + bottom + 1.2 * (bottom - top) * Math.sin(2 * share * Math.PI)) / 2,
  ]),
};
