import { html, type TemplateResult } from "lit";
import { t } from "../language/index.ts";
import { Draft } from "./draft.ts";
import type { FamilyView } from "./family.ts";
import { button, problemNote, textArea } from "./ui/controls.ts";
import { wordError } from "./ui/wording.ts";

/** A part of the puzzle that is typed in its settings. It takes effect as soon as it can be read. */
export class Typed {
  private readonly draft: Draft<{ text?: string; problem?: string }>;

  constructor(
    private readonly host: FamilyView,
    name: string,
    /** That part as text, as the puzzle has it. What was typed is dropped when this changes in another way. */
    private readonly written: () => string,
    /** Makes the edit, and gives the part as it is then written. It throws if the text cannot be read. */
    private readonly read: (text: string) => Promise<string>,
  ) {
    this.draft = new Draft(host, name, {}, written);
  }

  private async type(text: string): Promise<void> {
    this.draft.set({ text });
    try {
      this.draft.set({ text, problem: undefined }, await this.read(text));
    } catch (error) {
      this.draft.set({ problem: wordError(error) });
      // The foot has grown, perhaps over the field.
      await this.host.updateComplete;
      this.host.shadowRoot?.activeElement?.scrollIntoView({ block: "nearest" });
    }
  }

  renderField(label: string, options: Parameters<typeof textArea>[3]): TemplateResult {
    return textArea(label, this.draft.value.text ?? this.written(), (text) => this.type(text), options);
  }

  /** A problem stands by Done, which waits for it, so that nobody leaves with the old puzzle unawares. */
  renderFoot(): TemplateResult {
    const { problem } = this.draft.value;
    return html`<div class="foot">
      ${problemNote(problem)}
      ${problem ? button(t`Drop what I typed`, () => this.draft.clear()) : button(t`Done`, () => this.host.dispatchEvent(new Event("done")), { kind: "primary" })}
    </div>`;
  }
}
