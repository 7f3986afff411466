/** The results of the two buttons, and the closest board that a long search has so far, put into words. */

import { nothing } from "lit";
import type { Closest } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import type { Placed } from "../../../api/index.ts";
import type { SymbolNames } from "../../../document/document.ts";
import { plural, t } from "../../../language/index.ts";
import type { Workspace } from "../../family.ts";
import { copyButton } from "../../ui/copy-button.ts";
import { type Counted, describeCount, noneYet } from "../../ui/counting.ts";
import { noSolution, type Status } from "../../ui/status.ts";
import { formatCount, sentences } from "../../ui/wording.ts";
import { type Legend, legendOf } from "../draw/legend.ts";
import { bucasLink } from "../model/bucas.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import {
  angleIn,
  asEntered,
  type EdgePuzzle,
  type EdgesDocument,
  frameOf,
  isEntered,
  spareCount,
} from "../model/puzzle.ts";
import { remembered } from "../model/remembered.ts";
import { canFlip } from "../model/spelling.ts";

export type Answer = Counted<EdgePuzzle>;

/**
 * Cards that a person has named or photographed are printed on one face, and so are those that must meet a frame. Presets,
 * and embeds of typed pieces, may show what flipping would do.
 */
export function offersFlipping({ document, isGuest }: Workspace<EdgesDocument>): boolean {
  const { puzzle, preset } = document;
  const { lookName, symbols } = legendOf(document);
  const isOwn = ({ id, name, colour }: SymbolNames) => colour !== undefined || (name !== id && !isGuest && !preset);
  const isFramed = puzzle.border != null || frameOf(puzzle).length > 0;
  return canFlip(puzzle) && !isFramed && (lookName === "tabs" || !symbols.some(isOwn));
}

/** Remembered, since the status is drawn at every report of progress and the number can have thousands of digits. */
const ways = remembered((puzzle: EdgePuzzle) => withEngineNow((engine) => engine.waysToLay(puzzle)));
const waysToLay = (puzzle: EdgePuzzle) => formatCount(ways(puzzle));

/** `unsure` counts the seams of the solution on show at which a side may have been misread. */
export function describeAnswer(answer: Answer, legend: Legend, unsure = 0): Status {
  const { status, fact, puzzle } = answer;
  // The proof goes by the names of labels, and those that were read from a photo mean nothing to its owner.
  if (status === "impossible") return noSolution(legend.hasFaces ? undefined : fact, legend.names);
  if (status === "stopped") return noneYet();
  if (unsure > 0) {
    return {
      headline: t`${describeCount(answer)}, but ${plural(unsure, "seam is", "seams are")} unsure`,
      detail: t`A side may have been misread where you see a question mark.`,
    };
  }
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

/** Pieces that are listed as they lie in their frame, as those of a Bucas link are, are the first board to beat. */
export const listedBoard = remembered((puzzle: EdgePuzzle): Closest | undefined => {
  const cells = puzzle.pieces.map((_, piece) => asEntered(piece));
  if (!isEntered(puzzle) || puzzle.fixed?.length || !bucasLink(puzzle, cells)) return undefined;
  const { pieces, border } = puzzle;
  if (!layoutOf(puzzle).rim.every(({ cell, side }) => pieces[cell]?.[side] === border)) return undefined;
  const failing = withEngineNow((engine) => engine.seams(puzzle, cells)).filter(({ fits }) => !fits);
  return failing.length > 0 ? { cells, failing, proved: false } : undefined;
});
