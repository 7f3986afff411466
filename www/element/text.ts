import { css, html, nothing } from "lit";
import type { Hints } from "../api/index.ts";
import { textOf } from "../api/text.ts";
import { shownTitle } from "../document/document.ts";
import { msg, plural, t } from "../language/index.ts";
import { Draft } from "../views/draft.ts";
import { define, FamilyView, type MenuEntry, property, query, state } from "../views/family.ts";
import { button, problemNote, textArea } from "../views/ui/controls.ts";
import { hintFields } from "./hint-fields.ts";
import { entryForFiles } from "./menu.ts";
import { thumbnail } from "./modes.ts";
import {
  type Dress,
  dressOf,
  type Offer,
  type Outcome,
  type Understanding,
  understand,
  wordProblem,
} from "./understanding.ts";

/** The dialog, empty or with a file that was dropped. */
export function openText(file?: File): MenuEntry {
  return {
    label: msg`Open text or a file`,
    icon: "text",
    dialog: (workspace) => html`<interlock-text .workspace=${workspace} .file=${file}></interlock-text>`,
  };
}

/** How long typing must pause before the text is read. */
const PAUSE_MS = 150;

/** Reads pasted text or a file, and shows how it was understood before it takes the open puzzle's place. */
@define("interlock-text")
export class TextOpener extends FamilyView {
  static override styles = css`
    .understood { display: flex; align-items: start; gap: 0.75em; }
    .thumbnail { width: 40%; max-width: 12em; }
    ul { min-width: 0; margin: 0; padding-left: 1em; font-size: 0.875em; overflow-wrap: anywhere; }
    [role="status"] p { margin-top: 0.75em; }
    .offers { display: grid; gap: 0.5em; }
    .offers button { justify-content: start; text-align: start; white-space: normal; }
    .hints { grid-template-columns: repeat(auto-fit, minmax(min(14em, 100%), 1fr)); }
  `;

  @property({ attribute: false }) file: File | undefined;
  @state() private chosen: File | undefined;
  private readonly draft = new Draft<{ text: string; hints: Hints; dress?: Dress }>(this, "text", {
    text: "",
    hints: {},
  });
  @state() private outcome: Outcome | undefined;
  /** What is shown is of an earlier text. */
  @state() private stale = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  @query("input[type=file]") private picker!: HTMLInputElement;

  private get text(): string {
    return this.chosen ? "" : this.draft.value.text;
  }

  private get hints(): Hints {
    return this.draft.value.hints;
  }

  override firstUpdated(): void {
    if (this.file || this.text) this.take(this.file ?? this.text);
  }

  private take(source: string | File): void {
    this.chosen = typeof source === "string" ? undefined : source;
    if (typeof source === "string") this.draft.set({ text: source });
    if (!this.text) this.draft.set({ hints: {}, dress: undefined });
    this.readSoon();
  }

  private hint(hints: Hints): void {
    this.draft.set({ hints: { ...this.hints, ...hints } });
    this.readSoon();
  }

  private readSoon(): void {
    clearTimeout(this.timer);
    this.stale = true;
    const timer = setTimeout(async () => {
      const source = this.chosen ?? this.text;
      const outcome = source
        ? await understand(source, this.hints, this.draft.value.dress).catch((error: unknown) => ({ error }))
        : undefined;
      if (timer === this.timer) [this.outcome, this.stale] = [outcome, false];
    }, PAUSE_MS);
    this.timer = timer;
  }

  private async showOpenPuzzle(): Promise<void> {
    try {
      this.take(await textOf(this.puzzle, shownTitle(this.document)));
      this.draft.set({ dress: dressOf(this.document) });
    } catch (error) {
      this.outcome = { error };
    }
  }

  override render() {
    const { outcome } = this;
    const { understood, error, offers = [] } = outcome ?? {};
    const pick = () => {
      const files = [...(this.picker.files ?? [])];
      const entry = entryForFiles(files);
      if (entry) this.workspace.choose(entry);
      else this.take(files[0] ?? this.text);
      this.picker.value = "";
    };
    const open = () => {
      const refused = this.workspace.library?.add(understood?.all ?? []);
      if (refused) {
        const error = new Error(t`The browser would not store ${plural(refused, "puzzle")} of this file.`);
        this.outcome = { error, understood: understood && { ...understood, all: [] } };
        return;
      }
      if (!this.chosen) this.draft.clear();
      if (understood) this.workspace.open(understood.document, understood.mode ?? "solve", understood.solution);
    };
    // As text, it would open with Solve.
    const isForPupils = this.document.hints === false;
    const placeholder = `${t`+heart -club -spade +diamond`}\n${t`-heart +club +spade -club`}\n…`;
    return html`<div class="stack">
      ${textArea(t`Paste pieces, a sliding grid or dominoes`, this.text, (text) => this.take(text), { rows: 5, placeholder })}
      <div class="actions">
        ${button(t`Choose a file`, () => this.picker.click(), { icon: "folder" })}
        ${this.text || isForPupils ? nothing : button(t`Edit the open puzzle`, () => this.showOpenPuzzle(), { icon: "edit" })}
        <input type="file" aria-label=${t`File`} hidden @change=${pick} />
      </div>
      ${this.chosen ? html`<p class="note">${t`From the file “${this.chosen.name}”:`}</p>` : nothing}
      ${problemNote(error ? wordProblem(error) : undefined)}
      <div role="status">
        ${understood ? this.renderUnderstanding(understood) : nothing}
        ${understood && offers.length > 0 ? html`<p>${t`Read like this, it has no solution. It has one if you mean:`}</p>` : nothing}
      </div>
      ${offers.length > 0 ? this.renderOffers(offers) : nothing}
      ${outcome ? hintFields(outcome, this.hints, (hints) => this.hint(hints)) : nothing}
      <div class="foot">${button(t`Open`, open, { kind: "primary", disabled: !understood || this.stale })}</div>
    </div>`;
  }

  private renderUnderstanding({ document, remarks, all = [] }: Understanding) {
    const added =
      this.workspace.library && all.length > 0
        ? [t`This file brings ${plural(all.length, "puzzle")} to My puzzles.`]
        : [];
    return html`<div class="understood">
      ${thumbnail(document)}
      <ul>${[...remarks, ...added].map((remark) => html`<li>${remark}</li>`)}</ul>
    </div>`;
  }

  private renderOffers(offers: readonly Offer[]) {
    return html`<div class="offers" role="group" aria-label=${t`Other readings`}>
      ${offers.map(({ words, hints }) => button(words, () => this.hint(hints)))}
    </div>`;
  }
}
