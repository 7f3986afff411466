// The search for solutions, with all that the page needs of its result.

import type {
  Closest,
  DominoesSolution,
  Edges,
  EdgesSolution,
  Outcome,
  Placed,
  Puzzle,
  SlidingSolution,
  Tiling,
} from "#engine";
import { puzzleError } from "./errors.ts";
import { checkOptions, type SearchOptions } from "./options.ts";
import { runSearch } from "./search.ts";

interface Solutions {
  edges: EdgesSolution;
  tiling: EdgesSolution;
  sliding: SlidingSolution;
  dominoes: DominoesSolution;
}

/** A solution of the puzzle type `P`. */
export type Solution<P extends Puzzle = Puzzle> = Solutions[P["kind"]];

/** A full board, and the number of its seams that do not match. */
export interface ClosestBoard {
  cells: Placed[];
  broken: number;
}

/** A result whose reason is data too, in `fact`. */
export type Findings<P extends Puzzle = Puzzle> = Outcome<Solution<P>> & {
  /** With the option `closest`, where there is no solution to show. */
  closest?: ClosestBoard;
};

export interface PartOptions extends SearchOptions {
  /** Search only this part, with `index` from 0. No solution is in two parts, so their counts add up. */
  part?: { index: number; of: number } | undefined;
}

export interface Options extends PartOptions {
  /** Return at most this many distinct solutions. The default is 1. A list is cut at about 500,000 cells, and then has `cut`. */
  limit?: number | undefined;
  /** Search to the end, and count every solution. The default is false. */
  count?: boolean | undefined;
  /** For edges and tilings: look for the closest board too. The time limit is then 2 s by default. */
  closest?: boolean | undefined;
  /** With `closest`: called with each board that is closer than the last. */
  onClosest?: ((closest: ClosestBoard) => void) | undefined;
  /** Chooses another run of the randomised searches. The default is 0. */
  seed?: number | undefined;
}

export const GOAL_OPTIONS = ["limit", "count", "closest", "onClosest", "part", "seed"];
const NO_LIMIT = 2 ** 32 - 1;

const boardOf = ({ cells, failing }: Closest): ClosestBoard => ({ cells, broken: failing.length });

/** `onClosest` is shown each closer board, for as long as the search runs with no solution. */
export async function findSolutions<P extends Puzzle>(
  puzzle: P,
  options: Options = {},
  onClosest?: (closest: Closest) => void,
): Promise<Findings<P>> {
  checkOptions(options, GOAL_OPTIONS);
  const { limit, count, part, seed } = options;
  const isWanted = options.closest ?? false;
  if (typeof isWanted !== "boolean") throw puzzleError("invalid", "The option `closest` must be true or false.");
  if (options.onClosest != null && typeof options.onClosest !== "function")
    throw puzzleError("invalid", "The option `onClosest` must be a function.");
  const goal = {
    limit: typeof limit === "number" ? Math.min(limit, NO_LIMIT) : (limit ?? undefined),
    count: count ?? undefined,
    part: part ?? undefined,
    seed: seed ?? undefined,
  };
  if (!(isWanted || onClosest) || !["edges", "tiling"].includes(puzzle?.kind)) {
    return await runSearch("openSolve", [puzzle, goal], options);
  }
  let closest: Closest | undefined;
  const onNearMiss = (json: string) => {
    const before = closest?.failing.length;
    closest = JSON.parse(json) as Closest;
    if (closest.failing.length !== before) options.onClosest?.(boardOf(closest));
    onClosest?.(closest);
  };
  const found = await runSearch<Findings<P>>("openClosest", [puzzle, goal, isWanted], { ...options, onNearMiss });
  if (!isWanted || !closest || found.status === "solved") return found;
  return { ...found, closest: boardOf(closest) };
}

/** The best board that 2 s can find, which may be a solution. */
export async function findClosest(puzzle: Edges | Tiling, options: Options): Promise<Closest> {
  let closest: Closest | undefined;
  const [solution] = (await findSolutions(puzzle, { ...options, closest: true }, (it) => (closest = it))).solutions;
  return solution ? { ...solution, failing: [], proved: true } : (closest as Closest);
}
