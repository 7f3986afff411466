import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { t } from "../../../language/index.ts";
import { button, iconButton, problemNote } from "../../ui/controls.ts";
import { define, LocalizedElement, property, query, state } from "../../ui/localized.ts";
import { lossNote } from "../../ui/status.ts";
import { messageOf } from "../../ui/wording.ts";
import { inlineText, previewOf } from "../draw/texts/inline.ts";
import { MOST_PAIRS, type Pair, tidied } from "../model/lesson.ts";
import { LONGEST_SIDE } from "../model/maths/limits.ts";
import { hasMaths, pictureIn, pictureText } from "../model/texts.ts";
import type { Finding } from "./findings.ts";
import type { ListingEvent } from "./listing.ts";
import { storeSmallPicture } from "./small-picture.ts";

type Column = 0 | 1;

const NO_PAIR: Pair = ["", ""];
const LONGEST_DESCRIPTION = 60;

/**
 * The questions and answers, with an empty row to go on in. It fires `send` with a `ListingEvent`, and `columns`
 * with a text of several columns that was pasted into a cell.
 */
@define("interlock-pair-rows")
export class PairRows extends LocalizedElement {
  static override styles = css`
    .pair { display: grid; grid-template-columns: 1.5em 1fr 1fr; gap: 0.15em 0.3em; margin-bottom: 0.3em; scroll-margin-block: 6em; }
    .pair > * { min-width: 0; }
    .number { padding-top: 0.9em; text-align: end; }
    .wide { grid-column: 2 / -1; }
    .preview { position: relative; display: flex; align-items: center; padding: 0.15em 0.6em; }
    .preview :is(svg, img) { display: block; max-width: 100%; object-fit: contain; }
    .offers { display: flex; flex-wrap: wrap; gap: 0.3em; }
    .offers svg { display: block; max-width: 100%; }
    .tools { display: flex; justify-content: end; font-size: 0.8125em; }
    .tools button { gap: 0.25em; padding-inline: 0.4em; }
    input[aria-invalid="true"][type] { border-color: var(--bad); }
  `;

  @property({ attribute: false }) rows: readonly Pair[] = [];
  @property({ attribute: false }) findings: readonly (Finding | undefined)[] = [];
  /** The cell that was last in focus. Only its row shows the tools. */
  @state() private current: { row: number; column: Column } | undefined;
  @state() private problem: string | undefined;
  /** The row that has just been removed, and can be put back. */
  @property({ attribute: false }) removed: number | undefined;
  @query("input[type=file]") private picker!: HTMLInputElement;

  focusCell(row: number, column: Column = 0): void {
    this.renderRoot.querySelectorAll<HTMLElement>("input[type=text]")[2 * row + column]?.focus();
  }

  private send(event: ListingEvent): void {
    this.problem = undefined;
    this.fire("send", event);
  }

  private setCell(row: number, column: Column, text: string): void {
    const [question, answer] = this.rows[row] ?? NO_PAIR;
    const rows = this.rows.toSpliced(row, 1, column === 0 ? [text, answer] : [question, text]);
    this.send({ type: "set", change: { rows } });
  }

  private removeRow(row: number): void {
    this.current = undefined;
    this.send({ type: "remove", row });
  }

  private async addPicture(file: File | undefined): Promise<void> {
    if (!file || !this.current) return;
    const { row, column } = this.current;
    try {
      const id = await storeSmallPicture(file);
      const typed = this.rows[row]?.[column] ?? "";
      this.setCell(row, column, pictureText(id, pictureIn(typed)?.description ?? (typed || t`Picture`)));
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.picker.value = "";
  }

  /** A spreadsheet puts a picture of its cells on the clipboard too, so text comes first. */
  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const [file] = event.clipboardData?.files ?? [];
    const texts = text
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line) => line.trim());
    if (texts.some((line) => line.includes("\t"))) this.fire("columns", text);
    else if (texts.length > 1 && this.current) this.send({ type: "paste column", ...this.current, texts });
    else if (file && !text) void this.addPicture(file);
    else return;
    event.preventDefault();
  }

  override render() {
    const rows = this.rows.length < MOST_PAIRS ? [...this.rows, NO_PAIR] : this.rows;
    return html`<div role="group" aria-label=${t`Questions and answers`} @paste=${this.onPaste}>
        <div class="pair note" aria-hidden="true"><span></span><span>${t`Question`}</span><span>${t`Answer`}</span></div>
        ${rows.map((pair, row) => this.renderRow(pair, row))}
      </div>
      <input type="file" accept="image/*" aria-label=${t`Picture`} hidden @change=${() => this.addPicture(this.picker.files?.[0])} />`;
  }

  private renderRow(pair: Pair, row: number) {
    const { removed, current } = this;
    const finding = this.findings[row];

    return html`${removed === row ? lossNote(t`Row ${row + 1} is removed.`, () => this.send({ type: "put back" })) : nothing}
      <div class="pair">
        <span class="number note" aria-hidden="true">${row + 1}</span>
        ${this.renderCell(pair[0], row, 0)} ${this.renderCell(pair[1], row, 1)}
        ${finding ? html`<p id="finding-${row}" class="wide note problem">${finding.words}</p>` : nothing}
        ${finding ? this.renderOffers(finding, row) : nothing}
        ${current?.row === row ? this.renderTools(pair, row, current.column) : nothing}
      </div>`;
  }

  private renderOffers({ readings, column, isHeading }: Finding, row: number) {
    const reading = (text: string) =>
      html`<button type="button" @click=${() => this.setCell(row, column as Column, text)}>${inlineText(text)}</button>`;
    const keep = () => this.send({ type: "set", change: { hasNoHeading: true } });
    const offers = isHeading
      ? [button(t`Remove the heading`, () => this.removeRow(row)), button(t`It is a pair`, keep)]
      : readings?.map(reading);
    return offers
      ? html`<div class="wide offers" role="group" aria-labelledby="finding-${row}">${offers}</div>`
      : nothing;
  }

  private renderCell(text: string, row: number, column: Column) {
    const picture = pictureIn(text);
    const finding = this.findings[row];
    const type = ({ target: { value } }: { target: HTMLInputElement }) =>
      this.setCell(row, column, picture ? pictureText(picture.id, value) : value);
    const onKey = ({ key, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && this.focusCell(row + column, column === 0 ? 1 : 0);
    return html`<div>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="next"
        maxlength=${picture ? LONGEST_DESCRIPTION : LONGEST_SIDE}
        aria-label=${column === 0 ? t`Question ${row + 1}` : t`Answer ${row + 1}`}
        aria-invalid=${finding?.blocks ? "true" : nothing}
        aria-describedby=${finding ? `finding-${row}` : nothing}
        .value=${live(picture?.description ?? text)}
        @input=${type}
        @keydown=${onKey}
        @focus=${() => (this.current = { row, column })}
      />
      ${picture || (text.length <= LONGEST_SIDE && hasMaths(tidied(text))) ? html`<div class="preview">${previewOf(tidied(text))}</div>` : nothing}
    </div>`;
  }

  private renderTools(pair: Pair, row: number, column: Column) {
    const picture = pictureIn(pair[column]);
    const label = column === 0 ? t`Picture for the question` : t`Picture for the answer`;
    return html`<div class="wide tools">
        ${picture ? button(t`Remove the picture`, () => this.setCell(row, column, picture.description), { kind: "quiet" }) : button(label, () => this.picker.click(), { icon: "add", kind: "quiet" })}
        ${row < this.rows.length ? iconButton(t`Remove row ${row + 1}`, "close", () => this.removeRow(row), { kind: "quiet" }) : nothing}
      </div>
      <div class="wide">${problemNote(this.problem)}</div>`;
  }
}
