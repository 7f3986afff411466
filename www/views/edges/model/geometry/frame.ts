/** A printed frame is drawn, and cut, as one strip along each outer side. */

import type { RimSide } from "#engine";
import { remembered } from "../remembered.ts";
import { type Layout, polygonOf, type Spot } from "./layout.ts";
import { inFrom, leastAngle, type Point, type Polygon, type Side, turnedBy } from "./polygon.ts";

/** Enough for a socket, and less than half a cell, so that strips which face each other do not meet. */
const DEPTH = 380;

export interface Strip {
  /** The outer side that it lies along. */
  readonly spot: Spot;
  /** From its cell's centre to its own origin. */
  readonly offset: Point;
  /** Its one side is the printed one. Its ends are mitred. */
  readonly polygon: Polygon;
}

/** In the order of the rim. */
export const stripsOf = remembered((layout: Layout): Strip[] => {
  const sideAt = ({ cell, side }: Spot) => polygonOf(layout, cell).sides[side] as Side;
  const mitreAfter = (spot: RimSide) => {
    const bend = leastAngle(sideAt(layout.rim[spot.next] as Spot).bearing - sideAt(spot).bearing);
    return DEPTH * Math.tan((bend * Math.PI) / 360);
  };
  const mitresBefore = new Map(layout.rim.map((spot) => [spot.next, mitreAfter(spot)]));
  return layout.rim.map((spot, at) => {
    const outer = sideAt(spot);
    const bearing = leastAngle(outer.bearing + 180);
    const side = { ...outer, bearing, middle: turnedBy([0, -DEPTH], bearing), depth: DEPTH };
    const half = side.length / 2;
    const corners = [
      inFrom(side, 0, -half),
      inFrom(side, 0, half),
      inFrom(side, DEPTH, half + (mitresBefore.get(at) ?? 0)),
      inFrom(side, DEPTH, -half - mitreAfter(spot)),
    ];
    return { spot, offset: inFrom(outer, -DEPTH), polygon: { corners, sides: [side] } };
  });
});
