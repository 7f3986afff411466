/** Where a player has put the pieces, and what the rules make of that. It is the document's `play`, so it is undone and saved. */

import type { Seam } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import type { Placed } from "../../../api/index.ts";
import { plural, t } from "../../../language/index.ts";
import type { Status } from "../../ui/status.ts";
import { listOf, sentences } from "../../ui/wording.ts";
import { type Layout, layoutOf, mentionOfCell, nameOfSpot } from "../model/geometry/layout.ts";
import type { EdgePuzzle, EdgesDocument } from "../model/puzzle.ts";

/** A piece, how it lies, and its cell; or null while it is in the tray. */
export interface Lie extends Placed {
  readonly cell: number | null;
}

export interface Game {
  /** One for each piece, in order. */
  readonly lies: readonly Lie[];
  readonly hints: number;
}

/** The document's game. The puzzle may have been edited since, so whatever its rules forbid is put back. */
function gameOf({ puzzle, play }: EdgesDocument): Game {
  const { pieces, rotate = true, flip = false, fixed = [] } = puzzle;
  const saved = play as Partial<Game> | null | undefined;
  const kept = saved?.lies?.length === pieces.length ? saved : undefined;
  const layout = layoutOf(puzzle);
  const free = new Set<unknown>(layout.cells.keys());
  for (const { cell } of fixed) free.delete(cell);
  const lies = pieces.map((_, piece): Lie => {
    const { cell = null, turns, flipped } = kept?.lies?.[piece] ?? {};
    return (
      fixed.find((entry) => entry.piece === piece) ?? {
        piece,
        cell: free.delete(cell) ? cell : null,
        turns: layout.turns.find((allowed) => rotate && allowed === turns) ?? 0,
        flipped: flip && flipped === true,
      }
    );
  });
  return { lies, hints: Number.isSafeInteger(kept?.hints) ? Number(kept?.hints) : 0 };
}

/** What lies in each cell. */
export function cellsOf(puzzle: EdgePuzzle, { lies }: Game): (Placed | null)[] {
  const cells = layoutOf(puzzle).cells.map((): Placed | null => null);
  for (const { cell, ...placed } of lies) if (cell !== null) cells[cell] = placed;
  return cells;
}

/** Lays a piece so. A piece that was in that cell goes to where this one came from. */
export function withLie(game: Game, lie: Lie): Game {
  const from = game.lies[lie.piece]?.cell ?? null;
  const lies = game.lies.map((old) => {
    if (old.piece === lie.piece) return lie;
    return lie.cell !== null && old.cell === lie.cell ? { ...old, cell: from } : old;
  });
  return { ...game, lies };
}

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
