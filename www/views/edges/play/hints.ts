/** Hints that spoil little. They follow one solution until the player's moves rule it out. */

import { html, type TemplateResult } from "lit";
import type { Guidance } from "#engine";
import { withEngine } from "../../../api/engine.ts";
import { type EdgesSolution, solve } from "../../../api/index.ts";
import { msg, t, translated } from "../../../language/index.ts";
import type { SearchHooks } from "../../ui/search.ts";
import type { Status } from "../../ui/status.ts";
import { sentences } from "../../ui/wording.ts";
import { type Cell, centreOf, type Layout, layoutOf, mentionOfCell, nameOfCell } from "../model/geometry/layout.ts";
import { describePlaced, type EdgePuzzle } from "../model/puzzle.ts";
import { cellsOf, type Game, withLie } from "./game.ts";
import "../../ui/dialog.ts";

export type HintKind = "solvable" | "next" | "centre" | "rest";

export interface Hint {
  /** In the language that is being spoken when it is called. */
  words(): Status;
  /** The game after the hint, if that has moved a piece. */
  readonly game?: Game;
  /** The cell that the hint speaks of. */
  readonly cell?: number;
}

const followed = new WeakMap<EdgePuzzle, EdgesSolution>();

/** A solution that keeps the laid pieces if there is one, else the one followed so far. None if the puzzle has none. */
async function findGuidance(puzzle: EdgePuzzle, game: Game, options: SearchHooks): Promise<Guidance | undefined> {
  const cells = cellsOf(puzzle, game);
  const follow = (solution: EdgesSolution) => withEngine((engine) => engine.guide(puzzle, cells, solution));
  const known = followed.get(puzzle);
  const guidance = known && (await follow(known));
  if (guidance?.astray.length === 0) return guidance;

  const fixed = cells.flatMap((placed, cell) => (placed ? [{ ...placed, cell }] : []));
  const first = async (puzzle: EdgePuzzle) => (await solve(puzzle, options)).solutions[0];
  const solution = (await first({ ...puzzle, fixed })) ?? known ?? (await first(puzzle));
  return solution && follow(solution);
}

/** As a friend would say it, with the card in hand. */
function whereItGoes(layout: Layout, cell: number): string {
  const { cells } = layout;
  const { centre, across, numbers } = cells[cell] as Cell;
  const fromMiddle = (axis: 0 | 1) => centre[axis] - cells.reduce((sum, it) => sum + it.centre[axis], 0) / cells.length;
  const [isLeft, isTop] = [fromMiddle(0) < 0, fromMiddle(1) < 0];
  if (Math.hypot(fromMiddle(0), fromMiddle(1)) < 10) return t`This one goes in the middle`;
  const isCorner = numbers.isColumn && across.filter((met) => met).length === 2 && cells.at(-1)?.row !== cells[0]?.row;
  if (!isCorner) return t`This one goes in ${mentionOfCell(layout, cell)}`;
  if (isTop) return isLeft ? t`This one goes top left` : t`This one goes top right`;
  return isLeft ? t`This one goes bottom left` : t`This one goes bottom right`;
}

export async function findHint(kind: HintKind, puzzle: EdgePuzzle, game: Game, options: SearchHooks): Promise<Hint> {
  const guidance = await findGuidance(puzzle, game, options);
  if (!guidance)
    return {
      words: () => ({ headline: t`No solution`, detail: t`This puzzle cannot be solved, however the pieces lie.` }),
    };
  const { cells, astray, next } = guidance;
  followed.set(puzzle, { cells });
  const [layout, laid] = [layoutOf(puzzle), cellsOf(puzzle, game)];
  const hints = game.hints + 1;

  if (kind === "centre") return place(centreOf(layout));
  if (kind === "solvable") {
    const words = () =>
      astray.length === 0
        ? { headline: t`Still solvable`, detail: t`Every piece on the board can stay as it is.` }
        : { headline: t`Not solvable from here`, detail: t`At least one piece on the board has to move or turn.` };
    return { words };
  }
  const [wrong] = astray;
  if (wrong !== undefined) {
    const piece = (laid[wrong]?.piece ?? 0) + 1;
    const detail = () => sentences(t`Take back piece ${piece} first.`, astray.length > 1 && t`It is not the only one.`);
    return { words: () => ({ headline: t`Not solvable from here`, detail: detail() }), cell: wrong };
  }
  if (kind === "next") return place(next ?? -1);
  const lies = [...game.lies];
  for (const [cell, placed] of cells.entries()) lies[placed.piece] = { ...placed, cell };
  const words = () => ({ headline: t`Solved`, detail: t`Your pieces stayed, and the rest were filled in.` });
  return { words, game: { lies, hints } };

  function place(cell: number): Hint {
    const [placed, there] = [cells[cell], laid[cell]];
    if (!placed) return { words: () => ({}) };
    const detail = () => `${nameOfCell(layout, cell)}: ${describePlaced(layout, placed, cell)}.`;
    if (there?.piece === placed.piece && there.turns === placed.turns && there.flipped === placed.flipped)
      return { words: () => ({ headline: t`That one is in place already`, detail: detail() }) };
    const words = () => ({ headline: whereItGoes(layout, cell), detail: detail() });
    return { words, cell, game: { ...withLie(game, { ...placed, cell }), hints } };
  }
}

/** From the least given away to the most. */
const HINT_KINDS: readonly (readonly [kind: HintKind, label: string, note: string])[] = [
  ["solvable", msg`Is this still solvable?`, msg`Only a yes or a no.`],
  ["centre", msg`Place the centre piece`, msg`A start, and nothing more.`],
  ["next", msg`Place one piece`, msg`One that goes with what you have laid.`],
  ["rest", msg`Solve the rest`, msg`Your pieces stay where they are.`],
];

/** Asks which hint is wanted, and answers with nothing if it is dismissed. */
export function hintDialog(withheld: readonly HintKind[], answer: (kind?: HintKind) => void): TemplateResult {
  return html`<interlock-dialog heading=${t`Hint`} @close=${() => answer()}>
    <div class="stack hint-kinds">
      ${HINT_KINDS.filter(([kind]) => !withheld.includes(kind)).map(
        ([kind, label, note]) =>
          html`<button type="button" @click=${() => answer(kind)}>${translated(label)} <span class="note">${translated(note)}</span></button>`,
      )}
    </div>
  </interlock-dialog>`;
}
