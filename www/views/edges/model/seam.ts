/** From a seam of a board, back to the sides as they were entered. */

import type { Placed } from "../../../api/index.ts";
import { layoutOf, type Spot } from "./geometry/layout.ts";
import { asPlaced } from "./geometry/polygon.ts";
import { type EdgePuzzle, frameOf, frameSpot } from "./puzzle.ts";

export interface SideAtSeam {
  readonly entered: Spot;
  /** Where it lies on the board. A side of the frame lies as it was entered. */
  readonly laid: Spot;
}

/** Two, or one where a piece meets the border. */
export function sidesAtSeam(puzzle: EdgePuzzle, cells: readonly (Placed | null)[], seam: Spot): SideAtSeam[] {
  const layout = layoutOf(puzzle);
  const met = layout.cells[seam.cell]?.across[seam.side];
  const ofPieces = [seam, ...(met ? [met] : [])].flatMap(({ cell, side }) => {
    const placed = cells[cell];
    if (!placed) return [];
    const entered = { cell: placed.piece, side: asPlaced([...layout.piece.sides.keys()], placed)[side] ?? 0 };
    return { entered, laid: { cell, side } };
  });
  const strip = frameSpot(puzzle, seam);
  return frameOf(puzzle)[strip.side] === undefined ? ofPieces : [...ofPieces, { entered: strip, laid: strip }];
}
