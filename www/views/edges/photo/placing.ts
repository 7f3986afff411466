/** Where outlines are first put, where a pointer or a key moves one, and how a board's corners stand to its cells. */

import type { Card } from "../../../api/photo/types.ts";
import type { Shot } from "../../../document/photo.ts";
import { arrowOf } from "../../ui/keyboard.ts";
import { apart, type Corner, middleOf } from "../draw/collage.ts";
import type { Grid } from "../model/geometry/grid.ts";
import { layoutOf } from "../model/geometry/layout.ts";

/** In a plane where a square's side is 1. */
export function cellsOf(grid: Grid): Card[] {
  return layoutOf(grid).cells.map(({ centre: [x, y], polygon }) => ({
    image: 0,
    corners: polygon.corners.map(([u, v]): Corner => [(x + u) / 1000, (y + v) / 1000]),
  }));
}

/** Clockwise, in the plane of `cellsOf`, and six at most: on a board of hexagons, the middles of its six short ends. */
export function outerCorners(grid: Grid): Corner[] {
  const points = cellsOf(grid).flatMap(({ corners }) => corners);
  const farthest = Array.from({ length: 12 }, (_, at) => {
    // No side of a board faces any of these ways.
    const angle = (Math.PI * (at + 6.5)) / 6;
    const reach = ([x, y]: Corner) => x * Math.cos(angle) + y * Math.sin(angle);
    return points.reduce((best, point) => (reach(point) > reach(best) + 0.01 ? point : best));
  });
  let corners = [...new Set(farthest)];
  while (corners.length > 6) {
    const gaps = corners.map((corner, at) => apart(corner, corners.at(at - 1) as Corner));
    const at = gaps.indexOf(Math.min(...gaps));
    const merged = middleOf([corners[at], corners.at(at - 1)] as Corner[]);
    corners = corners.with(at, merged).toSpliced(at - 1, 1);
  }
  return corners;
}

/** These corners, as large as the middle of a photo has room for. */
export function inMiddle(corners: readonly Corner[], { width, height }: Shot, image: number): Card {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = 0.85 * Math.min(width / (right - left), height / (bottom - top));
  const moved = ([x, y]: Corner): Corner => [
    Math.round(width / 2 + scale * (x - (left + right) / 2)),
    Math.round(height / 2 + scale * (y - (top + bottom) / 2)),
  ];
  return { image, corners: corners.map(moved) };
}

/** A regular polygon of radius 1, with side 0 on top. */
export function regular(sides: number): Corner[] {
  const angles = Array.from({ length: sides }, (_, at) => (2 * Math.PI * (at - 0.5)) / sides);
  return angles.map((angle) => [Math.sin(angle), -Math.cos(angle)]);
}

/** Like the first of the others, where the most room is. */
export function newCard(shot: Shot, cards: readonly Card[], sides: number): Card {
  const small = (corner: Corner) => corner.map((it) => (it * Math.min(shot.width, shot.height)) / 6) as Corner;
  const model = cards[0]?.corners ?? regular(sides).map(small);
  const middle = middleOf(model);
  const size = 1.4 * apart(model[0] as Corner, middle);
  const middles = cards.map(({ corners }) => middleOf(corners));
  const along = (length: number, step: number) => size / 2 + ((length - size) * step) / 20;
  const places = Array.from(
    { length: 21 * 21 },
    (_, at): Corner => [along(shot.width, at % 21), along(shot.height, Math.floor(at / 21))],
  );
  // Of the places that are clear of every card, the one nearest to them all.
  const centre = middles.length > 0 ? middleOf(middles) : ([shot.width / 2, shot.height / 2] as Corner);
  const merit = (place: Corner) =>
    Math.min(0.9 * size, ...middles.map((it) => apart(it, place))) - apart(centre, place) / 20;
  const [x, y] = places.reduce((best, place) => (merit(place) > merit(best) ? place : best));
  return { image: 0, corners: model.map(([u, v]) => [u - middle[0] + x, v - middle[1] + y]) };
}

/** Each card from the corner that leaves it most nearly as its cell lies. */
export function asTheirCells(cards: readonly Card[], grid: Grid): Card[] {
  const top = ([from, to]: readonly Corner[]) => (from && to ? Math.atan2(to[1] - from[1], to[0] - from[0]) : 0);
  const cells = cellsOf(grid);
  return cards.map(({ image, corners }, at) => {
    const agreement = (it: Corner[]) => Math.cos(top(it) - top(cells[at]?.corners ?? []));
    const turned = corners.map((_, first) => [...corners.slice(first), ...corners.slice(0, first)]);
    return { image, corners: turned.reduce((best, it) => (agreement(it) > agreement(best) ? it : best)) };
  });
}

/** Where a pointer is, in the units of the `<svg>` that it is over. */
export function pointOf({ clientX, clientY }: MouseEvent, picture: SVGSVGElement): Corner {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  return [x, y];
}

/** How far an arrow key moves something: by `step`, or five times as far with Shift. */
export function nudgeOf(event: KeyboardEvent, step: number): Corner | undefined {
  const [arrow, length] = [arrowOf(event), step * (event.shiftKey ? 5 : 1)];
  return arrow && [arrow[1] * length, arrow[0] * length];
}
