/** A board's cells as the engine lays them out, given their names. */

import { withEngineNow } from "../../../../api/engine.ts";
import type { Edges } from "../../../../api/index.ts";
import { t, translated } from "../../../../language/index.ts";
import { block, blockSize, type Grid, gridOf, keyOf, trimmed } from "./grid.ts";
import { leastAngle, nameOfSide, type Point, type Polygon, turnedBy } from "./polygon.ts";

/** One side of one cell. */
export interface Spot {
  readonly cell: number;
  readonly side: number;
}

export interface Cell {
  /** Its place in the drawing. */
  readonly row: number;
  readonly col: number;
  readonly centre: Point;
  readonly polygon: Polygon;
  /** What meets each side. */
  readonly across: readonly (Spot | null)[];
  /** Its row and its place in that row, from 1. Only in a full block is that place a column. */
  readonly numbers: { readonly row: number; readonly inRow: number; readonly isColumn: boolean };
  /** The colour of a chessboard, as far as the shape allows one. */
  readonly odd: boolean;
}

export interface Layout {
  /** The shape, its usual way up. */
  readonly piece: Polygon;
  /** The turns that the shape allows. */
  readonly turns: readonly number[];
  readonly cells: readonly Cell[];
  /** The outer sides, clockwise round the board from its first cell, and then round any hole. */
  readonly rim: readonly Spot[];
}

/** Enough for the open puzzle and a dialog's pictures. */
const MOST_REMEMBERED = 64;
const layouts = new Map<string, Layout>();

/** The same board gives the very same layout, so that drawings can tell when it is unchanged. */
export function layoutOf(source: Edges | Grid): Layout {
  const grid = gridOf(source);
  const key = keyOf(grid);
  const layout = layouts.get(key) ?? layOut(grid);
  layouts.delete(key);
  layouts.set(key, layout);
  const [oldest = key] = layouts.keys();
  if (layouts.size > MOST_REMEMBERED) layouts.delete(oldest);
  return layout;
}

export const square = (): Polygon => layoutOf(block(1, 1)).piece;

function layOut({ shape, board }: Grid): Layout {
  const { piece, cells: laid } = withEngineNow((engine) => engine.layout(shape, [...board]));
  const polygonAt = (rotation: number): Polygon => {
    const bearings = piece.sides.map(({ bearing }) => Math.round(bearing) + rotation);
    const sides = piece.sides.map(({ middle, length }, side) => ({
      middle: turnedBy(middle, rotation),
      bearing: leastAngle(bearings[side] ?? 0),
      length: Math.round(length),
      depth: Math.round(Math.hypot(...middle)),
      name: nameOfSide(bearings[side] ?? 0, bearings),
    }));
    return { corners: piece.corners.map((corner) => turnedBy(corner, rotation)), sides };
  };
  const polygons = new Map([...new Set(laid.map(({ rotation }) => rotation))].map((by) => [by, polygonAt(by)]));

  const cells: Cell[] = [];
  const top = laid[0]?.row ?? 0;
  const isBlock = blockSize({ shape, board: trimmed(board).board }) !== undefined;
  let inRow = 0;
  for (const { row, col, centre, rotation, across } of laid) {
    inRow = row === cells.at(-1)?.row ? inRow + 1 : 1;
    const numbers = { row: row - top + 1, inRow, isColumn: isBlock };
    const earlier = across.map((met) => met && cells[met.cell]).findLast((cell) => cell);
    const polygon = polygons.get(rotation) as Polygon;
    cells.push({ row, col, centre, polygon, across, numbers, odd: earlier?.odd === false });
  }
  return { piece: polygonAt(0), turns: [...piece.turns], cells, rim: rimOf(cells) };
}

/** The outer side that begins where this one ends: turn about that corner until no cell is met. */
export function nextOnRim(cells: readonly Cell[], { cell, side }: Spot): Spot {
  const across = cells[cell]?.across ?? [];
  const next = (side + 1) % across.length;
  const met = across[next];
  return met ? nextOnRim(cells, met) : { cell, side: next };
}

function rimOf(cells: readonly Cell[]): Spot[] {
  const rim = new Map<string, Spot>();
  const name = ({ cell, side }: Spot) => `${cell} ${side}`;
  for (const start of cells.flatMap(({ across }, cell) => across.flatMap((met, side) => (met ? [] : { cell, side })))) {
    for (let spot = start; !rim.has(name(spot)); spot = nextOnRim(cells, spot)) rim.set(name(spot), spot);
  }
  return [...rim.values()];
}

/** How a cell lies. A piece is entered as the cell of its own number does, and a spare one the usual way up. */
export function polygonOf({ cells, piece }: Layout, cell: number): Polygon {
  return cells[cell]?.polygon ?? piece;
}

/** "Row 2, column 3", or "Row 2, cell 3". */
export function nameOfCell({ cells }: Layout, cell: number): string {
  const { row, inRow, isColumn } = cells[cell]?.numbers ?? {};
  if (!row) return t`Spare`;
  return isColumn ? t`Row ${row}, column ${inRow}` : t`Row ${row}, cell ${inRow}`;
}

/** The same within a sentence, for a cell of the board. */
export function mentionOfCell({ cells }: Layout, cell: number): string {
  const { row, inRow, isColumn } = cells[cell]?.numbers ?? {};
  return isColumn ? t`row ${row}, column ${inRow}` : t`row ${row}, cell ${inRow}`;
}

export function nameOfSpot(layout: Layout, { cell, side }: Spot): string {
  return translated(polygonOf(layout, cell).sides[side]?.name ?? "");
}

/** The cell nearest the middle of the board; of several, the first of those nearest its upright axis. */
export function centreOf({ cells }: Layout): number {
  const mean = (axis: 0 | 1) => cells.reduce((sum, { centre }) => sum + centre[axis], 0) / cells.length;
  const [x, y] = [mean(0), mean(1)];
  const distances = cells.map(({ centre }) => Math.hypot(centre[0] - x, centre[1] - y) + Math.abs(centre[0] - x) / 10);
  const least = Math.min(...distances);
  return distances.findIndex((distance) => distance < least + 10);
}
