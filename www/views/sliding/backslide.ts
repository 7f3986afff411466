/** New Scientist's Enigma 1444: which boards can be slid into reverse order? */

import { html } from "lit";
import type { Sliding } from "../../api/index.ts";
import { newDocument } from "../../document/document.ts";
import { button } from "../ui/buttons.ts";
import { formatCount } from "../ui/wording.ts";
import { mendingSwap } from "./answer.ts";
import { ordered, reversed, type SlidingDocument } from "./model.ts";

export const BACKSLIDE = "backslide";
const LISTED = 10;
const QUARTER_HOUR_SECONDS = 900;

let boards: Sliding[] | undefined;

/** The first that meet the riddle's terms, by rows + columns and then by rows. */
function reversibleBoards(): Sliding[] {
  const found: Sliding[] = [];
  for (let around = 6; found.length < LISTED; around++) {
    for (let rows = 3; rows <= around / 2; rows++) {
      const cells = rows * (around - rows);
      const sum = (cells * (cells - 1)) / 2;
      const board: Sliding = {
        kind: "sliding",
        rows,
        cols: around - rows,
        tiles: ordered(cells),
        goal: reversed(cells),
      };
      if (sum % 2 !== 0 && sum % 3 !== 0 && !mendingSwap(board)) found.push(board);
    }
  }
  return found.slice(0, LISTED);
}

export function backslide(index = 0): SlidingDocument {
  boards ??= reversibleBoards();
  const credit = "Enigma 1444, New Scientist 2605 (2007); solved by Jim Randell on Enigmatic Code (2013).";
  return newDocument({ title: "Backslide", credit, preset: BACKSLIDE, puzzle: boards[index] as Sliding });
}

/** `moves` is the length of a solution from the start, once there is one. */
export function renderRiddle(shown: Sliding, moves: number | undefined, open: (document: SlidingDocument) => void) {
  boards ??= reversibleBoards();
  const pace = moves
    ? `${formatCount(moves)} moves in a quarter of an hour is ${(moves / QUARTER_HOUR_SECONDS).toFixed(1)} moves a second.`
    : "Solve one to see how many moves a second a quarter of an hour would need.";
  const choice = ({ rows, cols }: Sliding, index: number) =>
    button(`${rows}×${cols}`, () => open(backslide(index)), { pressed: rows === shown.rows && cols === shown.cols });
  return html`<section class="card stack riddle" aria-label="The riddle">
    <p>
      A sliding puzzle has more than two tiles along each side, and its numbers add up to a total that neither 2 nor 3
      divides. Its tiles were slid into reverse order, by hand, in under a quarter of an hour. How many tiles has it?
    </p>
    <div class="field">
      <span>The first ten such boards that can be reversed</span>
      <div class="boards">${boards.map(choice)}</div>
    </div>
    <p class="note" aria-live="polite">${pace}</p>
  </section>`;
}
