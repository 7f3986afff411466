/** Dominoes in rows, each a button. */

import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { arrowOf } from "../ui/keyboard.ts";
import { dominoDrawing } from "./drawing.ts";
import { type Domino, nameOf } from "./model.ts";

export const rackStyles = css`
  .rack { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.2em, 1fr)); gap: 0 0.2em; max-height: 12em; margin: -5px; padding: 5px; overflow-y: auto; }
  .rack button { padding: 0.15em; border-color: transparent; border-radius: calc(var(--radius) * 0.6); background: none; }
  .rack svg { width: 100%; forced-color-adjust: none; }
`;

export interface RackButton {
  readonly domino: Domino;
  readonly act: () => void;
  readonly pressed?: boolean;
  /** Another then takes its place, which the second half of a double tap is not meant for. */
  readonly removes?: boolean;
}

/** Arrow keys move along a rack, so that a long one is a single tab stop. */
function rove(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const [down, across] = arrowOf(event) ?? [0, 0];
  const to = [from.previousElementSibling, null, from.nextElementSibling][1 + down + across];
  if (!(to instanceof HTMLElement)) return;
  event.preventDefault();
  to.focus();
}

/** `describe` makes each button's name of its domino's: "Add 6-3". */
export function rack(
  label: string,
  describe: (name: string) => string,
  buttons: readonly RackButton[],
): TemplateResult {
  return html`<div class="rack" role="group" aria-label=${label} @keydown=${rove}>
    ${buttons.map(
      ({ domino, act, pressed, removes }, index) => html`<button
        type="button"
        tabindex=${index === 0 ? 0 : -1}
        aria-label=${describe(nameOf(domino))}
        aria-pressed=${pressed ?? nothing}
        @click=${({ detail }: MouseEvent) => (removes && detail > 1) || act()}
      >${guard(domino, () => dominoDrawing(domino))}</button>`,
    )}
  </div>`;
}
