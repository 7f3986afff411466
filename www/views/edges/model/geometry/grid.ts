/** A board as the engine takes it: a shape, and a drawing of the cells. */

import type { Tiling } from "../../../../api/index.ts";
import { msg } from "../../../../language/index.ts";

export type Shape = Tiling["shape"];

export interface Grid {
  readonly shape: Shape;
  readonly board: readonly string[];
}

interface ShapeFacts {
  readonly title: string;
  /** Its cells stand in rows and columns, so those can size a board. */
  readonly inColumns: boolean;
  /** Its cells do not all lie the same way up, so turning cannot be forbidden. */
  readonly mustTurn: boolean;
}

/** In the order in which they are offered. */
export const SHAPES: Record<Shape, ShapeFacts> = {
  square: { title: msg`Squares`, inColumns: true, mustTurn: false },
  triangle: { title: msg`Triangles`, inColumns: false, mustTurn: true },
  hexagon: { title: msg`Hexagons`, inColumns: false, mustTurn: false },
  rectangle: { title: msg`Oblongs`, inColumns: true, mustTurn: false },
};

/** For the rows of a full block of cells, and for its columns. */
export const BLOCK_SIZES = { min: 1, max: 32 };

export const NO_CELL = ".";

export function block(rows: number, cols: number, shape: Shape = "square"): Grid {
  return { shape, board: Array(rows).fill("#".repeat(cols)) };
}

/** The size of a board that `block` would make; nothing for any other. */
export function blockSize({ shape, board }: Grid): { rows: number; cols: number } | undefined {
  const [rows, cols] = [board.length, board[0]?.length ?? 0];
  const isFull = SHAPES[shape].inColumns && board.every((row) => row === "#".repeat(cols));
  return isFull && cols > 0 && Math.max(rows, cols) <= BLOCK_SIZES.max ? { rows, cols } : undefined;
}

export const keyOf = ({ shape, board }: Grid) => `${shape} ${board.join("/")}`;

/** A drawing without its empty margins, and how many rows and columns were taken from its top and left. */
export function trimmed(board: readonly string[]): { board: string[]; cut: [rows: number, cols: number] } {
  const starts = board.map((row) => [...row].findIndex((mark) => mark !== NO_CELL));
  const ends = board.map((row) => [...row].findLastIndex((mark) => mark !== NO_CELL) + 1);
  const [top, bottom] = [ends.findIndex((end) => end > 0), ends.findLastIndex((end) => end > 0)];
  const left = Math.min(...starts.filter((start) => start >= 0));
  return { board: board.slice(top, bottom + 1).map((row) => row.slice(left, Math.max(...ends))), cut: [top, left] };
}
