/** How a piece lies: in the engine's terms, and as a hand would move it. */

import type { Placed } from "../../../../api/index.ts";
import { msg, t, translated } from "../../../../language/index.ts";
import { leastAngle, type Polygon } from "./polygon.ts";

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
