/** Finding and counting, for the families whose puzzles have so many solutions. */

import { html, nothing } from "lit";
import type { Closest } from "#engine";
import type { Puzzle, Result, Solution } from "../../api/index.ts";
import { type Findings, findSolutions } from "../../api/solving.ts";
import { rulesFor } from "../../document/solution.ts";
import { plural, t } from "../../language/index.ts";
import { button } from "./controls.ts";
import { randomSeed, type Search, type SearchHooks, UNASKED_MS } from "./search.ts";
import type { Status } from "./status.ts";

export interface Counted<P extends Puzzle> extends Findings<P> {
  /** What was solved: the open puzzle, perhaps with a rule changed. */
  readonly puzzle: P;
  /** Nobody asked for a count, and none was finished. */
  readonly isUncounted?: boolean;
}

type Show<P extends Puzzle> = (answer: Counted<P>) => void;
type OnClosest = (closest: Closest) => void;

/** Most puzzles are counted within this time, and then one search gives the whole answer. */
const AT_ONCE_MS = 60;
const MOST_LISTED = 1000;
/** Over all the solutions listed, which keeps the list of a large board small. */
const MOST_PIECES_LISTED = 40_000;

export const noneYet = (): Status => ({ headline: t`No solution found yet`, detail: t`There may still be one.` });

async function count<P extends Puzzle>(puzzle: P, options: SearchHooks, timeLimitMs?: number): Promise<Counted<P>> {
  // Its longest list is that of its pieces.
  const length = Math.max(...Object.values(puzzle).map((value) => (Array.isArray(value) ? value.length : 1)));
  const limit = Math.min(MOST_LISTED, Math.floor(MOST_PIECES_LISTED / length));
  return { ...(await findSolutions(puzzle, { ...options, count: true, limit, timeLimitMs })), puzzle };
}

/** The whole answer if it comes at once, and otherwise one solution. Each run for the closest board tries other ways. */
export async function find<P extends Puzzle>(
  puzzle: P,
  options: SearchHooks,
  timeLimitMs?: number,
  onClosest?: OnClosest,
): Promise<Counted<P>> {
  const counted = await count(puzzle, options, AT_ONCE_MS);
  return counted.status === "stopped"
    ? {
        ...(await findSolutions(puzzle, { ...options, timeLimitMs, seed: onClosest && randomSeed() }, onClosest)),
        puzzle,
      }
    : counted;
}

/** Shows a solution as soon as there is one, and then counts them for as long as is polite. */
export async function findAndCount<P extends Puzzle>(
  puzzle: P,
  options: SearchHooks,
  show: Show<P>,
  onClosest?: OnClosest,
) {
  const first = await find(puzzle, options, undefined, onClosest);
  return first.complete ? first : countOn(first, options, show, UNASKED_MS);
}

/** For the mode "show": the solution that a link has chosen, or else any; and the whole count, or else none. */
export async function findToShow<P extends Puzzle>(
  puzzle: P,
  chosen: Solution<P> | undefined,
  options: SearchHooks,
  show: Show<P>,
) {
  const first: Counted<P> = chosen
    ? { status: "solved", solutions: [chosen], count: 1, complete: false, puzzle: rulesFor(puzzle, chosen) }
    : await find(puzzle, options, UNASKED_MS);
  if (first.complete || first.status !== "solved") return first;
  const uncounted = { ...first, isUncounted: true };
  show(uncounted);
  const later = await count(first.puzzle, options, UNASKED_MS);
  return later.complete ? { ...later, solutions: first.solutions } : uncounted;
}

/** Counts, to the end unless there is a time limit. Listed solutions keep their places, unless sorting by flips moves them. */
async function countOn<P extends Puzzle>(
  earlier: Counted<P>,
  options: SearchHooks,
  show: Show<P>,
  timeLimitMs?: number,
) {
  show(earlier);
  const later = await count(earlier.puzzle, options, timeLimitMs);
  const { puzzle } = earlier;
  if (later.complete && "flip" in puzzle && puzzle.flip) return later;
  const all = new Map([...earlier.solutions, ...later.solutions].map((it) => [JSON.stringify(it), it]));
  const solutions = [...all.values()].slice(0, Math.max(earlier.solutions.length, later.solutions.length));
  return { ...(later.complete ? later : earlier), solutions, count: Math.max(earlier.count, later.count) };
}

/** A search's answer, with what a count had reached when it was stopped. */
export function answerOf<P extends Puzzle>({ answer, stopped, progress }: Search<Counted<P>>): Counted<P> | undefined {
  return answer && stopped && progress ? { ...answer, count: Math.max(answer.count, progress.count) } : answer;
}

export function describeCount({ complete, count, isUncounted }: Result & { isUncounted?: boolean }): string {
  if (isUncounted) return t`A solution`;
  return complete ? t`${plural(count, "solution")}` : t`At least ${plural(count, "solution")}`;
}

export function goOnButton<P extends Puzzle>(search: Search<Counted<P>>) {
  const answer = answerOf(search);
  if (answer?.status !== "solved" || answer.complete || search.running) return nothing;
  return html`${button(t`Go on counting`, () => search.run((options, show) => countOn(answer, options, show)))}`;
}
