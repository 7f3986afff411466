import { css, html, nothing } from "lit";
import type { Columns } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import { bytesOf, ENOUGH_BYTES } from "../../../api/text.ts";
import { t } from "../../../language/index.ts";
import { button, problemNote, textArea } from "../../ui/controls.ts";
import { define, LocalizedElement, property, query, state } from "../../ui/localized.ts";
import { sentences, wordError, wordFact } from "../../ui/wording.ts";
import { MOST_PAIRS } from "../model/lesson.ts";
import type { Imported, Listing, ListingEvent } from "./listing.ts";
import { isTarsia, isTarsiaName, readTarsia } from "./tarsia.ts";

const example = () => `${t`cat = Katze`}\n7 × 8 = 56\nx^2 * x = x^3`;

function describe({ added, title, instructions, leftOut, remarks, template }: Imported): string {
  return sentences(
    t`Pairs added: ${added}.`,
    title && t`“${title}” has no answer, and is taken as the title.`,
    instructions && t`“${instructions}” has no answer, and is taken as the instructions.`,
    ...leftOut.map((line) => t`“${line}” has no answer, and is left out.`),
    ...remarks.map((remark) => wordFact(remark)),
    template && t`There is no board like Tarsia’s “${template}”, so another is chosen.`,
  );
}

/** Takes pasted columns, typed lines or a file. It fires `send` with a `ListingEvent`. */
@define("interlock-pair-import")
export class PairImport extends LocalizedElement {
  static override styles = css`
    .doubt button { justify-content: start; text-align: start; overflow-wrap: anywhere; }
  `;

  @property({ attribute: false }) listing!: Listing;
  /** Why the last text could not be read. */
  @state() private failure: unknown;
  @query("input[type=file]") private picker!: HTMLInputElement;

  /** Adds its pairs to the list, or says why it cannot. */
  read(source?: string | ArrayBuffer, fileName = ""): void {
    try {
      const [given, isOfBox] = [source ?? this.listing.entries.pasted, source === undefined];
      const text = typeof given === "string" ? given : new TextDecoder().decode(given);
      const name = fileName.replace(/\.\w+$/, "");
      if (isTarsiaName(fileName) || isTarsia(text))
        this.send({ type: "open", tarsia: readTarsia(text), name, isOfBox });
      else {
        const readings = withEngineNow((engine) => engine.readColumns(bytesOf(given)));
        this.send({ type: "read", readings, isOfBox });
      }
    } catch (error) {
      this.failure = error;
    }
    requestAnimationFrame(
      () => this.renderRoot.querySelector("[role=alert]") && this.scrollIntoView({ block: "nearest" }),
    );
  }

  private send(event: ListingEvent): void {
    this.failure = undefined;
    this.fire("send", event);
  }

  async readFile(file: File): Promise<void> {
    this.read(await file.slice(0, ENOUGH_BYTES).arrayBuffer(), file.name);
  }

  private async pick(): Promise<void> {
    const [file] = this.picker.files ?? [];
    if (file) await this.readFile(file);
    this.picker.value = "";
  }

  override render() {
    const { listing, failure } = this;
    const readings = listing.at === "choosing" ? listing.readings : [];
    const excess =
      listing.at === "too long"
        ? t`A list holds up to ${MOST_PAIRS} pairs, and this would make it ${listing.count}.`
        : "";
    const offer = (columns: Columns, reading: number) => {
      const pairs = ({ pairs }: Columns, at: number) => JSON.stringify(pairs[at]);
      const differs = (_: unknown, at: number) => readings.some((other) => pairs(other, at) !== pairs(columns, at));
      const [question, answer] = columns.pairs.find(differs) ?? [];
      return button(t`“${question}” goes with “${answer}”`, () => this.send({ type: "choose", reading }));
    };
    return html`<div class="stack">
      ${textArea(t`Paste two columns, or type a pair on each line`, listing.entries.pasted, (pasted) => this.send({ type: "set", change: { pasted } }), { rows: 3, placeholder: example() })}
      ${problemNote(failure ? wordError(failure) : excess)}
      ${readings.length > 0 ? html`<div class="stack doubt"><p class="note" role="alert">${t`The lines can be split in more than one way. Which is right?`}</p>${readings.map(offer)}</div>` : nothing}
      <div>${button(t`Open a CSV or Tarsia file`, () => this.picker.click(), { icon: "folder" })}</div>
      <input type="file" aria-label=${t`CSV or Tarsia file`} hidden @change=${this.pick} />
      <p class="note" aria-live="polite">${listing.at === "imported" ? describe(listing.imported) : ""}</p>
    </div>`;
  }
}
