/** Sets out a board's cells, its frame and loose pieces on a plane, pushed together or apart. */

import type { RimSide } from "#engine";
import { remembered } from "../remembered.ts";
import { type Cell, type Layout, polygonOf, type Spot } from "./layout.ts";
import { inFrom, leastAngle, leastDepth, type Point, type Polygon, type Side, turnedBy } from "./polygon.ts";

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly polygon: Polygon;
}

export interface Things {
  readonly cells: readonly Cell[];
  readonly strips?: readonly Strip[];
  /** Pieces that lie in rows under the cells. */
  readonly loose?: readonly Polygon[];
  /** How many of those make a row. By default, as many as suit the board. */
  readonly across?: number | undefined;
}

/** Everything lies between the origin and (width, height). */
export interface Spread {
  /** The cells, and then the loose pieces. */
  readonly places: readonly Place[];
  readonly strips: readonly Place[];
  readonly width: number;
  readonly height: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Round the places' corners, and whatever reaches `room` out from the middles of their sides. */
export function boxRound(places: readonly Place[], room: number): Box {
  const reaches = new Map<Polygon, Point[]>();
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y, polygon } of places) {
    const points = reaches.get(polygon) ?? [...polygon.corners, ...polygon.sides.map((side) => inFrom(side, -room))];
    reaches.set(polygon, points);
    for (const [dx, dy] of points) {
      [box.left, box.right] = [Math.min(box.left, x + dx), Math.max(box.right, x + dx)];
      [box.top, box.bottom] = [Math.min(box.top, y + dy), Math.max(box.bottom, y + dy)];
    }
  }
  return box;
}

/** `gap` is left between neighbouring cells. `room` is kept for tabs round the whole, and round each loose piece. */
export function spreadOut({ cells, strips = [], loose = [], across }: Things, gap: number, room = gap / 2): Spread {
  const onBoard = cells.map(({ centre: [x, y], polygon }) => {
    const stretch = 1 + gap / (2 * leastDepth(polygon));
    return { x: x * stretch, y: y * stretch, polygon };
  });
  const onRim = strips.map(({ spot, offset, polygon }) => {
    const { x, y } = onBoard[spot.cell] as Place;
    const [dx, dy] = turnedBy([0, gap], polygon.sides[0]?.bearing ?? 0);
    return { x: x + offset[0] + dx, y: y + offset[1] + dy, polygon };
  });
  const board = cells.length > 0 ? boxRound([...onBoard, ...onRim], room) : { left: 0, top: 0, right: 0, bottom: 0 };
  const places = [...onBoard, ...inRows(loose, board, room, across)];
  const { left, top, right, bottom } = boxRound([...places, ...onRim], room);
  const moved = (place: Place) => ({ ...place, x: place.x - left, y: place.y - top });
  return { places: places.map(moved), strips: onRim.map(moved), width: right - left, height: bottom - top };
}

/** Loose pieces that point at each other are kept this far apart. */
const CLEARANCE = 60;

function inRows(polygons: readonly Polygon[], under: Box, room: number, across: number | undefined): Place[] {
  const boxes = polygons.map((polygon) => boxRound([{ x: 0, y: 0, polygon }], room));
  const [first] = boxes;
  if (!first) return [];
  const [width, height] = [first.right - first.left + CLEARANCE, first.bottom - first.top + CLEARANCE];
  const suiting = Math.max(Math.floor((under.right - under.left) / width), Math.ceil(Math.sqrt(polygons.length)));
  const count = Math.min(polygons.length, across ?? suiting);
  const start = (under.left + under.right - count * width + CLEARANCE) / 2;
  return polygons.map((polygon, index) => ({
    x: start + (index % count) * width - (boxes[index] ?? first).left,
    y: under.bottom + CLEARANCE + Math.floor(index / count) * height - (boxes[index] ?? first).top,
    polygon,
  }));
}

/**
 * A printed frame is drawn, and cut, as one strip along each outer side. This is enough for a socket, and less than
 * half a cell, so that strips which face each other do not meet.
 */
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
