import { html, nothing, type TemplateResult } from "lit";
import type { Message } from "#engine";
import { type marked, t } from "../../language/index.ts";
import { button, iconButton } from "./controls.ts";
import { type LabelNames, wordFact } from "./wording.ts";

export interface Status {
  /** The result in a few words, such as "43 solutions". */
  headline?: string;
  detail?: string;
}

/**
 * Where a view announces its results. Draw it always and in the same place, even when empty:
 * screen readers speak only the changes to a region that was already there.
 */
export function statusRegion({ headline, detail }: Status): TemplateResult {
  return html`<p class="status" role="status">
    ${headline ? html`<strong>${headline}</strong>` : nothing} ${detail ? html`<span>${detail}</span>` : nothing}
  </p>`;
}

/** For a puzzle that the solver refuses. */
export function refusal(detail: string): Status {
  return { headline: t`This cannot be solved as it is`, detail };
}

/** For a puzzle that is proved impossible, with the `fact` of the search that proved it. */
export function noSolution(fact: Message | undefined, names?: LabelNames): Status {
  return { headline: t`No solution`, detail: fact && wordFact(fact, names) };
}

/** Says what an act has removed, and offers to put that back. */
export function lossNote(what: string, putBack: () => void, dismiss?: () => void): TemplateResult {
  return html`<div class="loss">
    <p role="alert">${what}</p>
    ${button(t`Put it back`, putBack)} ${dismiss ? iconButton(t`Dismiss`, "close", dismiss, { kind: "quiet" }) : nothing}
  </div>`;
}

export function renderMarked(stretches: ReturnType<typeof marked>): unknown[] {
  return stretches.map(({ isBold, parts }) => (isBold ? html`<b>${parts}</b>` : parts));
}
