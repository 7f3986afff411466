/** The boards that use a list exactly, and the choice among them. */

import { css, html, nothing, type TemplateResult } from "lit";
import type { SuitedBoard } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import { plural, t, translated } from "../../../language/index.ts";
import { button } from "../../ui/controls.ts";
import { boardFields, outlineDrawing } from "../controls/board-picker.ts";
import { FIRST_FORM } from "../model/form.ts";
import { type Grid, keyOf, SHAPES } from "../model/geometry/grid.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { seamsOf } from "../model/lesson.ts";

/** A kind of board, which follows the list as it grows; or a board of the teacher's own. Null is the best there is. */
export type BoardChoice = string | Grid | null;

let latest: { pairs: number; boards: SuitedBoard[] } | undefined;

function suitedTo(pairs: number): SuitedBoard[] {
  if (latest?.pairs !== pairs) latest = { pairs, boards: withEngineNow((engine) => engine.suitedBoards(pairs)) };
  return latest.boards;
}

const kindOf = ({ outline, shape }: SuitedBoard) => (outline === "strip" || outline === "loop" ? outline : shape);

function nameOf({ outline, shape }: SuitedBoard): string {
  if (outline === "strip") return t`Follow-me strip`;
  return outline === "loop" ? t`Follow-me loop` : translated(SHAPES[shape].title);
}

export function gridFor(choice: BoardChoice, pairs: number): Grid {
  if (choice && typeof choice === "object") return choice;
  const boards = suitedTo(pairs);
  const { shape, board } = boards.find((board) => kindOf(board) === choice) ?? boards[0] ?? FIRST_FORM;
  return { shape, board };
}

export function choiceOf(grid: Grid, pairs: number): BoardChoice {
  const suited = suitedTo(pairs).find((board) => keyOf(board) === keyOf(grid));
  return suited ? kindOf(suited) : grid;
}

export const boardChoiceStyles = css`
  .boards { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.4em; }
  .boards button { flex-direction: column; justify-content: start; gap: 0.1em; min-width: 0; padding: 0.5em 0.2em 0.4em; font-size: 0.8125em; }
  .boards button > svg { width: 90%; height: 3.4em; margin-bottom: 0.2em; overflow: visible; }
  .boards button > .icon { width: 1.8em; }
  .boards .note { font-weight: 400; }
`;

export function boardChoice(choice: BoardChoice, pairs: number, set: (choice: BoardChoice) => void): TemplateResult {
  const grid = gridFor(choice, pairs);
  const isOwn = grid === choice;
  const offer = (board: SuitedBoard) =>
    html`<button type="button" aria-pressed=${!isOwn && keyOf(board) === keyOf(grid)} @click=${() => set(kindOf(board))}>
      ${outlineDrawing(board)}${nameOf(board)} <span class="note">${t`${plural(layoutOf(board).cells.length, "piece")}`}</span>
    </button>`;
  const own = () => html`${boardFields({ ...FIRST_FORM, ...grid }, ({ shape, board }) => set({ shape, board }))}
    <p class="note">${t`Pairs that this board takes: ${seamsOf(grid)}. In the list: ${pairs}.`}</p>`;
  return html`<div class="boards" role="group" aria-label=${t`Boards that suit the list`}>
      ${suitedTo(pairs).map(offer)} ${button(t`Another board`, () => set(grid), { icon: "edit", pressed: isOwn })}
    </div>
    ${isOwn ? own() : nothing}`;
}
