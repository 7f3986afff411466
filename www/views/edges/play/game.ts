/** Where a player has put the pieces. It is the document's `play`, so it is undone and saved with the rest. */

import type { Placed } from "../../../api/index.ts";
import { layoutOf } from "../model/geometry/layout.ts";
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
export function gameOf({ puzzle, play }: EdgesDocument): Game {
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
