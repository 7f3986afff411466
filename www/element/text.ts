import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { isPuzzleError } from "../api/errors.ts";
import type { Hints } from "../api/index.ts";
import { ENOUGH_BYTES, read, textOf } from "../api/text.ts";
import type { PuzzleDocument } from "../document/document.ts";
import { readSaved } from "../document/library.ts";
import { fromLink, settingsOf } from "../document/link.ts";
import { documentOfReading } from "../document/reading.ts";
import { Unreadable } from "../document/shape.ts";
import type { MenuEntry } from "../views/family.ts";
import { FamilyView } from "../views/family-view.ts";
import { checkPuzzle, families } from "../views/index.ts";
import { button } from "../views/ui/buttons.ts";
import { define } from "../views/ui/define.ts";
import { choiceField, problemNote, textArea, textField } from "../views/ui/fields.ts";
import { messageOf } from "../views/ui/wording.ts";
import { thumbnail } from "./thumbnail.ts";

/** The dialog, empty or with a file that was dropped. */
export function openText(file?: File): MenuEntry {
  return {
    label: "Open text or a file",
    icon: "text",
    dialog: (workspace) => html`<interlock-text .workspace=${workspace} .file=${file}></interlock-text>`,
  };
}

/** How long typing must pause before the text is read. */
const PAUSE_MS = 150;
const AUTOMATIC = [undefined, "automatic"] as const;

/** Every order of the four sides, with the two ways round first. */
const ORDERS = [...new Set(["TRBL", "RBLT", "BLTR", "LTRB", "TLBR", "TBLR", "LRTB", ...orders([..."TRBL"])])];
const SIDE_WORDS: Record<string, string> = { T: "top", R: "right", B: "bottom", L: "left" };

function orders(sides: string[]): string[] {
  const after = (first: string) => orders(sides.filter((side) => side !== first)).map((rest) => first + rest);
  return sides.length === 0 ? [""] : sides.flatMap(after);
}

const FIELDS = {
  order: "Sides are listed",
  mates: "What mates",
  kind: "Kind",
  rows: "Rows",
  border: "Label of the frame",
};

/** The reader speaks of hints, which here are fields. */
function inPageWords(message: string): string {
  return message.replace(/the hints? `(\w+)`( (or|and) `cols`)?(: .*(?=\.$))?/, (whole, name: keyof typeof FIELDS) =>
    FIELDS[name] ? `“${FIELDS[name]}”, below` : whole,
  );
}

interface Understanding {
  readonly document: PuzzleDocument;
  readonly remarks: readonly string[];
  /** The hints that would change it. */
  readonly open: readonly string[];
}

/** Interlock's own links and saved files hold names and looks too, which a puzzle's text does not. */
function ownDocument(text: string): PuzzleDocument | undefined {
  if (/^\S*#v\d+=\S+$/.test(text.trim())) return fromLink(settingsOf(text.trim()), checkPuzzle);
  if (!/^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"savedAt"/.test(text)) return undefined;
  const saved = readSaved(text, checkPuzzle);
  if (saved instanceof Unreadable) throw saved;
  return saved.document;
}

async function understand(source: string | File, hints: Hints): Promise<Understanding> {
  const isTyped = typeof source === "string";
  const bytes = isTyped ? source : await source.slice(0, ENOUGH_BYTES).arrayBuffer();
  const own = ownDocument(typeof bytes === "string" ? bytes : new TextDecoder().decode(bytes));
  if (own) return { document: own, remarks: [`“${own.title}”, with its names and its look.`], open: [] };
  const reading = await read(bytes, hints);
  return { ...reading.notes, document: documentOfReading(reading, isTyped ? "" : source.name.replace(/\.\w+$/, "")) };
}

/** Reads pasted text or a file, and shows how it was understood before it takes the open puzzle's place. */
@define("interlock-text")
export class TextOpener extends FamilyView {
  static override styles = [
    FamilyView.styles,
    css`
      .understood { display: flex; align-items: start; gap: 0.75em; }
      .thumbnail { width: 40%; max-width: 12em; }
      ul { min-width: 0; margin: 0; padding-left: 1em; font-size: 0.875em; overflow-wrap: anywhere; }
      .hints { grid-template-columns: repeat(auto-fit, minmax(min(14em, 100%), 1fr)); }
    `,
  ];

  @property({ attribute: false }) file: File | undefined;
  @state() private chosen: File | undefined;
  @state() private text = "";
  @state() private hints: Hints = {};
  @state() private outcome: Understanding | Error | undefined;
  /** What is shown is of an earlier text. */
  @state() private stale = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  @query("input[type=file]") private picker!: HTMLInputElement;

  override firstUpdated(): void {
    if (this.file) this.take(this.file);
  }

  private take(source: string | File): void {
    [this.text, this.chosen] = typeof source === "string" ? [source, undefined] : ["", source];
    if (this.chosen || !this.text) this.hints = {};
    this.readSoon();
  }

  private hint(hints: Hints): void {
    this.hints = { ...this.hints, ...hints };
    this.readSoon();
  }

  private readSoon(): void {
    clearTimeout(this.timer);
    this.stale = true;
    const timer = setTimeout(async () => {
      const source = this.chosen ?? this.text;
      const outcome = source ? await understand(source, this.hints).catch((error: Error) => error) : undefined;
      if (timer === this.timer) [this.outcome, this.stale] = [outcome, false];
    }, PAUSE_MS);
    this.timer = timer;
  }

  private async showOpenPuzzle(): Promise<void> {
    try {
      this.take(await textOf(this.puzzle, this.document.title));
    } catch (error) {
      this.outcome = error as Error;
    }
  }

  override render() {
    const { outcome } = this;
    const [understood, error] = outcome instanceof Error ? [undefined, outcome] : [outcome, undefined];
    const pick = () => {
      this.take(this.picker.files?.[0] ?? this.text);
      this.picker.value = "";
    };
    const open = () => understood && this.workspace.open(understood.document, "solve");
    const placeholder = "+heart -club -spade +diamond\n-heart +club +spade -club\n…";
    return html`<div class="stack">
      ${textArea("Paste pieces, a sliding grid or dominoes", this.text, (text) => this.take(text), { rows: 5, placeholder })}
      <div class="actions">
        ${button("Choose a file", () => this.picker.click(), { icon: "folder" })}
        ${this.text ? nothing : button("Edit the open puzzle", () => this.showOpenPuzzle(), { icon: "edit" })}
        <input type="file" aria-label="File" hidden @change=${pick} />
      </div>
      ${this.chosen ? html`<p class="note">From the file “${this.chosen.name}”:</p>` : nothing}
      ${problemNote(error && inPageWords(messageOf(error)))}
      <div role="status">${understood ? this.renderUnderstanding(understood) : nothing}</div>
      ${outcome ? this.renderHints(understood, isPuzzleError(error) && error.code === "ambiguous") : nothing}
      <div class="foot">${button("Open", open, { kind: "primary", disabled: !understood || this.stale })}</div>
    </div>`;
  }

  private renderUnderstanding({ document, remarks }: Understanding) {
    return html`<div class="understood">
      ${thumbnail(document)}
      <ul>${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>
    </div>`;
  }

  /** After an error every hint is offered, since any may be what is wrong. */
  private renderHints(understood: Understanding | undefined, isAsked: boolean) {
    const { kind, order, mates, rotate, rows, border } = this.hints;
    const offer = (name: string, field: unknown) => ((understood?.open.includes(name) ?? true) ? field : nothing);
    const sides = ORDERS.map((order) => [order, [...order].map((side) => SIDE_WORDS[side]).join(", ")] as const);
    const sums = Array.from(
      { length: 23 },
      (_, less) => [`sum:${less + 3}`, `numbers that add up to ${less + 3}`] as const,
    );
    const rules = [
      AUTOMATIC,
      ["sign", "+ and −, or head and tail"],
      ["same", "equal labels"],
      ["case", "A and a"],
      ...sums,
    ] as const;
    const heights = Array.from({ length: 32 }, (_, less) => [less + 1, `${less + 1}`] as const);
    const kinds = families.map(({ kind, name }) => [kind, name] as const);
    return html`<div class="fields hints">
        ${offer(
          "order",
          choiceField(FIELDS.order, order ?? "TRBL", sides, (order) =>
            this.hint({ order: order === "TRBL" ? undefined : order }),
          ),
        )}
        ${offer(
          "mates",
          choiceField<Hints["mates"]>(FIELDS.mates, mates, rules, (mates) => this.hint({ mates })),
        )}
        ${offer(
          "rotate",
          choiceField(
            "Pieces may be turned",
            rotate ?? true,
            [
              [true, "yes"],
              [false, "no"],
            ],
            (rotate) => this.hint({ rotate }),
          ),
        )}
      </div>
      <details ?open=${isAsked}>
        <summary>Another kind, size or frame</summary>
        <div class="fields">
          ${choiceField<Hints["kind"]>(FIELDS.kind, kind, [AUTOMATIC, ...kinds], (kind) => this.hint({ kind }))}
          ${choiceField(FIELDS.rows, rows, [AUTOMATIC, ...heights], (rows) => this.hint({ rows }))}
          ${textField(FIELDS.border, border ?? "", (border) => this.hint({ border: border.trim() || undefined }))}
        </div>
      </details>`;
  }
}
