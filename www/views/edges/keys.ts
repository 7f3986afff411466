import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { choiceField } from "../ui/fields.ts";
import type { Legend } from "./legend.ts";
import { BLANK } from "./model.ts";
import { labelPicture } from "./piece.ts";

/** Beyond this, a list is easier to search than a wall of keys. */
const MOST_KEYS = 64;

export const keyStyles = css`
  .keys { display: grid; grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr)); gap: 0.3em; align-content: start; }
  .keys > div { display: grid; gap: inherit; align-content: start; max-width: 5.5em; }
  .keys button { padding: 0; overflow: hidden; border-radius: calc(var(--radius) * 0.7); background: var(--mat); }
  .keys button > svg { width: 100%; height: 100%; forced-color-adjust: none; }
`;

/** One key for each label, with a symbol's two halves one above the other. */
export function labelKeys(legend: Legend, current: string | undefined, press: (label: string) => void): TemplateResult {
  const { labels } = legend;
  if (labels.length > MOST_KEYS) {
    const choices = [BLANK, ...labels].map((label) => [label, legend.name(label)] as const);
    return choiceField("Symbol", current ?? BLANK, choices, press);
  }
  const key = (label: string) => html`<button
    type="button"
    aria-label=${legend.name(label)}
    title=${legend.name(label)}
    aria-pressed=${current === undefined ? nothing : label === current}
    @click=${() => press(label)}
  >${guard([legend, label], () => labelPicture(legend, label))}</button>`;
  return html`<div class="keys" role="group" aria-label="Symbols">
    ${legend.symbols.map((symbol) => html`<div>${legend.labelsOf(symbol).map(key)}</div>`)}
  </div>`;
}
