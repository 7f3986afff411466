/** The results of the two buttons, put into words. */

import { withEngineNow } from "../../../api/engine.ts";
import type { Placed } from "../../../api/index.ts";
import { plural, t } from "../../../language/index.ts";
import type { Workspace } from "../../family.ts";
import { type Counted, describeCount, noneYet } from "../../ui/counting.ts";
import { noSolution, type Status } from "../../ui/status.ts";
import { formatCount, sentences } from "../../ui/wording.ts";
import { type Legend, legendOf } from "../draw/legend.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { angleIn, type EdgePuzzle, type EdgesDocument, spareCount } from "../model/puzzle.ts";
import { remembered } from "../model/remembered.ts";
import { canFlip } from "../model/spelling.ts";

export type Answer = Counted<EdgePuzzle>;

/** Cards whose pictures a person has named are printed on one face. Presets and embeds may show what flipping would do. */
export function offersFlipping({ document, isGuest }: Workspace<EdgesDocument>): boolean {
  const { lookName, symbols } = legendOf(document);
  const areOwnCards = lookName !== "tabs" && symbols.some(({ id, name }) => name !== id);
  return canFlip(document.puzzle) && (isGuest || !!document.preset || !areOwnCards);
}

/** Remembered, since the status is drawn at every report of progress and the number can have thousands of digits. */
const ways = remembered((puzzle: EdgePuzzle) => withEngineNow((engine) => engine.waysToLay(puzzle)));
const waysToLay = (puzzle: EdgePuzzle) => formatCount(ways(puzzle));

export function describeAnswer(answer: Answer, legend: Legend): Status {
  const { status, fact, puzzle } = answer;
  // The proof goes by the names of labels, and those that were read from a photo mean nothing to its owner.
  if (status === "impossible") return noSolution(legend.hasFaces ? undefined : fact, legend.names);
  if (status === "stopped") return noneYet();
  return {
    headline: describeCount(answer),
    detail: puzzle.flip
      ? t`in ${waysToLay(puzzle)} ways to lay the pieces, face up or down.`
      : t`in ${waysToLay(puzzle)} ways to lay the pieces.`,
  };
}

/** What the marks on a solved board mean, for those that it has. */
export function describeMarks(cells: readonly Placed[], puzzle: EdgePuzzle): string {
  const layout = layoutOf(puzzle);
  const flipped = cells.filter(({ flipped }) => flipped).length;
  const faces = flipped
    ? t`${plural(flipped, "piece is", "pieces are")} face down, marked F.`
    : t`Every piece is face up.`;
  const arrows = flipped
    ? t`Curved arrows show how to turn each piece, after any flip.`
    : t`Curved arrows show how to turn each piece.`;
  const turns = cells.some((placed, cell) => angleIn(layout, placed, cell)) ? arrows : t`No piece is turned.`;
  const spares = spareCount(puzzle);
  const left = spares > 0 && t`${plural(spares, "piece is", "pieces are")} left over, under the board.`;
  return sentences(puzzle.flip && faces, turns, left);
}
