/**
 * Edits to a puzzle that may be half entered, which the API would refuse. They only move labels
 * about: whether the outcome is a valid puzzle is for the engine to say, when it is solved.
 */

import type { Edges, Placed } from "../../api/index.ts";
import { asPlaced, BLANK, type Piece, type Spot } from "./model.ts";

function withPiece(puzzle: Edges, index: number, change: (piece: Piece) => Piece): Edges {
  return { ...puzzle, pieces: puzzle.pieces.map((piece, at) => (at === index ? change(piece) : piece)) };
}

export function withLabel(puzzle: Edges, { cell, side }: Spot, label: string): Edges {
  return withPiece(puzzle, cell, (piece) => {
    const changed: Piece = [...piece];
    changed[side] = label;
    return changed;
  });
}

/** Enters a piece anew, as it lies after being flipped or turned. */
export function withPieceMoved(puzzle: Edges, index: number, move: Omit<Placed, "piece">): Edges {
  return withPiece(puzzle, index, (piece) => asPlaced(piece, move));
}

/** Fixes a piece in its own cell, as it was entered, in place of any other there; or frees it. */
export function withPieceFixed(puzzle: Edges, piece: number, fix: boolean): Edges {
  const others = (puzzle.fixed ?? []).filter((entry) => entry.piece !== piece && !(fix && entry.cell === piece));
  return { ...puzzle, fixed: fix ? [...others, { cell: piece, piece, turns: 0, flipped: false }] : others };
}

/** Keeps the first pieces and adds blank ones. A fixed piece keeps its row and column, if both remain. */
export function resized(puzzle: Edges, rows: number, cols: number): Edges {
  const blank: Piece = [BLANK, BLANK, BLANK, BLANK];
  const pieces = Array.from({ length: rows * cols }, (_, index) => puzzle.pieces[index] ?? blank);
  const fixed = puzzle.fixed?.flatMap((entry) => {
    const [row, col] = [Math.floor(entry.cell / puzzle.cols), entry.cell % puzzle.cols];
    return row < rows && col < cols && entry.piece < pieces.length ? [{ ...entry, cell: row * cols + col }] : [];
  });
  return { ...puzzle, rows, cols, pieces, ...(fixed && { fixed }) };
}
