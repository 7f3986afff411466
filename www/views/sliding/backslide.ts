/** New Scientist's Enigma 1444: which boards can be slid into reverse order? */

import { html } from "lit";
import type { Sliding } from "../../api/index.ts";
import { t } from "../../language/index.ts";
import { button } from "../ui/controls.ts";
import { formatCount, formatDecimal } from "../ui/wording.ts";
import type { SlidingDocument } from "./model.ts";
import { backslide, reversibleBoards } from "./presets.ts";

const QUARTER_HOUR_SECONDS = 900;

export function renderRiddle() {
  return html`<section class="card riddle" aria-label=${t`The riddle`}>
    ${t`A sliding puzzle has more than two tiles along each side, and its numbers add up to a total that neither 2 nor 3 divides. Its tiles were slid into reverse order, by hand, in under a quarter of an hour. How many tiles has it?`}
  </section>`;
}

/** `moves` is the length of a solution of `shown`. */
export function renderRiddleAnswer(shown: Sliding, moves: number) {
  const [{ rows, cols, tiles }, next] = reversibleBoards() as [Sliding, Sliding];
  const count = tiles.length - 1;
  const pace = formatDecimal(moves / QUARTER_HOUR_SECONDS, 1);
  return html`<section class="card answer" aria-label=${t`The riddle’s answer`}>
    <h3>${t`The answer: ${count} tiles`}</h3>
    <p class="small">
      ${t`They add up to ${formatCount((count * (count + 1)) / 2)}, and ${rows}×${cols} is the smallest such board that can be reversed. The next has ${next.tiles.length - 1} tiles, each with farther to go. For ${shown.tiles.length - 1} tiles, ${formatCount(moves)} moves in a quarter of an hour is ${pace} moves a second.`}
    </p>
  </section>`;
}

export function renderBoards(shown: Sliding, open: (document: SlidingDocument) => void) {
  const choice = ({ rows, cols }: Sliding, index: number) =>
    button(`${rows}×${cols}`, () => open(backslide(index)), { pressed: rows === shown.rows && cols === shown.cols });
  return html`<div class="field">
    <span>${t`The first ten such boards that can be reversed`}</span>
    <div class="boards" role="group" aria-label=${t`Boards`}>${reversibleBoards().map(choice)}</div>
  </div>`;
}
