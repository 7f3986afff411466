/**
 * Edits to a puzzle that may be half entered, which the API would refuse. They only move labels
 * about: whether the outcome is a valid puzzle is for the engine to say, when it is solved.
 */

import { layoutOf, type Spot } from "./geometry/layout.ts";
import { asPlaced, type Pose } from "./geometry/polygon.ts";
import { asEntered, BLANK, type EdgePuzzle, FRAME, frameOf, type Piece, piecesOf } from "./puzzle.ts";
import { partsOf, printedOf, puzzleOf } from "./spelling.ts";

/** The pieces must be of the puzzle's shape. */
export function withPieces(puzzle: EdgePuzzle, pieces: readonly Piece[]): EdgePuzzle {
  return { ...puzzle, pieces } as EdgePuzzle;
}

function withPiece(puzzle: EdgePuzzle, index: number, change: (piece: Piece) => Piece): EdgePuzzle {
  return withPieces(
    puzzle,
    piecesOf(puzzle).map((piece, at) => (at === index ? change(piece) : piece)),
  );
}

/** `labels` are in the order of the rim. */
export function withFrame(puzzle: EdgePuzzle, labels: readonly (string | undefined)[]): EdgePuzzle {
  const frame = layoutOf(puzzle).rim.flatMap((spot, at) => {
    const label = labels[at];
    return label === undefined ? [] : { cell: spot.cell, side: spot.side, label };
  });
  return puzzleOf({ ...partsOf(puzzle), frame });
}

/** Only a side of the frame can have no label. */
export function withLabel(puzzle: EdgePuzzle, { cell, side }: Spot, label: string | undefined): EdgePuzzle {
  if (cell === FRAME) return withFrame(puzzle, frameOf(puzzle).with(side, label));
  return withPiece(puzzle, cell, (piece) => piece.with(side, label ?? BLANK));
}

/** Changes every label of the pieces and the frame. */
export function relabelled(puzzle: EdgePuzzle, change: (label: string) => string): EdgePuzzle {
  const pieces = piecesOf(puzzle).map((piece) => piece.map(change));
  const frame = printedOf(puzzle).map((entry) => ({ ...entry, label: change(entry.label) }));
  return { ...withPieces(puzzle, pieces), ...(frame.length > 0 && { frame }) };
}

/** Enters a piece anew, as it lies after being flipped or turned. */
export function withPieceMoved(puzzle: EdgePuzzle, index: number, pose: Pose): EdgePuzzle {
  return withPiece(puzzle, index, (piece) => asPlaced(piece, pose));
}

/** Fixes a piece in a cell, as it was entered, in place of any other there; or, with no cell, frees it. */
export function withPieceFixed(puzzle: EdgePuzzle, piece: number, cell: number | undefined): EdgePuzzle {
  const others = (puzzle.fixed ?? []).filter((entry) => entry.piece !== piece && entry.cell !== cell);
  return { ...puzzle, fixed: cell === undefined ? others : [...others, { cell, ...asEntered(piece) }] };
}
