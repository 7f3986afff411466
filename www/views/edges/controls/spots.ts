/** Finds the spot of a scene that a pointer is on, or that an arrow key leads to. */

import type { Arrow } from "../../ui/keyboard.ts";
import { geometryOf, isOnBoard, placeOf, type Scene } from "../draw/scene.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { leastAngle, type Point, type Polygon, towards } from "../model/geometry/polygon.ts";
import type { Place } from "../model/geometry/spread.ts";
import { FRAME, isSameSpot } from "../model/puzzle.ts";

export type Targets = "sides" | "cells" | "frame" | "seams" | "none";

/** The index of the least number; of several, the first. */
const least = (numbers: readonly number[]) => numbers.indexOf(Math.min(...numbers));

/** The cell at a point of the drawing, and its nearest side. The gap between two cells is shared out. */
export function spotAt(scene: Scene, [x, y]: Point): Spot | undefined {
  const { places, scale, gap } = geometryOf(scene);
  for (const [cell, place] of places.entries()) {
    const point: Point = [(x - place.x) / scale, (y - place.y) / scale];
    const insets = place.polygon.sides.map(({ bearing, depth }) => depth - towards(point, bearing)[0]);
    if (Math.min(...insets) >= -gap / 2 - 1) return { cell, side: least(insets) };
  }
  return undefined;
}

/** The middle of a seam, given from one of its sides. */
export function placeOfSeam(scene: Scene, { cell, side }: Spot): Place {
  const { places, scale } = geometryOf(scene);
  const { x, y, polygon } = places[cell] as Place;
  const [across, down] = polygon.sides[side]?.middle ?? [0, 0];
  return { x: x + across * scale, y: y + down * scale, polygon };
}

export function seamNearest(scene: Scene, seams: readonly Spot[], [x, y]: Point): Spot | undefined {
  const places = seams.map((seam) => placeOfSeam(scene, seam));
  return seams[least(places.map((place) => Math.hypot(place.x - x, place.y - y)))];
}

/** Left and right go through the seams in their order, so that all are reached; up and down go by the drawing. */
export function seamAfter(scene: Scene, seams: readonly Spot[], from: Spot, arrow: Arrow): Spot {
  const places = seams.map((seam) => placeOfSeam(scene, seam));
  const inOrder = seams.findIndex((seam) => isSameSpot(seam, from)) + arrow[1];
  return seams[arrow[0] ? (nearestTowards(places, placeOfSeam(scene, from), bearingOf(arrow)) ?? -1) : inOrder] ?? from;
}

export const bearingOf = ([down, across]: Arrow) => (down ? 90 + 90 * down : 90 * across);

/** The sides that face most nearly that way, the clockwise one first. */
function sidesFacing({ sides }: Polygon, bearing: number): number[] {
  const off = sides.map((side) => leastAngle(side.bearing - bearing));
  const best = Math.min(...off.map(Math.abs));
  return [...new Set([best, -best])].map((angle) => off.indexOf(angle)).filter((side) => side >= 0);
}

/** The nearest place that lies that way, by preference straight ahead. */
export function nearestTowards(places: readonly Place[], from: Place, bearing: number): number | undefined {
  const costs = places.map(({ x, y }) => {
    const [ahead, aside] = towards([x - from.x, y - from.y], bearing);
    return ahead > Math.max(10, Math.abs(aside) / 8) ? ahead + 3 * Math.abs(aside) : Infinity;
  });
  return costs.some(Number.isFinite) ? least(costs) : undefined;
}

/**
 * An arrow key goes to the side of the piece that faces that way, and from there across the seam. Every side
 * faces best for some arrow, so all can be reached. Where no seam leads on, it goes to whatever lies nearest.
 */
export function stepFrom(scene: Scene, from: Spot, arrow: Arrow, targets: Targets): Spot {
  const geometry = geometryOf(scene);
  const place = placeOf(geometry, from);
  if (!place) return from;
  const bearing = bearingOf(arrow);
  if (targets === "frame") return { cell: FRAME, side: nearestTowards(geometry.strips, place, bearing) ?? from.side };
  const bySide = targets === "sides";
  const facing = from.cell === FRAME ? [] : sidesFacing(place.polygon, bearing);
  if (bySide && facing.length > 0 && !facing.includes(from.side)) {
    const turn = (side: number) => place.polygon.sides[side]?.bearing ?? 0;
    const nearest = least(facing.map((side) => Math.abs(leastAngle(turn(side) - turn(from.side)))));
    return { cell: from.cell, side: facing[nearest] ?? 0 };
  }

  const across = (isOnBoard(scene, from.cell) && scene.layout.cells[from.cell]?.across) || [];
  const met = (bySide ? [from.side] : facing).map((side) => across[side]).find((spot) => spot);
  if (met) return { cell: met.cell, side: bySide ? met.side : 0 };
  const strips = bySide ? geometry.strips : [];
  const strip = scene.layout.rim.findIndex((spot) => isSameSpot(spot, from));
  if (strips[strip]) return { cell: FRAME, side: strip };

  const cell = nearestTowards([...geometry.places, ...strips], place, bearing);
  if (cell === undefined) return from;
  const next = geometry.places[cell];
  if (!next) return { cell: FRAME, side: cell - geometry.places.length };
  return { cell, side: bySide ? (sidesFacing(next.polygon, bearing + 180)[0] ?? 0) : 0 };
}
