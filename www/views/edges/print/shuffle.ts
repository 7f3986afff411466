/** Pieces are shuffled and renumbered in the same way for paper and for a cutter, so that one answer suits both. */

import { withEngineNow } from "../../../api/engine.ts";
import { withPieces } from "../model/editing.ts";
import { layoutOf, polygonOf } from "../model/geometry/layout.ts";
import type { Polygon } from "../model/geometry/polygon.ts";
import { asPlaced } from "../model/geometry/pose.ts";
import { asEntered, type EdgePuzzle, type EdgesDocument, type Piece } from "../model/puzzle.ts";
import { shownPieces } from "../model/wordings.ts";

export interface Shuffled {
  readonly puzzle: EdgePuzzle;
  /** Its pieces as they are drawn. */
  readonly shown: readonly Piece[];
}

/** The same puzzle with its pieces in another order and turned, so that how it was set tells nothing. */
export function shuffledForPrint(document: EdgesDocument): Shuffled {
  const { puzzle } = document;
  const order = withEngineNow((engine) => engine.printOrder(puzzle));
  const dealt = (pieces: readonly Piece[]) => order.map((placed) => asPlaced(pieces[placed.piece] ?? [], placed));
  const fixed = puzzle.fixed?.map(({ cell, piece }) => ({
    cell,
    ...asEntered(order.findIndex((placed) => placed.piece === piece)),
  }));
  return {
    puzzle: { ...withPieces(puzzle, dealt(puzzle.pieces)), ...(fixed && { fixed }) },
    shown: dealt(shownPieces(document)),
  };
}

/** How a printed or cut piece lies when its number is upright: as its cell does, if it is fixed. */
export function uprightOf(puzzle: EdgePuzzle, piece: number): Polygon {
  return polygonOf(layoutOf(puzzle), puzzle.fixed?.find((entry) => entry.piece === piece)?.cell ?? -1);
}
