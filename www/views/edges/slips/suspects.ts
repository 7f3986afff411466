/** Where a slip most likely is: by the corrections that give a solution, or at a seam that fails. */

import { withEngineNow } from "../../../api/engine.ts";
import { solve } from "../../../api/index.ts";
import { type SearchHooks, UNASKED_MS } from "../../ui/search.ts";
import { withLabel } from "../model/editing.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { type EdgePuzzle, frameSpot } from "../model/puzzle.ts";

/** A side, and the odds that it is the wrong one. Only their ratios mean anything. */
export interface Suspect extends Spot {
  readonly odds: number;
}

/** The share of its piece's odds above which a side is asked about by name. */
const SINGLED_OUT = 0.8;
/** One correction that is slow to decide must not keep the others from being tried. */
const TRIAL_MS = 100;
/** Every correction of one side that gives a solution, as far as they can be tried while a person waits. */
export async function findSuspects(puzzle: EdgePuzzle, { signal }: SearchHooks = {}): Promise<Suspect[]> {
  const deadline = performance.now() + UNASKED_MS;
  const suspects: Suspect[] = [];
  for (const { index, isFrame, label, odds, ...at } of withEngineNow((engine) => engine.corrections(puzzle))) {
    if (performance.now() > deadline) break;
    const { cell, side } = isFrame ? frameSpot(puzzle, { ...at, cell: index }) : { ...at, cell: index };
    const corrected = withLabel(puzzle, { cell, side }, label);
    const { count } = await solve(corrected, { signal, timeLimitMs: TRIAL_MS, workers: 1 });
    if (count > 0) suspects.push({ cell, side, odds });
  }
  return suspects;
}

/** The keys, by the sum of their suspects' odds. */
function byOdds(suspects: readonly Suspect[], key: "cell" | "side"): number[] {
  const sums = new Map<number, number>();
  for (const suspect of suspects) sums.set(suspect[key], (sums.get(suspect[key]) ?? 0) + suspect.odds);
  return [...sums].sort(([, a], [, b]) => b - a).map(([it]) => it);
}

/** A piece to look at, and the side to look at first if the odds single one out. */
export interface Lead {
  readonly cell: number;
  readonly side?: number | undefined;
}

/** The pieces that are suspect, the likeliest first. To find a piece is most of the work. */
export function likeliestPieces(suspects: readonly Suspect[]): Lead[] {
  const sum = (some: readonly Suspect[]) => some.reduce((sum, { odds }) => sum + odds, 0);
  return byOdds(suspects, "cell").map((cell) => {
    const own = suspects.filter((suspect) => suspect.cell === cell);
    const [side] = byOdds(own, "side");
    return { cell, side: sum(own.filter((it) => it.side === side)) > SINGLED_OUT * sum(own) ? side : undefined };
  });
}
