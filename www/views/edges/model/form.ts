/** A puzzle's shape, board, frame and spares, and what becomes of it when they change. */

import { withEngineNow } from "../../../api/engine.ts";
import { wordError } from "../../ui/wording.ts";
import { relabelled, withFrame } from "./editing.ts";
import { block, type Grid, SHAPES } from "./geometry/grid.ts";
import { layoutOf, type Spot } from "./geometry/layout.ts";
import { BLANK, type EdgePuzzle, frameOf, MOST_PIECES, piecesOf, spareCount } from "./puzzle.ts";
import { canFlip, gridOf, partsOf, puzzleOf } from "./spelling.ts";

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
  return reshaped(puzzleOf({ shape: form.shape, board: form.board, pieces: [] }), form);
}

/**
 * Keeps the first pieces, if they have the right number of sides, and adds blank ones. A fixed piece,
 * and what the frame shows, stay with a cell that remains.
 */
export function reshaped(puzzle: EdgePuzzle, form: Form): EdgePuzzle {
  const { shape, board, spares, printedFrame, shift: [down, across] = [0, 0] } = form;
  const [before, after] = [layoutOf(puzzle), layoutOf(form)];
  const blank = after.piece.sides.map(() => BLANK);
  const kept = before.piece.sides.length === blank.length ? piecesOf(puzzle) : [];
  const length = Math.max(after.cells.length, Math.min(MOST_PIECES, after.cells.length + spares));
  const pieces = Array.from({ length }, (_, index) => [...(kept[index] ?? blank)]);

  const cells = new Map(after.cells.map(({ row, col }, cell) => [`${row - down} ${col - across}`, cell]));
  const moved = <T extends { cell: number }>(entry: T): T[] => {
    const { row, col } = before.cells[entry.cell] ?? {};
    const cell = gridOf(puzzle).shape === shape ? cells.get(`${row} ${col}`) : undefined;
    return cell === undefined ? [] : [{ ...entry, cell }];
  };
  const fixed = puzzle.fixed?.flatMap(moved).filter(({ piece }) => piece < length);
  const printed = frameOf(puzzle).flatMap((label, at) => moved({ ...(before.rim[at] as Spot), label }));
  const frame = new Map(printed.map(({ cell, side, label }) => [`${cell} ${side}`, label]));
  const labels = after.rim.map(({ cell, side }) =>
    frame.has(`${cell} ${side}`) ? frame.get(`${cell} ${side}`) : BLANK,
  );

  const parts = { ...partsOf(puzzle), shape, board, pieces, ...(fixed && { fixed }) };
  if (SHAPES[shape].mustTurn) delete parts.rotate;
  const changed = withFrame(puzzleOf(parts), printedFrame ? labels : []);
  return canFlip(changed) ? changed : { ...changed, flip: false };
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
