/** A board's cells as the engine lays them out, given their names. */

import type { CellLayout, PieceLayout, RimSide } from "#engine";
import { withEngineNow } from "../../../../api/engine.ts";
import { t, translated } from "../../../../language/index.ts";
import type { EdgePuzzle } from "../puzzle.ts";
import { gridOf } from "../spelling.ts";
import { block, blockSize, type Grid, keyOf, trimmed } from "./grid.ts";
import { nameOfSide, type Point, type Polygon, tidy } from "./polygon.ts";

/** One side of one cell. */
export interface Spot {
  readonly cell: number;
  readonly side: number;
}

export interface Cell extends Readonly<CellLayout> {
  readonly polygon: Polygon;
  /** Its row and its place in that row, from 1. Only in a full block is that place a column. */
  readonly numbers: { readonly row: number; readonly inRow: number; readonly isColumn: boolean };
}

export interface Layout {
  /** The shape, its usual way up. */
  readonly piece: Polygon;
  /** The turns that the shape allows. */
  readonly turns: readonly number[];
  readonly cells: readonly Cell[];
  /** The outer sides, clockwise round the board from its first cell, and then round any hole. */
  readonly rim: readonly RimSide[];
}

/** Enough for the open puzzle and a dialog's pictures. */
const MOST_REMEMBERED = 64;
const layouts = new Map<string, Layout>();

/** The same board gives the very same layout, so that drawings can tell when it is unchanged. */
export function layoutOf(source: EdgePuzzle | Grid): Layout {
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

function withNamedSides({ corners, sides }: PieceLayout): Polygon {
  const bearings = sides.map(({ bearing }) => bearing);
  const rounded = ([x, y]: Point): Point => [tidy(x), tidy(y)];
  return {
    corners: corners.map(rounded),
    sides: sides.map((side) => ({ ...side, middle: rounded(side.middle), name: nameOfSide(side.bearing, bearings) })),
  };
}

function layOut({ shape, board }: Grid): Layout {
  const { piece, tiles, cells: laid, rim } = withEngineNow((engine) => engine.layout(shape, [...board]));
  const polygons = tiles.map(withNamedSides);
  const isColumn = blockSize({ shape, board: trimmed(board).board }) !== undefined;
  let inRow = 0;
  const cells = laid.map((cell, at) => {
    inRow = cell.row === laid[at - 1]?.row ? inRow + 1 : 1;
    const numbers = { row: cell.row - (laid[0]?.row ?? 0) + 1, inRow, isColumn };
    return { ...cell, numbers, polygon: polygons[cell.tile] as Polygon };
  });
  return { piece: withNamedSides(piece), turns: piece.turns, cells, rim };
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
