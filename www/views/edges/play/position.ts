/** A game together with what the rules make of it, and that in words. */

import type { Seam } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import type { Placed } from "../../../api/index.ts";
import { plural, t } from "../../../language/index.ts";
import type { Status } from "../../ui/status.ts";
import { listOf, sentences } from "../../ui/wording.ts";
import { type Layout, mentionOfCell, nameOfSpot } from "../model/geometry/layout.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { cellsOf, type Game, gameOf, type Lie } from "./game.ts";

export interface Position {
  readonly game: Game;
  readonly cells: readonly (Placed | null)[];
  readonly seams: readonly Seam[];
  readonly solved: boolean;
}

/** Throws if the puzzle itself is faulty. */
export function positionOf(document: EdgesDocument): Position {
  const game = gameOf(document);
  const cells = cellsOf(document.puzzle, game);
  const seams = withEngineNow((engine) => engine.seams(document.puzzle, cells));
  return { game, cells, seams, solved: !cells.includes(null) && seams.every(({ fits }) => fits) };
}

/** Without hints, it does not tell what fits until the board is full. */
export function describePosition({ game: { hints }, cells, seams, solved }: Position, hasHints: boolean): Status {
  if (solved)
    return {
      headline: t`Solved!`,
      detail: hints ? t`Every seam fits, with ${plural(hints, "hint")}.` : t`Every seam fits, with no hints.`,
    };
  const laid = cells.filter((placed) => placed).length;
  if (laid === 0) return { detail: t`Drag a piece to the board, or choose it and then its place.` };
  if (!hasHints && laid === cells.length) return { detail: t`Every piece is laid, but not all of them fit.` };
  const failing = hasHints ? seams.filter(({ fits }) => !fits).length : 0;
  const misfits = failing ? t`${plural(failing, "seam does", "seams do")} not fit.` : "";
  return { detail: sentences(t`${laid} of ${cells.length} pieces laid.`, misfits) };
}

/** "Piece 3 in row 1, column 2 does not fit at the left." */
export function describeFit({ seams }: Position, { piece, cell }: Lie, layout: Layout): string {
  if (cell === null) return t`Piece ${piece + 1} is in the tray.`;
  const own = seams.filter((seam) => seam.cell === cell || seam.other === cell);
  const sideOf = (seam: Seam) =>
    nameOfSpot(layout, (seam.cell !== cell && layout.cells[seam.cell]?.across[seam.side]) || seam);
  const failing = own.filter(({ fits }) => !fits).map(sideOf);
  const where = mentionOfCell(layout, cell);
  if (own.length === 0) return t`Piece ${piece + 1} lies in ${where}.`;
  if (failing.length === 0) return t`Piece ${piece + 1} fits in ${where}.`;
  return t`Piece ${piece + 1} in ${where} does not fit at the ${listOf(failing)}.`;
}
