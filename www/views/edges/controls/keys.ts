import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { t } from "../../../language/index.ts";
import { choiceField } from "../../ui/controls.ts";
import type { Legend } from "../draw/legend.ts";
import { labelDrawing } from "../draw/piece.ts";
import { BLANK } from "../model/puzzle.ts";

/** Beyond this, a list is easier to search than a wall of keys. */
const MOST_KEYS = 64;
/** For more pictures than this, the columns are too narrow for names. */
const MOST_NAMED = 6;

export const keyStyles = css`
  .keys { display: grid; grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr)); gap: 0.3em; align-content: start; }
  .keys > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: inherit; align-content: end; max-width: 5.5em; }
  .keys b { font-size: 0.6875em; font-weight: 600; text-align: center; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .keys button { padding: 0; overflow: hidden; border-radius: calc(var(--radius) * 0.7); background: var(--mat); }
  .keys button > svg { width: 100%; height: 100%; forced-color-adjust: none; }
`;

/** One key for each label, with a symbol's two halves one above the other. */
export function labelKeys(legend: Legend, current: string | undefined, press: (label: string) => void): TemplateResult {
  const { labels } = legend;
  if (labels.length > MOST_KEYS) {
    const choices = [BLANK, ...labels].map((label) => [label, legend.name(label)] as const);
    return choiceField(t`Symbol`, current ?? BLANK, choices, press);
  }
  const key = (label: string) => html`<button
    type="button"
    aria-label=${legend.name(label)}
    title=${legend.name(label)}
    aria-pressed=${current === undefined ? nothing : label === current}
    @click=${() => press(label)}
  >${guard([legend, label], () => labelDrawing(legend, label))}</button>`;
  const isNamed = legend.unexplained.length > 0 && legend.symbols.length <= MOST_NAMED;
  const name = (id: string) => (isNamed ? html`<b aria-hidden="true">${legend.half(id)?.short}</b>` : nothing);
  return html`<div class="keys" role="group" aria-label=${t`Symbols`}>
    ${legend.symbols.map((symbol) => html`<div>${name(symbol.id)}${legend.labelsOf(symbol).map(key)}</div>`)}
  </div>`;
}
