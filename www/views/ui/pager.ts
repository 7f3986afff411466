import { html, nothing } from "lit";
import { marked, t } from "../../language/index.ts";
import { iconButton, numberInput } from "./controls.ts";
import { renderMarked } from "./status.ts";
import { formatCount } from "./wording.ts";

/** "‹ Solution 3 of 43 ›", going round at the ends. `index` counts from 0. One item needs no pager. */
export function pager(index: number, total: number, go: (index: number) => void) {
  if (total < 2) return nothing;
  const field = numberInput(t`Solution number`, index + 1, { min: 1, max: total }, (number) => go(number - 1));
  return html`<div class="pager" role="group" aria-label=${t`Solution ${index + 1} of ${total}`}>
    ${iconButton(t`Previous solution`, "previous", () => go((index + total - 1) % total))}
    <span>${renderMarked(marked`Solution ${field} of ${formatCount(total)}`)}</span>
    ${iconButton(t`Next solution`, "next", () => go((index + 1) % total))}
  </div>`;
}
