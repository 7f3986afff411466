import type { Placed } from "../../../../api/index.ts";
import { msg, t, translated } from "../../../../language/index.ts";

/**
 * A piece's shape as it lies, about its centre. Units are those of the art, in which a square is 1000 wide.
 * y runs down, and angles are in degrees clockwise from up.
 */

export type Point = readonly [x: number, y: number];

export interface Side {
  readonly middle: Point;
  /** The way that it faces. */
  readonly bearing: number;
  readonly length: number;
  /** From the centre to its middle. */
  readonly depth: number;
  /** "top", "lower left": in English, to be `translated`. */
  readonly name: string;
}

export interface Polygon {
  /** Clockwise. Side k runs from corner k to the next. */
  readonly corners: readonly Point[];
  readonly sides: readonly Side[];
}

/** The same angle, above −180 and up to 180. */
export const leastAngle = (degrees: number) => 180 - ((((180 - degrees) % 360) + 360) % 360);

export const tidy = (value: number) => Math.round(value * 100) / 100;

export function turnedBy([x, y]: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [tidy(x * cos - y * sin), tidy(x * sin + y * cos)];
}

/** The point so far in from the middle of a side, and so far clockwise along it. */
export function inFrom({ middle: [x, y], bearing }: Side, depth: number, along = 0): Point {
  const [dx, dy] = turnedBy([along, depth], bearing);
  return [tidy(x + dx), tidy(y + dy)];
}

/** How far a point lies towards a bearing, and how far to the right of it. */
export function towards(point: Point, bearing: number): [ahead: number, aside: number] {
  const [x, y] = turnedBy(point, -bearing);
  return [-y, x];
}

/** From the centre to the nearest side. */
export const leastDepth = ({ sides }: Polygon) => Math.min(...sides.map(({ depth }) => depth));

export function widthOf({ corners }: Polygon): number {
  const xs = corners.map(([x]) => x);
  return Math.max(...xs) - Math.min(...xs);
}

/** The corners, moved so that the nearest sides lie `by` further out. */
export function grown(polygon: Polygon, by: number): Point[] {
  const scale = 1 + by / leastDepth(polygon);
  return polygon.corners.map(([x, y]) => [tidy(x * scale), tidy(y * scale)]);
}

/** SVG path data, with each corner rounded off over `rounding` along its sides. */
export function pathOf(corners: readonly Point[], rounding = 0): string {
  const bends = corners.map(([x, y], index) => {
    const near = ([toX, toY]: Point = [x, y]) => {
      const share = rounding / Math.hypot(toX - x, toY - y);
      return `${Math.round(x + (toX - x) * share)} ${Math.round(y + (toY - y) * share)}`;
    };
    const [before, after] = [corners.at(index - 1), corners[index + 1] ?? corners[0]];
    return rounding ? `${near(before)}Q${x} ${y} ${near(after)}` : `${x} ${y}`;
  });
  return `M${bends.join("L")}Z`;
}

/** The corners as the engine takes them. */
export const flatCorners = ({ corners }: Polygon) => Float64Array.from(corners.flat());

/** A side is "upper" or "lower" only where another is on the same hand. */
export function nameOfSide(bearing: number, all: readonly number[]): string {
  const angle = leastAngle(bearing);
  if (angle === 0 || angle === 180) return angle === 0 ? msg`top` : msg`bottom`;
  const onThatHand = all.map(leastAngle).filter((other) => other !== 180 && other * angle > 0);
  if (onThatHand.length === 1 || Math.abs(angle) === 90) return angle > 0 ? msg`right` : msg`left`;
  if (Math.abs(angle) < 90) return angle > 0 ? msg`upper right` : msg`upper left`;
  return angle > 0 ? msg`lower right` : msg`lower left`;
}

export type Pose = Omit<Placed, "piece">;

export const AS_ENTERED: Pose = { turns: 0, flipped: false };

/** What is on each side of its cell once a piece lies so. */
export function asPlaced<T>(sides: readonly T[], { turns, flipped }: Pose): T[] {
  const count = sides.length;
  return sides.map((_, side) => sides[((flipped ? turns - side : side - turns) + count) % count] as T);
}

/** How far to turn a piece that lies as `from`, after any flip from left to right, to pose it in `to`. */
export function angleOf({ turns, flipped }: Pose, from: Polygon, to: Polygon): number {
  const first = ({ sides }: Polygon) => sides[0]?.bearing ?? 0;
  return leastAngle((turns * 360) / to.sides.length + first(to) + (flipped ? first(from) : -first(from)));
}

/** The next of the turns that the shape allows. */
export function turned<P extends Pose>(pose: P, allowed: readonly number[]): P {
  return { ...pose, turns: allowed[allowed.indexOf(pose.turns) + 1] ?? 0 };
}

/** Left and right change places as the piece now lies in `polygon`. */
export function turnedOver<P extends Pose>(pose: P, polygon: Polygon): P {
  const count = polygon.sides.length;
  const steps = (angleOf({ turns: pose.turns, flipped: true }, polygon, polygon) * count) / 360;
  return { ...pose, turns: (count - steps) % count, flipped: !pose.flipped };
}

const TURNS = new Map([
  [0, msg`not turned`],
  [60, msg`turned a sixth clockwise`],
  [90, msg`turned a quarter clockwise`],
  [120, msg`turned a third clockwise`],
  [180, msg`turned halfway round`],
  [-120, msg`turned a third anticlockwise`],
  [-90, msg`turned a quarter anticlockwise`],
  [-60, msg`turned a sixth anticlockwise`],
]);

export function describeTurn(angle: number): string {
  return translated(TURNS.get(angle) ?? "") || t`turned ${(angle + 360) % 360}° clockwise`;
}
