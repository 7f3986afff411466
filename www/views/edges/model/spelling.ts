/**
 * The API spells an edge-matching puzzle in two ways, and a document keeps the one that it was given. This file alone
 * tells them apart. The rest of the views has `EdgePuzzle`, and reads its board and frame from here.
 */

import type { Edges, EdgesSpec, FrameSide, Tiling, TilingSpec } from "../../../api/index.ts";
import { block, blockSize, type Grid } from "./geometry/grid.ts";

export type EdgePuzzle = Edges | Tiling;

/** What an edge-matching puzzle is made of, whatever its spelling. */
export type Parts = Omit<Tiling, "kind" | "board"> & Grid;

export function gridOf(puzzle: EdgePuzzle | Grid): Grid {
  return "rows" in puzzle ? block(puzzle.rows, puzzle.cols) : { shape: puzzle.shape, board: puzzle.board };
}

export const printedOf = (puzzle: EdgePuzzle): readonly FrameSide[] => (puzzle.kind === "tiling" && puzzle.frame) || [];

/** Its size, if it is a full block of squares with no frame and no spare piece. */
export const plainSizeOf = (puzzle: EdgePuzzle) => (puzzle.kind === "edges" ? puzzle : undefined);

/** Pieces that may not be turned may be flipped only on such a block. */
export const canFlip = (puzzle: EdgePuzzle) => puzzle.rotate !== false || !!plainSizeOf(puzzle);

export function partsOf(puzzle: EdgePuzzle): Parts {
  const { kind: _, rows: _rows, cols: _cols, ...rest } = puzzle as Edges;
  return { ...gridOf(puzzle), ...rest };
}

/** In the plainer spelling where that can say it, since every release opens that one. */
export function puzzleOf({ shape, board, frame = [], ...rest }: Parts): EdgePuzzle {
  const size = shape === "square" && frame.length === 0 && blockSize({ shape, board });
  if (size && size.rows * size.cols === rest.pieces.length) return { kind: "edges", ...size, ...rest } as Edges;
  return { kind: "tiling", shape, board: [...board], ...rest, ...(frame.length > 0 && { frame }) };
}

type Wishes = Omit<EdgesSpec, "kind" | "rows" | "cols">;

/** Asks `generate` for a puzzle on the board of this one. `twoTabs` is for a plain block. */
export function specLike(blank: EdgePuzzle, { twoTabs, ...wishes }: Wishes): EdgesSpec | TilingSpec {
  return blank.kind === "edges"
    ? { kind: "edges", rows: blank.rows, cols: blank.cols, ...wishes, twoTabs }
    : { kind: "tiling", shape: blank.shape, board: blank.board, ...wishes, printedFrame: !!blank.frame };
}
