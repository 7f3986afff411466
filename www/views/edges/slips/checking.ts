/** Where a person is in holding entered sides against the real pieces, and how each event changes that. */

import type { Spot } from "../model/geometry/layout.ts";
import { type EdgePuzzle, isSameSpot, labelAt } from "../model/puzzle.ts";

/** While it is "locating", the person has yet to say where it does not fit. */
export type Checking = {
  /** The sides that were corrected, each with the label that it had at first. */
  readonly corrected: readonly (Spot & { readonly was: string | undefined })[];
} & (
  | { readonly at: "locating" }
  /** A `place` counts the pieces of a review, or the seams of a board. */
  | { readonly at: "looking"; readonly place: number }
  | { readonly at: "correcting"; readonly place: number; readonly spot: Spot }
);

export type CheckingEvent =
  | { readonly type: "go"; readonly place: number | undefined }
  | { readonly type: "choose"; readonly spot: Spot | undefined }
  | { readonly type: "correct"; readonly was: string | undefined };

export const FIRST_CHECKING: Checking = { at: "looking", place: 0, corrected: [] };

export function next(checking: Checking, event: CheckingEvent): Checking {
  const { corrected } = checking;
  if (event.type === "go")
    return event.place === undefined ? { at: "locating", corrected } : { at: "looking", place: event.place, corrected };
  if (checking.at === "locating") return checking;
  const looking = { at: "looking", place: checking.place, corrected } as const;
  if (event.type === "choose") return event.spot ? { ...looking, at: "correcting", spot: event.spot } : looking;
  if (checking.at !== "correcting" || corrected.some((spot) => isSameSpot(spot, checking.spot))) return looking;
  return { ...looking, corrected: [...corrected, { ...checking.spot, was: event.was }] };
}

/** Those that are not as they were, since a correction can be undone. */
export const changedIn = (puzzle: EdgePuzzle, { corrected }: Checking): Spot[] =>
  corrected.filter((spot) => labelAt(puzzle, spot) !== spot.was);
