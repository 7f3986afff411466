import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { t } from "../../../language/index.ts";
import type { Legend } from "../draw/legend.ts";
import { labelDrawing } from "../draw/piece.ts";

/** More would not be read, and would push the board off a phone's screen. */
const MOST_CAPTIONS = 12;

export const captionStyles = css`
  .captions { display: flex; flex-wrap: wrap; gap: 0.3em 0.9em; margin: 0; padding: 0; list-style: none; font-size: 0.875em; }
  .captions li { display: flex; align-items: center; gap: 0.35em; min-width: 0; overflow-wrap: anywhere; }
  .captions .swatch { width: 1.7em; }
`;

/** Which drawing stands for which of the person's pictures: by default, those whose drawing does not say. */
export function captions(legend: Legend, symbols = legend.unexplained) {
  if (symbols.length === 0 || symbols.length > MOST_CAPTIONS) return nothing;
  const caption = (labels: string[]) =>
    html`<li><span class="swatch" aria-hidden="true">${labels.map((label) => labelDrawing(legend, label))}</span>${legend.half(labels[0])?.name}</li>`;
  return html`<ul class="captions" aria-label=${t`Legend`}>
    ${guard([legend], () => symbols.map((symbol) => caption(legend.labelsOf(symbol))))}
  </ul>`;
}
