import { html, type TemplateResult } from "lit";
import "../../ui/dialog.ts";
import type { Wish } from "./hints.ts";

/** From the least given away to the most. */
const WISHES: readonly (readonly [wish: Wish, label: string, note: string])[] = [
  ["solvable", "Is this still solvable?", "Only a yes or a no."],
  ["centre", "Place the centre piece", "A start, and nothing more."],
  ["next", "Place one piece", "One that goes with what you have laid."],
  ["rest", "Solve the rest", "Your pieces stay where they are."],
];

/** Asks which hint is wanted, and answers with nothing if it is dismissed. */
export function wishDialog(withheld: readonly Wish[], answer: (wish?: Wish) => void): TemplateResult {
  return html`<interlock-dialog heading="Hint" @close=${() => answer()}>
    <div class="stack wishes">
      ${WISHES.filter(([wish]) => !withheld.includes(wish)).map(
        ([wish, label, note]) =>
          html`<button type="button" @click=${() => answer(wish)}>${label} <span class="note">${note}</span></button>`,
      )}
    </div>
  </interlock-dialog>`;
}
