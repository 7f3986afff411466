import type { Placed } from "../../../api/index.ts";
import { layoutOf } from "./geometry/layout.ts";
import type { EdgePuzzle } from "./puzzle.ts";

/** An answer, whole or as far as the person has followed it. */
export interface Laid {
  /** What was solved: the open puzzle, perhaps with a rule changed. */
  readonly puzzle: EdgePuzzle;
  readonly cells: readonly (Placed | null)[];
  /** The cell that was filled last, when going step by step. */
  readonly latest?: number | undefined;
}

/** Whether it still has the puzzle's board and as many pieces, whatever their sides now show. */
export function isAnswerTo({ puzzle: solved }: Laid, puzzle: EdgePuzzle): boolean {
  return puzzle.pieces.length === solved.pieces.length && layoutOf(puzzle) === layoutOf(solved);
}
