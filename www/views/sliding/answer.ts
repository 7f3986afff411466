/** The search behind Solve, and how its result is put into words. */

import type { Progress, Sliding } from "../../api/index.ts";
import { type Findings, findSolutions } from "../../api/solving.ts";
import { plural, t } from "../../language/index.ts";
import type { SearchHooks } from "../ui/search.ts";
import { noSolution, type Status } from "../ui/status.ts";
import { formatCount } from "../ui/wording.ts";

export interface Answer extends Findings<Sliding> {
  /** The time limit of the longest search for it. */
  readonly spentMs: number;
}

/** A first solution is shown after this long, so that Stop leaves something to play. */
const AT_ONCE_MS = 100;

/** The shorter solution with the higher bound. */
function better(earlier: Answer | undefined, later: Answer): Answer {
  const [old, next] = [earlier?.solutions[0], later.solutions[0]];
  if (!old || !next) return later;
  const moves = next.moves.length < old.moves.length ? next.moves : old.moves;
  const lowerBound = Math.max(old.lowerBound, next.lowerBound);
  const optimal = moves.length === lowerBound;
  return { ...later, complete: optimal, solutions: [{ moves, lowerBound, optimal }] };
}

export async function shorten(
  puzzle: Sliding,
  timeLimitMs: number,
  earlier: Answer | undefined,
  options: SearchHooks,
  show: (answer: Answer) => void,
): Promise<Answer> {
  const search = async (spentMs: number) => ({
    ...(await findSolutions(puzzle, { ...options, timeLimitMs: spentMs })),
    spentMs,
  });
  const first = earlier ?? (await search(AT_ONCE_MS));
  if (first.complete) return first;
  show(first);
  return better(first, await search(timeLimitMs));
}

/** The answer for moves that a link has brought. What the link says of their length is not trusted. */
export async function rate(puzzle: Sliding, moves: string, options: SearchHooks): Promise<Answer> {
  const found = await findSolutions(puzzle, { ...options, timeLimitMs: AT_ONCE_MS });
  // The page writes plain letters. Any other spelling is passed over, as playback knows none.
  if (/[^UDLR]/.test(moves)) return { ...found, spentMs: AT_ONCE_MS };
  const lowerBound = found.solutions[0]?.lowerBound ?? 0;
  const optimal = moves.length === lowerBound;
  return { ...found, complete: optimal, solutions: [{ moves, lowerBound, optimal }], spentMs: AT_ONCE_MS };
}

/** `progress` is of a search that is still shortening the answer. */
export function describeAnswer({ solutions: [solution], fact }: Answer, progress?: Progress): Status {
  if (!solution) return noSolution(fact);
  const length = Math.min(solution.moves.length, progress?.best ?? Infinity);
  const bound = Math.max(solution.lowerBound, progress?.bound ?? 0);
  if (length === 0) return { headline: t`Already solved`, detail: t`Every tile is where the goal has it.` };
  return {
    headline: progress ? t`${plural(length, "move")} so far` : t`${plural(length, "move")}`,
    detail: length === bound ? t`That is the shortest solution.` : t`No solution has fewer than ${formatCount(bound)}.`,
  };
}
