import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Columns } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import { bytesOf, ENOUGH_BYTES } from "../../../api/text.ts";
import { t } from "../../../language/index.ts";
import { button } from "../../ui/buttons.ts";
import { wordError } from "../../ui/facts.ts";
import { problemNote, textArea } from "../../ui/fields.ts";
import { define, LocalizedElement } from "../../ui/localized.ts";
import { MOST_PAIRS } from "../model/lesson.ts";

const example = () => `${t`cat = Katze`}\n7 × 8 = 56\nx^2 * x = x^3`;

/**
 * Takes pasted columns, typed lines or a file. It fires `type` with what is in its box, and `take` with the
 * `Columns` that were read.
 */
@define("interlock-pair-import")
export class PairImport extends LocalizedElement {
  static override styles = css`
    .doubt button { justify-content: start; text-align: start; overflow-wrap: anywhere; }
  `;

  @property() text = "";
  /** How many more pairs the list can hold. */
  @property({ attribute: false }) room = MOST_PAIRS;
  @state() private problem: string | undefined;
  /** The readings between which the teacher must choose. */
  @state() private doubt: Columns[] = [];
  /** Those readings are of what is in the box. */
  private isOfBox = false;
  @query("input[type=file]") private picker!: HTMLInputElement;

  /** Adds its pairs to the list, or says why it cannot. */
  read(source: string | ArrayBuffer = this.text): void {
    [this.problem, this.doubt] = [undefined, []];
    try {
      const readings = withEngineNow((engine) => engine.readColumns(bytesOf(source)));
      const [only] = readings;
      if (only && readings.length === 1) this.take(only, source === this.text);
      else [this.doubt, this.isOfBox] = [readings, source === this.text];
    } catch (error) {
      this.problem = wordError(error);
    }
    void this.updateComplete.then(
      () => (this.problem || this.doubt.length > 0) && this.scrollIntoView({ block: "nearest" }),
    );
  }

  private take(columns: Columns, isOfBox: boolean): void {
    const excess = columns.pairs.length - this.room;
    this.doubt = [];
    if (excess > 0) {
      this.problem = t`A list holds up to ${MOST_PAIRS} pairs, and this would make it ${MOST_PAIRS + excess}.`;
      return;
    }
    if (isOfBox) this.type("");
    this.fire("take", columns);
  }

  private type(text: string): void {
    [this.problem, this.doubt] = [undefined, []];
    this.fire("type", text);
  }

  private async pick(): Promise<void> {
    const [file] = this.picker.files ?? [];
    if (file) this.read(await file.slice(0, ENOUGH_BYTES).arrayBuffer());
    this.picker.value = "";
  }

  override render() {
    const offer = (columns: Columns) => {
      const pairs = ({ pairs }: Columns, at: number) => JSON.stringify(pairs[at]);
      const differs = (_: unknown, at: number) => this.doubt.some((other) => pairs(other, at) !== pairs(columns, at));
      const [question, answer] = columns.pairs.find(differs) ?? [];
      return button(t`“${question}” goes with “${answer}”`, () => this.take(columns, this.isOfBox));
    };
    return html`<div class="stack">
      ${textArea(t`Paste two columns, or type a pair on each line`, this.text, (text) => this.type(text), { rows: 3, placeholder: example() })}
      ${problemNote(this.problem)}
      ${this.doubt.length > 0 ? html`<div class="stack doubt"><p class="note" role="alert">${t`The lines can be split in more than one way. Which is right?`}</p>${this.doubt.map(offer)}</div>` : nothing}
      <div>${button(t`Open a CSV file`, () => this.picker.click(), { icon: "folder" })}</div>
      <input type="file" aria-label=${t`CSV file`} hidden @change=${this.pick} />
    </div>`;
  }
}
