import { css, html, nothing } from "lit";
import type { Edges } from "../../api/index.ts";
import { LONGEST_TITLE, type SymbolNames } from "../../document/document.ts";
import { FamilyView, settingsEntry } from "../family-view.ts";
import { button, iconButton } from "../ui/buttons.ts";
import { define } from "../ui/define.ts";
import { checkField, choiceField, numberField, textField } from "../ui/fields.ts";
import { resized } from "./editing.ts";
import { halfFields } from "./half-fields.ts";
import { type Legend, legendOf } from "./legend.ts";
import { LOOK_CHOICES } from "./looks/index.ts";
import { BOARD_SIZES, type EdgesDocument, LONGEST_NAME } from "./model.ts";
import { labelPicture } from "./piece.ts";
import { withNewSymbol, withoutSymbol, withPuzzle, withSymbol } from "./symbols.ts";

export const settings = settingsEntry<EdgesDocument>(
  "Size, rules and symbols",
  (workspace) => html`<interlock-edges-settings .workspace=${workspace}></interlock-edges-settings>`,
);

/** Everything about the puzzle but its pieces. Each change is made at once, and can be undone. */
@define("interlock-edges-settings")
export class EdgesSettings extends FamilyView<EdgesDocument> {
  static override styles = [
    FamilyView.styles,
    css`
      h3 { margin-top: 0.5em; font-size: 1.125em; }
      .symbol { display: flex; align-items: center; gap: 0.4em; }
      .symbol .row { flex: 1; gap: 0.25em; min-width: 0; }
    `,
  ];

  /** The puzzle before a run of changes of size, and after it: going smaller and back loses no piece. */
  private resizing: { from: Edges; to: Edges } | undefined;

  private resize(rows: number, cols: number): void {
    const from = this.resizing?.to === this.puzzle ? this.resizing.from : this.puzzle;
    this.resizing = { from, to: resized(from, rows, cols) };
    this.workspace.change(withPuzzle(this.document, this.resizing.to), "size");
  }

  private setRules(rules: Partial<Edges>): void {
    this.change({ puzzle: { ...this.puzzle, ...rules } });
  }

  override render() {
    const { rows, cols, rotate = true, flip = false, border = null } = this.puzzle;
    const legend = legendOf(this.document);
    const borders = legend.labels.map((label) => [label, legend.name(label)] as const);
    return html`<div class="stack">
      ${textField("Title", this.document.title, (title) => this.change({ title }, "title"), { maxLength: LONGEST_TITLE })}
      <div class="row">
        ${numberField("Rows", rows, BOARD_SIZES, (rows) => this.resize(rows, cols))}
        ${numberField("Columns", cols, BOARD_SIZES, (cols) => this.resize(rows, cols))}
      </div>
      <div>
        ${checkField("Pieces may be turned", rotate, (rotate) => this.setRules({ rotate }))}
        ${checkField("Pieces may be flipped face down", flip, (flip) => this.setRules({ flip }))}
      </div>
      <div class="row">
        ${choiceField("Outer edges show", border, [[null, "anything"], ...borders], (border) => this.setRules({ border }))}
        ${choiceField("Look", legend.lookName, LOOK_CHOICES, (look) => this.change({ look }))}
      </div>
      <h3>Symbols</h3>
      ${legend.symbols.some(({ whole }) => !whole) ? this.renderHalves(legend) : nothing}
      ${legend.symbols.map((symbol, index) => this.renderSymbol(legend, symbol, index + 1))}
      <div class="actions">
        ${button("Add a pair of halves", () => this.workspace.change(withNewSymbol(this.document, false)), { icon: "add" })}
        ${button("Add one that matches itself", () => this.workspace.change(withNewSymbol(this.document, true)), { icon: "add" })}
      </div>
    </div>`;
  }

  private renderHalves({ look }: Legend) {
    const halves = this.document.halves ?? ["", ""];
    return html`<div class="row">${halfFields(halves, look.halves, (halves, changed) => this.change({ halves }, changed))}</div>`;
  }

  private renderSymbol(legend: Legend, symbol: SymbolNames, number: number) {
    const set = (names: Partial<SymbolNames>) =>
      this.workspace.change(withSymbol(this.document, { ...symbol, ...names }), `symbol ${symbol.id}`);
    const options = { maxLength: LONGEST_NAME, hideLabel: true };
    const [plus, minus] = symbol.texts ?? ["", ""];
    const fields =
      legend.lookName === "words" && !symbol.whole
        ? [
            textField(`Text of symbol ${number}`, plus, (plus) => set({ texts: [plus, minus] }), {
              ...options,
              placeholder: "7 × 8",
            }),
            textField(`Text that matches symbol ${number}`, minus, (minus) => set({ texts: [plus, minus] }), {
              ...options,
              placeholder: "56",
            }),
          ]
        : textField(`Name of symbol ${number}`, symbol.name, (name) => set({ name }), options);
    const remove = () => this.workspace.change(withoutSymbol(this.document, symbol.id));
    return html`<div class="symbol">
      ${legend.labelsOf(symbol).map((label) => html`<span class="swatch" aria-hidden="true">${labelPicture(legend, label)}</span>`)}
      <div class="row">${fields}</div>
      ${iconButton(`Remove ${symbol.name || `symbol ${number}`}`, "close", remove, { kind: "quiet", disabled: legend.symbols.length === 1 })}
    </div>`;
  }
}
