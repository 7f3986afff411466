import { html, nothing } from "lit";
import { iconButton } from "./buttons.ts";
import { numberInput } from "./fields.ts";
import { formatCount } from "./wording.ts";

/** "‹ Solution 3 of 43 ›", going round at the ends. `index` counts from 0. One item needs no pager. */
export function pager(noun: string, index: number, total: number, go: (index: number) => void) {
  if (total < 2) return nothing;
  const lower = noun.toLowerCase();
  return html`<div class="pager" role="group" aria-label="${noun} ${index + 1} of ${total}">
    ${iconButton(`Previous ${lower}`, "previous", () => go((index + total - 1) % total))}
    <span>
      ${noun} ${numberInput(`${noun} number`, index + 1, { min: 1, max: total }, (number) => go(number - 1))}
      of ${formatCount(total)}
    </span>
    ${iconButton(`Next ${lower}`, "next", () => go((index + 1) % total))}
  </div>`;
}
