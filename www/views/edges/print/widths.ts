/** The sizes that suit a shape. */

import { layoutOf, square } from "../model/geometry/layout.ts";
import { widthOf } from "../model/geometry/polygon.ts";
import type { EdgePuzzle } from "../model/puzzle.ts";

/** How many times wider than a square the puzzle's pieces are, where their tabs and their art are as large. */
export function bulkOf(puzzle: EdgePuzzle): number {
  return widthOf(layoutOf(puzzle).piece) / widthOf(square());
}

/** The least size of text is 7 pt at this many millimetres to a unit. */
const TEXT_SCALE = 0.05;

/** The width to offer in place of a square's. It is between the same width and the same size of art. */
export function usualWidth(puzzle: EdgePuzzle, ofSquare: number, hasTexts = false): number {
  const forTexts = hasTexts ? widthOf(layoutOf(puzzle).piece) * TEXT_SCALE : 0;
  return Math.round(Math.max(forTexts, ofSquare * Math.sqrt(bulkOf(puzzle))));
}
