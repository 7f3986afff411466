/** What an edit takes away, in sentences. */

import { plural, t } from "../../../language/index.ts";
import { sentences } from "../../ui/wording.ts";
import { BLANK, type EdgePuzzle, frameOf, labelsOf, piecesOf } from "../model/puzzle.ts";

const enteredPieces = (puzzle: EdgePuzzle) =>
  piecesOf(puzzle).filter((piece) => piece.some((it) => it !== BLANK)).length;
const printedSides = (puzzle: EdgePuzzle) => frameOf(puzzle).filter((label) => label).length;
const fixedPieces = ({ fixed = [] }: EdgePuzzle) => fixed.length;
const blankSides = (puzzle: EdgePuzzle) => labelsOf(puzzle).filter((label) => label === BLANK).length;

/** Of a change of shape, board, frame or spares. It is empty if nothing is lost. */
export function lossOfForm(before: EdgePuzzle, after: EdgePuzzle): string {
  const [pieces = 0, sides = 0, fixed = 0] = [enteredPieces, printedSides, fixedPieces].map(
    (count) => count(before) - count(after),
  );
  return sentences(
    pieces > 0 && t`${plural(pieces, "piece was", "pieces were")} removed.`,
    sides > 0 && t`${plural(sides, "side of the frame was", "sides of the frame were")} removed.`,
    fixed > 0 && t`${plural(fixed, "piece is", "pieces are")} no longer fixed.`,
  );
}

export function lossOfSymbol(name: string, before: EdgePuzzle, after: EdgePuzzle): string {
  const blanked = blankSides(after) - blankSides(before);
  return sentences(
    t`“${name}” was removed.`,
    blanked > 0 && t`${plural(blanked, "side is", "sides are")} now blank.`,
    before.border && !after.border && t`The outer edges may now show anything.`,
  );
}
