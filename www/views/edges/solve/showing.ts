/** What the solver view shows, and how each event changes that. The answer itself is its `Search`'s. */

import type { EdgesSolution } from "../../../api/index.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { type EdgePuzzle, FRAME, frameOf, labelAt } from "../model/puzzle.ts";

export type Showing = {
  /** The latest search was the one with flipped pieces. */
  readonly flipping: boolean;
} & (
  | { readonly at: "pieces" }
  | { readonly at: "editing"; readonly spot: Spot }
  /** An edit of the puzzle is on its way to the view, and is solved as soon as it is there. */
  | { readonly at: "awaiting"; readonly puzzle: EdgePuzzle }
  /** A solution, or else the closest board. With no `page`, none has been chosen. */
  | { readonly at: "answer"; readonly page?: number | undefined }
);

export type ShowingEvent =
  | { readonly type: "solve"; readonly flipping: boolean }
  | { readonly type: "select"; readonly spot: Spot | undefined }
  | { readonly type: "show"; readonly page?: number }
  | { readonly type: "await" | "arrive"; readonly puzzle: EdgePuzzle };

export const FIRST_SHOWING: Showing = { at: "pieces", flipping: false };

/** An undo may take a side away, with its piece or its frame. */
const has = (puzzle: EdgePuzzle, spot: Spot) =>
  spot.cell === FRAME ? spot.side < frameOf(puzzle).length : labelAt(puzzle, spot) !== undefined;

export function next(showing: Showing, event: ShowingEvent): Showing {
  const { flipping } = showing;
  switch (event.type) {
    case "solve":
      return { at: "answer", flipping: event.flipping };
    case "select":
      return event.spot ? { at: "editing", spot: event.spot, flipping } : { at: "pieces", flipping };
    case "show":
      return { at: "answer", page: event.page, flipping };
    case "await":
      return { at: "awaiting", puzzle: event.puzzle, flipping };
    case "arrive":
      return showing.at === "editing" && !has(event.puzzle, showing.spot) ? { at: "pieces", flipping } : showing;
  }
}

/** The solution on the board. Whoever asks for flipped pieces is first shown some. */
export function pageOf(showing: Showing, solutions: readonly EdgesSolution[]): number | undefined {
  if (showing.at !== "answer") return undefined;
  const flipped = showing.flipping ? solutions.findIndex(({ cells }) => cells.some(({ flipped }) => flipped)) : 0;
  return showing.page ?? Math.max(0, flipped);
}
