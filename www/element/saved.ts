import { css, html, nothing, type PropertyValues } from "lit";
import { LONGEST_TITLE, shownTitle, titleOf } from "../document/document.ts";
import { byNewest, type Entry, type Library, writeSaved } from "../document/library.ts";
import { namesOf, titleIn } from "../document/names.ts";
import { type Arrival, arrivalOf } from "../document/persistence.ts";
import { writeSavedFile } from "../document/saved-file.ts";
import { Unreadable } from "../document/shape.ts";
import { language, t, translated } from "../language/index.ts";
import { define, FamilyView, property, state } from "../views/family.ts";
import { button, iconButton, textField } from "../views/ui/controls.ts";
import { saveFile } from "../views/ui/save-file.ts";
import { lossNote, statusRegion } from "../views/ui/status.ts";
import { thumbnail } from "./modes.ts";

const AT_FIRST = 12;

/** Keeps the open puzzle under a name, and lists all that is saved. */
@define("interlock-saved")
export class SavedPuzzles extends FamilyView {
  static override styles = css`
    .row { align-items: end; }
    h3 { color: var(--muted); font: 600 0.875em var(--font); }
    ul { display: grid; gap: 0.25em; margin: 0; padding: 0; }
    li { display: flex; align-items: center; min-width: 0; min-height: 4em; }
    li > :first-child { flex: 1; min-width: 0; }
    /* Clear of where Delete was, so that a double tap does no more than one. */
    .loss { padding-right: var(--target); }
    .open { justify-content: start; padding: 0.2em; text-align: start; overflow-wrap: anywhere; }
    .open .note { display: block; font-weight: 400; }
    .thumbnail { width: 3.5em; padding: 0.15em; }
  `;

  @property({ attribute: false }) library!: Library;
  @property({ attribute: false }) resume!: (arrival: Arrival) => void;
  @property({ type: Boolean }) isUnsaved = false;
  @state() private entries: Entry[] = [];
  /** Each keeps its place in the list, from where it can be put back. */
  @state() private deleted: Entry[] = [];
  @state() private shown = AT_FIRST;
  @state() private news = "";
  /** The browser has promised not to clear its storage. */
  @state() private isLasting = true;

  private readonly refresh = () => (this.entries = this.library.list());

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("storage", this.refresh);
    void this.ask("persisted");
  }

  private async ask(question: "persist" | "persisted"): Promise<void> {
    // An address that is not secure has no `storage`.
    this.isLasting = !!(await navigator.storage?.[question]().catch(() => false));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.refresh);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("workspace")) this.refresh();
  }

  /** Acts on what is stored now, which another tab may have changed a moment ago. */
  private withStored({ key }: Entry, act: (entry: Entry) => void): () => void {
    return () => {
      const entry = this.library.find(key);
      if (entry) act(entry);
      this.refresh();
    };
  }

  private keep(): void {
    const { document, mode } = this.workspace;
    const text = JSON.stringify([document, mode]);
    const isSame = ({ saved }: Entry) =>
      !(saved instanceof Unreadable) && saved.kept && JSON.stringify([saved.document, saved.mode]) === text;
    const isKept = this.refresh().some(isSame) || this.library.put(writeSaved({ document, mode, kept: true }));
    this.news = isKept ? t`“${titleOf(document)}” is kept.` : t`The browser would not store it.`;
    void this.ask("persist");
    this.refresh();
  }

  private delete(entry: Entry): void {
    this.library.remove(entry);
    [this.deleted, this.news] = [[...this.deleted, entry], ""];
  }

  private putBack(entry: Entry): void {
    if (this.library.put(entry.text, entry)) this.deleted = this.deleted.filter((other) => other !== entry);
    this.refresh();
  }

  override render() {
    const entries = [...this.entries, ...this.deleted].sort(byNewest);
    const group = (kept: boolean | undefined) =>
      entries.filter(({ saved }) => (saved instanceof Unreadable ? undefined : saved.kept) === kept);
    const onKey = ({ key, target, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && target instanceof HTMLInputElement && this.keep();
    return html`<div class="stack">
      <div class="row" @keydown=${onKey}>
        ${textField(t`Name of the open puzzle`, shownTitle(this.document), (title) => this.change({ title }, "title"), { maxLength: LONGEST_TITLE })}
        ${button(t`Keep`, () => this.keep(), { kind: "primary" })}
      </div>
      ${this.isUnsaved ? nothing : html`<p class="note">${t`Your work is saved in this browser as you go. A kept puzzle stays as it is now.`}</p>`}
      ${statusRegion({ detail: this.news })} ${this.isLasting ? nothing : this.renderBackup()}
      ${this.renderGroup(t`Kept`, group(true))} ${this.renderGroup(t`Recent work`, group(false))}
      ${this.renderGroup(t`Cannot be read`, group(undefined))}
    </div>`;
  }

  private renderBackup() {
    const save = async () => {
      const [newest, all] = [this.library.newest(() => true), this.refresh().map(({ text }) => text)];
      if (newest) saveFile(t`My puzzles`, "json", await writeSavedFile(newest.text, all));
    };
    if (this.entries.every(({ saved }) => saved instanceof Unreadable)) return nothing;
    return html`<div class="card offer">
      <p class="note">${t`This browser may clear what it has saved, as Safari does after a week without a visit. A file lasts.`}</p>
      ${button(t`Save all as one file`, save, { icon: "save" })}
    </div>`;
  }

  private renderGroup(heading: string, group: Entry[]) {
    if (group.length === 0) return nothing;
    const names = namesOf(group);
    return html`<h3>${heading}</h3>
      <ul aria-label=${heading}>${group.slice(0, this.shown).map((entry) => html`<li>${this.renderEntry(entry, names.get(entry) ?? "")}</li>`)}</ul>
      ${group.length > this.shown ? button(t`Show more`, () => (this.shown *= 2), { kind: "quiet" }) : nothing}`;
  }

  private renderEntry(entry: Entry, name: string) {
    if (this.deleted.includes(entry)) return lossNote(t`Deleted “${name}”.`, () => this.putBack(entry));
    const save = this.withStored(entry, async (stored) =>
      saveFile(titleIn(stored), "json", await writeSavedFile(stored.text)),
    );
    const remove = this.withStored(entry, (stored) => this.delete(stored));
    return html`${this.renderOpener(entry, name)}
      ${iconButton(t`Save ${name} as a file`, "save", save, { kind: "quiet" })}
      ${iconButton(t`Delete ${name}`, "close", remove, { kind: "quiet" })}`;
  }

  private renderOpener(entry: Entry, name: string) {
    const { saved } = entry;
    if (saved instanceof Unreadable) return html`<p class="note">${translated(saved.message)}</p>`;
    const when = new Date(saved.savedAt).toLocaleString(language().tag, { dateStyle: "medium", timeStyle: "short" });
    const open = this.withStored(entry, (stored) => {
      const arrival = arrivalOf(stored);
      if (arrival) this.resume(arrival);
    });
    return html`<button type="button" class="quiet open" @click=${open}>
      ${thumbnail(saved.document, entry.text)}
      <span>${name} <span class="note">${when}</span></span>
    </button>`;
  }
}
