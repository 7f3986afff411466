/** What can be said of a puzzle that has no solution. It shows where to look, and never guesses a fix. */

import type { Closest } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import { findClosest } from "../../../api/solving.ts";
import { plural, t } from "../../../language/index.ts";
import type { SearchHooks } from "../../ui/search.ts";
import { wordFact } from "../../ui/wording.ts";
import type { Legend } from "../draw/legend.ts";
import type { EdgePuzzle } from "../model/puzzle.ts";
import { sidesAtSeam } from "../model/seam.ts";
import { findObstacle, type Obstacle } from "./obstacles.ts";
import { findSuspects, type Lead, likeliestPieces } from "./suspects.ts";

export interface Diagnosis {
  readonly closest: Closest;
  readonly obstacle?: Obstacle | undefined;
  /** The obstacle is likelier to be the cause than a slip is. */
  readonly blamesRule?: boolean;
  /** The sides to check, one for each piece that is suspect, in order. */
  readonly likeliest?: readonly Lead[];
}

/** A reason to look at some pieces again. */
export interface Doubt {
  readonly why: string;
  readonly pieces: readonly number[];
}

export async function diagnose(
  puzzle: EdgePuzzle,
  options: SearchHooks,
  show: (diagnosis: Diagnosis) => void,
): Promise<Diagnosis> {
  const near = findClosest(puzzle, { ...options, workers: 2 });
  const shown = near.then((closest) => show({ closest }));
  const [closest, obstacle, suspects] = await Promise.all([
    near,
    findObstacle(puzzle, options),
    findSuspects(puzzle, options),
    shown,
  ]);
  // After two slips, or on a large board, no single correction is found. The failing seams are then the best sign.
  const failing = closest.failing.flatMap((seam) => sidesAtSeam(puzzle, closest.cells, seam));
  const likeliest = likeliestPieces(suspects.length > 0 ? suspects : failing.map((it) => ({ ...it.entered, odds: 1 })));
  // Nearly any puzzle is solvable without its border, or with turning, so that alone is no sign.
  const blamesRule = !!obstacle && ("fixed" in obstacle.lifted || suspects.length === 0);
  return { closest, obstacle, blamesRule, likeliest };
}

/** What stands out among the pieces. */
export function odditiesOf(puzzle: EdgePuzzle, { names }: Legend): Doubt[] {
  const oddities = withEngineNow((engine) => engine.oddities(puzzle));
  return oddities.map(({ fact, pieces }) => ({ why: wordFact(fact, names), pieces }));
}

export function describeClosest({ proved, failing }: Closest): string {
  return proved
    ? t`The closest board fails at ${plural(failing.length, "seam")}, marked with a cross. The slip need not be there.`
    : t`The closest board that was found fails at ${plural(failing.length, "seam")}, marked with a cross. The slip need not be there.`;
}
