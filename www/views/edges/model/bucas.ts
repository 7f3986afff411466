/** A board as a link to Jef Bucas's viewer, in which those who work on Eternity II show theirs. */

import type { Placed } from "../../../api/index.ts";
import { asPlaced } from "./geometry/polygon.ts";
import type { EdgePuzzle } from "./puzzle.ts";
import { plainSizeOf } from "./spelling.ts";

/** The viewer has a pattern for each. The first is the border. */
const LETTERS = "abcdefghijklmnopqrstuvw";

/** None unless the puzzle is a rectangle with a border, on which like meets like, and has few enough labels. */
export function bucasLink(puzzle: EdgePuzzle, cells: readonly Placed[]): string | undefined {
  const size = plainSizeOf(puzzle);
  if (!size || !puzzle.border) return undefined;
  const labels = [...new Set([puzzle.border, ...puzzle.pieces.flat()])];
  if (labels.length > LETTERS.length || labels.some((label) => /^[+-]/.test(label))) return undefined;
  // A puzzle that came from such a link keeps its patterns.
  const areLetters = puzzle.border === "a" && labels.every((label) => label.length === 1 && LETTERS.includes(label));
  const sides = cells.flatMap((placed) => asPlaced(puzzle.pieces[placed.piece] ?? [], placed));
  const edges = sides.map((label) => (areLetters ? label : LETTERS[labels.indexOf(label)])).join("");
  return `https://e2.bucas.name/#board_w=${size.cols}&board_h=${size.rows}&board_edges=${edges}`;
}
