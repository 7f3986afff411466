/** Which side the next key fills, and what Back takes back. Sides go by their place in `sidesOf`. */

import { withLabel } from "../model/editing.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { BLANK, type EdgePuzzle, FRAME, isEntered, isSameSpot, sidesOf } from "../model/puzzle.ts";

/** The first blank side; or sides that were chosen out of turn, and are filled before it. */
type Aim = { readonly at: "in turn" } | { readonly at: "correcting"; readonly sides: readonly [number, ...number[]] };

export interface Cursor {
  readonly aim: Aim;
  /** The latest keys, each with what it wrote over and the aim before it. A label of null is "nothing printed". */
  readonly keys: readonly { readonly side: number; readonly was: string | null; readonly aim: Aim }[];
}

export interface Entering {
  readonly puzzle: EdgePuzzle;
  readonly cursor: Cursor;
}

export type EntryEvent =
  | { readonly type: "key"; readonly label: string | undefined }
  | { readonly type: "back" }
  | { readonly type: "choose"; readonly spot: Spot; readonly isWhole?: boolean };

const aimAt = ([first, ...rest]: readonly number[]): Aim =>
  first === undefined ? { at: "in turn" } : { at: "correcting", sides: [first, ...rest] };

export const FIRST_CURSOR: Cursor = { aim: aimAt([]), keys: [] };

/** Beyond so many keys, Back erases the sides in their order. */
const MOST_REMEMBERED = 100;

/** The number of sides, when none is left. */
export function indexOf(puzzle: EdgePuzzle, { aim }: Cursor): number {
  if (aim.at === "correcting") return aim.sides[0];
  const sides = sidesOf(puzzle);
  const blank = sides.findIndex(({ label }) => label === BLANK);
  return blank < 0 ? sides.length : blank;
}

/** What Back would take back. */
export const lastKey = ({ puzzle, cursor }: Entering): Cursor["keys"][number] =>
  cursor.keys.at(-1) ?? { side: indexOf(puzzle, FIRST_CURSOR) - 1, was: BLANK, aim: aimAt([]) };

export function next(entering: Entering, event: EntryEvent): Entering {
  const { puzzle, cursor } = entering;
  const [sides, { aim, keys }] = [sidesOf(puzzle), cursor];
  switch (event.type) {
    case "key": {
      const side = indexOf(puzzle, cursor);
      const spot = sides[side];
      if (!spot) return entering;
      const pressed = [...keys, { side, was: spot.label ?? null, aim }].slice(-MOST_REMEMBERED);
      const rest = aimAt(aim.at === "correcting" ? aim.sides.slice(1) : []);
      return { puzzle: withLabel(puzzle, spot, event.label), cursor: { aim: rest, keys: pressed } };
    }
    case "back": {
      const { side, was, aim } = lastKey(entering);
      const spot = sides[side];
      return spot
        ? { puzzle: withLabel(puzzle, spot, was ?? undefined), cursor: { aim, keys: keys.slice(0, -1) } }
        : entering;
    }
    // A piece is entered again to its last side. One side is corrected alone, so that the keys after it go
    // on where they left off; unless nothing is left to enter there.
    case "choose": {
      const { spot, isWhole } = event;
      const runsOn = spot.cell !== FRAME && (isWhole || isEntered(puzzle));
      const isChosen = (side: Spot) =>
        isSameSpot(side, spot) || (runsOn && side.cell === spot.cell && side.side > spot.side);
      return { puzzle, cursor: { keys, aim: aimAt(sides.flatMap((side, at) => (isChosen(side) ? at : []))) } };
    }
  }
}
