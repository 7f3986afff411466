import { html, type TemplateResult } from "lit";
import "../../ui/dialog.ts";
import type { HintKind } from "./hints.ts";

/** From the least given away to the most. */
const HINT_KINDS: readonly (readonly [kind: HintKind, label: string, note: string])[] = [
  ["solvable", "Is this still solvable?", "Only a yes or a no."],
  ["centre", "Place the centre piece", "A start, and nothing more."],
  ["next", "Place one piece", "One that goes with what you have laid."],
  ["rest", "Solve the rest", "Your pieces stay where they are."],
];

/** Asks which hint is wanted, and answers with nothing if it is dismissed. */
export function hintDialog(withheld: readonly HintKind[], answer: (kind?: HintKind) => void): TemplateResult {
  return html`<interlock-dialog heading="Hint" @close=${() => answer()}>
    <div class="stack hint-kinds">
      ${HINT_KINDS.filter(([kind]) => !withheld.includes(kind)).map(
        ([kind, label, note]) =>
          html`<button type="button" @click=${() => answer(kind)}>${label} <span class="note">${note}</span></button>`,
      )}
    </div>
  </interlock-dialog>`;
}
