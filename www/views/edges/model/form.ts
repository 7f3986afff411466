/** A puzzle's shape, board, frame and spares. */

import { withEngineNow } from "../../../api/engine.ts";
import { wordError } from "../../ui/wording.ts";
import { relabelled, withFrame } from "./editing.ts";
import { block, type Grid } from "./geometry/grid.ts";
import { layoutOf } from "./geometry/layout.ts";
import { BLANK, type EdgePuzzle, frameOf, MOST_PIECES, spareCount } from "./puzzle.ts";
import { gridOf, puzzleOf } from "./spelling.ts";

/** All of a puzzle but its labels and rules. */
export interface Form extends Grid {
  readonly spares: number;
  readonly printedFrame: boolean;
  /** How many rows and columns the drawing has gained at its top and left. */
  readonly shift?: readonly [rows: number, cols: number] | undefined;
}

export const FIRST_FORM: Form = { ...block(3, 3), spares: 0, printedFrame: false };

export function formOf(puzzle: EdgePuzzle): Form {
  return { ...gridOf(puzzle), spares: spareCount(puzzle), printedFrame: frameOf(puzzle).length > 0 };
}

export function blankPuzzle(form: Form): EdgePuzzle {
  const { shape, board, spares, printedFrame } = form;
  const { cells, piece, rim } = layoutOf(form);
  const length = Math.max(cells.length, Math.min(MOST_PIECES, cells.length + spares));
  const pieces = Array.from({ length }, () => piece.sides.map(() => BLANK));
  return withFrame(puzzleOf({ shape, board, pieces }), printedFrame ? rim.map(() => BLANK) : []);
}

/** The page can draw more than can be solved: blank sides, and fixed pieces that the rules have since forbidden. */
export function checkDrawable(puzzle: EdgePuzzle): void {
  const { rotate = true, flip = false } = puzzle;
  if (typeof rotate !== "boolean" || typeof flip !== "boolean") throw new Error("A rule is neither on nor off.");
  const filled = relabelled(puzzle, (label) => (label === BLANK ? "?" : label));
  withEngineNow((engine) => engine.validate({ ...filled, rotate: true, flip: true }));
}

/** Why no puzzle can have this form, as when its cells do not hang together. */
export function faultOf(form: Form): string | undefined {
  try {
    checkDrawable(blankPuzzle(form));
    return undefined;
  } catch (error) {
    return wordError(error);
  }
}
