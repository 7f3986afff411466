import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { LONGEST_TITLE, titleOf } from "../document/document.ts";
import { type Arrival, arrivalOf } from "../document/keeper.ts";
import { type Entry, type Library, type Saved, writeSaved } from "../document/library.ts";
import { Unreadable } from "../document/shape.ts";
import type { MenuEntry } from "../views/family.ts";
import { FamilyView } from "../views/family-view.ts";
import { button, iconButton } from "../views/ui/buttons.ts";
import { define } from "../views/ui/define.ts";
import { textField } from "../views/ui/fields.ts";
import { saveFile } from "../views/ui/save-file.ts";
import { statusRegion } from "../views/ui/status.ts";
import { thumbnail } from "./thumbnail.ts";

const AT_FIRST = 12;

export function savedPuzzles(library: Library, resume: (arrival: Arrival) => void): MenuEntry {
  return {
    label: "My puzzles",
    icon: "folder",
    dialog: (workspace) =>
      html`<interlock-saved .workspace=${workspace} .library=${library} .resume=${resume}></interlock-saved>`,
  };
}

export function savingTrouble({ trouble }: Library) {
  if (!trouble) return nothing;
  const why = trouble === "full" ? "the browser’s storage is full" : "the browser allows no storage here";
  return html`<p class="note problem" role="alert">Not saving: ${why}. To keep this puzzle, copy its link from Share.</p>`;
}

/** Keeps the open puzzle under a name, and lists all that is saved. */
@define("interlock-saved")
export class SavedPuzzles extends FamilyView {
  static override styles = [
    FamilyView.styles,
    css`
      .row { align-items: end; }
      h3 { color: var(--muted); font: 600 0.875em var(--font); }
      ul { display: grid; gap: 0.25em; margin: 0; padding: 0; }
      li { display: flex; align-items: center; min-width: 0; }
      li > :first-child { flex: 1; min-width: 0; }
      .open { justify-content: start; padding: 0.2em; text-align: start; overflow-wrap: anywhere; }
      .open .note { display: block; font-weight: 400; }
      .thumbnail { width: 3.5em; padding: 0.15em; }
    `,
  ];

  @property({ attribute: false }) library!: Library;
  @property({ attribute: false }) resume!: (arrival: Arrival) => void;
  @state() private entries: Entry[] = [];
  @state() private shown = AT_FIRST;
  @state() private news = "";
  @state() private deleted: Entry | undefined;

  override willUpdate(): void {
    if (!this.hasUpdated) this.entries = this.library.list();
  }

  private report(news: string, deleted?: Entry): void {
    [this.entries, this.news, this.deleted] = [this.library.list(), news, deleted];
  }

  private keep(): void {
    const { document, mode } = this.workspace;
    const slot = this.library.put(writeSaved({ document, mode, kept: true }));
    this.report(slot ? `“${titleOf(document)}” is kept.` : "");
  }

  private async delete(entry: Entry): Promise<void> {
    this.library.remove(entry);
    this.report("Deleted.", entry);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".news button")?.focus();
  }

  override render() {
    const { deleted, entries } = this;
    const group = (kept: boolean) =>
      entries.filter(({ saved }) => !(saved instanceof Unreadable) && saved.kept === kept);
    const putBack = (entry: Entry) => this.library.put(entry.text, entry) && this.report("It is back.");
    return html`<div class="stack">
      <div class="row">
        ${textField("Name of the open puzzle", this.document.title, (title) => this.change({ title }, "title"), { maxLength: LONGEST_TITLE })}
        ${button("Keep", () => this.keep(), { kind: "primary" })}
      </div>
      ${savingTrouble(this.library)}
      <div class="row news">
        ${statusRegion({ detail: this.news || "Your work is saved in this browser as you go. A kept puzzle stays as it is now." })}
        ${deleted ? button("Put it back", () => putBack(deleted), { icon: "undo" }) : nothing}
      </div>
      ${this.renderGroup("Kept", group(true))} ${this.renderGroup("Recent work", group(false))}
      ${this.renderGroup(
        "Cannot be read",
        entries.filter(({ saved }) => saved instanceof Unreadable),
      )}
    </div>`;
  }

  private renderGroup(heading: string, entries: Entry[]) {
    if (entries.length === 0) return nothing;
    return html`<h3>${heading}</h3>
      <ul aria-label=${heading}>${entries.slice(0, this.shown).map((entry) => this.renderEntry(entry))}</ul>
      ${entries.length > this.shown ? button("Show more", () => (this.shown *= 2), { kind: "quiet" }) : nothing}`;
  }

  private renderEntry(entry: Entry) {
    const { saved, text } = entry;
    const title = saved instanceof Unreadable ? "unreadable puzzle" : titleOf(saved.document);
    return html`<li>
      ${saved instanceof Unreadable ? html`<p class="note">${saved.message}</p>` : this.renderOpener(entry, saved)}
      ${iconButton(`Save ${title} as a file`, "save", () => saveFile(title, "json", text), { kind: "quiet" })}
      ${iconButton(`Delete ${title}`, "close", () => this.delete(entry), { kind: "quiet" })}
    </li>`;
  }

  private renderOpener(entry: Entry, saved: Saved) {
    const { document, savedAt } = saved;
    const when = new Date(savedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    // The open puzzle may have been renamed since the list was read.
    const open = () => this.resume(arrivalOf(this.library.find(entry.key) ?? entry) ?? { ...saved, opening: {} });
    return html`<button type="button" class="quiet open" @click=${open}>
      ${thumbnail(document, entry.text)}
      <span>${titleOf(document)} <span class="note">${when}</span></span>
    </button>`;
  }
}
