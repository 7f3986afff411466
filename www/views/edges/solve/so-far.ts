/** The closest board so far, which a long search shows while it has no solution, and leaves when it is stopped. */

import { nothing } from "lit";
import type { Closest } from "#engine";
import { t } from "../../../language/index.ts";
import { copyButton } from "../../ui/copy-button.ts";
import { noneYet } from "../../ui/counting.ts";
import type { Status } from "../../ui/status.ts";
import { formatCount } from "../../ui/wording.ts";
import { bucasLink } from "../model/bucas.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import type { EdgePuzzle } from "../model/puzzle.ts";

/** A search that ends sooner would only make the board flicker. */
export const SO_FAR_AFTER_MS = 700;

export function describeSoFar(puzzle: EdgePuzzle, { failing }: Closest): Status {
  const seams = layoutOf(puzzle).cells.flatMap(({ across }) => across.filter((met) => met)).length / 2;
  const [fitting, all] = [seams - failing.filter(({ other }) => other !== undefined).length, seams].map(formatCount);
  return {
    ...noneYet(),
    detail: t`The closest board so far fits at ${fitting} of ${all} seams. Crosses mark the rest.`,
  };
}

export function bucasButton(puzzle: EdgePuzzle, { cells }: Closest) {
  const link = bucasLink(puzzle, cells);
  return link ? copyButton(t`Copy as a Bucas link`, () => link) : nothing;
}

/** A new search begins far from where the last one had got to. */
export const closer = (found: Closest, best = found) => (found.failing.length < best.failing.length ? found : best);
