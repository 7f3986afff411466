/** The few changes of sides that leave a puzzle with one solution. */

import type { Result } from "../../../api/index.ts";
import { runSearch } from "../../../api/search.ts";
import { findClosest } from "../../../api/solving.ts";
import { randomSeed, type SearchHooks } from "../../ui/search.ts";
import { withLabel } from "./editing.ts";
import type { EdgePuzzle } from "./puzzle.ts";

export interface Edit {
  readonly piece: number;
  readonly side: number;
  readonly label: string;
}

/** The changes that make one of its solutions, or else its closest board, the only one. */
export async function editsToUnique(
  puzzle: EdgePuzzle,
  { solutions: [solution] }: Result<EdgePuzzle>,
  options: SearchHooks,
): Promise<Edit[]> {
  const { cells } = solution ?? (await findClosest(puzzle, options));
  return runSearch("openMakeUnique", [puzzle, cells, randomSeed()], { ...options, workers: 1 });
}

export function withEdits(puzzle: EdgePuzzle, edits: readonly Edit[]): EdgePuzzle {
  return edits.reduce((puzzle, { piece, side, label }) => withLabel(puzzle, { cell: piece, side }, label), puzzle);
}
