import { css, html, type TemplateResult } from "lit";
import { Draft } from "./draft.ts";
import { define, FamilyView, property, type Workspace } from "./family.ts";
import { segments } from "./ui/controls.ts";

type Tab = readonly [label: string, content: TemplateResult];

/** The parts of one dialog, of which the one that was chosen last is shown. */
export function tabs(workspace: Workspace, label: string, parts: readonly Tab[]): TemplateResult {
  return html`<interlock-tabs .workspace=${workspace} .label=${label} .parts=${parts}></interlock-tabs>`;
}

@define("interlock-tabs")
export class Tabs extends FamilyView {
  static override styles =
    css`.stack > .segments:first-child { flex-wrap: nowrap; } .segments button { min-width: min-content; }`;

  @property({ attribute: false }) label = "";
  @property({ attribute: false }) parts: readonly Tab[] = [];
  private readonly chosen = new Draft<Record<string, number>>(this, "tabs", {});

  override render() {
    const { label, parts, chosen } = this;
    const index = Math.min(chosen.value[label] ?? 0, parts.length - 1);
    const choices = parts.map(([label], index) => [index, label] as const);
    return html`<div class="stack">
      ${segments(label, index, choices, (index) => chosen.set({ [label]: index }))} ${parts[index]?.[1]}
    </div>`;
  }
}
