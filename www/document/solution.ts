// A solution that a link carries, or that a program hands in.

import { withEngineNow } from "../api/engine.ts";
import type { Puzzle, Solution } from "../api/index.ts";

/** The rules under which it is a solution: one with a piece face down was found with flipping allowed. */
export function rulesFor<P extends Puzzle>(puzzle: P, solution: Solution): P {
  const { cells } = Object(solution) as { cells?: unknown };
  const isFlipped = "pieces" in puzzle && Array.isArray(cells) && cells.some((placed) => placed?.flipped);
  return isFlipped ? { ...puzzle, flip: true } : puzzle;
}

/** The first thing that is wrong with it. Throws if it has not even the form of a solution. */
export function faultOf(puzzle: Puzzle, solution: Solution): string | undefined {
  return withEngineNow((engine) => engine.check(rulesFor(puzzle, solution), solution)).problems[0]?.message;
}
