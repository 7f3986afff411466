/** Which side the next key fills, and what Back takes back. Sides go by their place in `sidesOf`. */

import { withLabel } from "../model/editing.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { BLANK, type EdgePuzzle, FRAME, isEntered, isSameSpot, sidesOf } from "../model/puzzle.ts";

export interface Cursor {
  /** Sides that were chosen out of turn, to be filled before the first blank one. */
  readonly chosen: readonly number[];
  /** The latest keys, each with what it wrote over and what was chosen then. A label of null is "nothing printed". */
  readonly keys: readonly { readonly at: number; readonly was: string | null; readonly chosen: readonly number[] }[];
}

export const FIRST_CURSOR: Cursor = { chosen: [], keys: [] };

/** Beyond so many keys, Back erases the sides in their order. */
const MOST_REMEMBERED = 100;

/** The number of sides, when none is left. */
export function indexOf(puzzle: EdgePuzzle, { chosen: [first] }: Cursor): number {
  const sides = sidesOf(puzzle);
  const blank = sides.findIndex(({ label }) => label === BLANK);
  return first ?? (blank < 0 ? sides.length : blank);
}

/**
 * A piece is entered again to its last side. One side is corrected alone, so that the keys after it go
 * on where they left off; unless nothing is left to enter there.
 */
export function choosing(puzzle: EdgePuzzle, cursor: Cursor, spot: Spot, isWhole: boolean): Cursor {
  const runsOn = spot.cell !== FRAME && (isWhole || isEntered(puzzle));
  const isChosen = (side: Spot) =>
    isSameSpot(side, spot) || (runsOn && side.cell === spot.cell && side.side > spot.side);
  return { ...cursor, chosen: sidesOf(puzzle).flatMap((side, at) => (isChosen(side) ? at : [])) };
}

export function afterKey(puzzle: EdgePuzzle, cursor: Cursor, label: string | undefined): [EdgePuzzle, Cursor] {
  const at = indexOf(puzzle, cursor);
  const side = sidesOf(puzzle)[at];
  if (!side) return [puzzle, cursor];
  const keys = [...cursor.keys, { at, was: side.label ?? null, chosen: cursor.chosen }].slice(-MOST_REMEMBERED);
  return [withLabel(puzzle, side, label), { chosen: cursor.chosen.slice(1), keys }];
}

export function afterBack(puzzle: EdgePuzzle, cursor: Cursor): [EdgePuzzle, Cursor] {
  const { at, was, chosen } = cursor.keys.at(-1) ?? { at: indexOf(puzzle, FIRST_CURSOR) - 1, was: BLANK, chosen: [] };
  const side = sidesOf(puzzle)[at];
  return side
    ? [withLabel(puzzle, side, was ?? undefined), { chosen, keys: cursor.keys.slice(0, -1) }]
    : [puzzle, cursor];
}
