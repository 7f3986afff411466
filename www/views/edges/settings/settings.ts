import { css, html, nothing } from "lit";
import { LONGEST_TITLE, type SymbolNames, shownTitle } from "../../../document/document.ts";
import { plural, t, translated } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView, type Workspace } from "../../family.ts";
import { button, checkField, choiceField, iconButton, inWords, problemNote, textField } from "../../ui/controls.ts";
import { lossNote } from "../../ui/status.ts";
import { sentences } from "../../ui/wording.ts";
import { boardFields, frameField, sparesField } from "../controls/board-picker.ts";
import { halfFields } from "../controls/half-fields.ts";
import { type Legend, legendOf } from "../draw/legend.ts";
import { LOOK_CHOICES } from "../draw/looks/index.ts";
import { labelDrawing } from "../draw/piece.ts";
import { describeAside, noFlipping, putBack, reshaped, told } from "../model/aside.ts";
import { type Form, faultOf, formOf } from "../model/form.ts";
import { SHAPES } from "../model/geometry/grid.ts";
import { translatedArt } from "../model/meanings.ts";
import { BLANK, type EdgePuzzle, type EdgesDocument, LONGEST_NAME, labelsOf } from "../model/puzzle.ts";
import { canFlip } from "../model/spelling.ts";
import { repeatedName, withoutSymbol, withSymbol, withSymbolsListed } from "../model/symbols.ts";

/** Adds a symbol that is named for the look's first unused art, and has the first unused number as its id. */
function withNewSymbol(document: EdgesDocument, whole: boolean): EdgesDocument {
  const legend = legendOf(document);
  const ids = new Set(legend.symbols.map(({ id }) => id));
  const arts = new Set(legend.labels.map((label) => legend.half(label)?.art));
  let number = ids.size + 1;
  while (ids.has(`${number}`)) number++;
  const id = `${number}`;
  const byNumber = legend.symbols.every(({ name }) => /^\d+$/.test(name)) || (whole && legend.lookName === "tabs");
  const name = translatedArt((!byNumber && legend.look.artNames().find((_, art) => !arts.has(art))) || id);
  return withSymbolsListed(document, [...legend.symbols, { id, name, ...(whole && { whole }) }]);
}

function lossOfSymbol(name: string, before: EdgePuzzle, after: EdgePuzzle): string {
  const blanks = (puzzle: EdgePuzzle) => labelsOf(puzzle).filter((label) => label === BLANK).length;
  const blanked = blanks(after) - blanks(before);
  return sentences(
    t`“${name}” was removed.`,
    blanked > 0 && t`${plural(blanked, "side is", "sides are")} now blank.`,
    before.border && !after.border && t`The outer edges may now show anything.`,
  );
}

/** It stays, through a restart too, until it is answered. */
export function asideNote({ document, change }: Workspace<EdgesDocument>) {
  const words = describeAside(document);
  return words
    ? lossNote(
        words,
        () => change(putBack(document)),
        () => change(told(document)),
      )
    : nothing;
}

/** Everything about the puzzle but its pieces. Each change is made at once, and can be undone. */
@define("interlock-edges-settings")
export class EdgesSettings extends FamilyView<EdgesDocument> {
  static override styles = css`
    h3 { margin-top: 0.5em; font-size: 1.125em; }
    .symbol { display: flex; align-items: center; gap: 0.4em; }
    .symbol .row { flex: 1; gap: 0.25em; min-width: 0; }
  `;

  /** A form that is faulty, as a board may be while it is drawn, stays here and leaves the puzzle alone. */
  private readonly faulty = new Draft<{ form?: Form }>(this, "faulty form", {}, () => this.puzzle);

  private readonly reshape = (form: Form) => {
    if (faultOf(form)) return this.faulty.set({ form });
    this.faulty.clear();
    this.workspace.change(reshaped(this.document, form), "size");
  };

  private setRules(rules: Partial<Pick<EdgePuzzle, "rotate" | "flip" | "border">>): void {
    const puzzle = { ...this.puzzle, ...rules };
    if (puzzle.flip && !canFlip(puzzle)) this.discard({ puzzle: { ...puzzle, flip: false } }, noFlipping());
    else this.change({ puzzle });
  }

  override render() {
    const { puzzle } = this;
    const { rotate = true, flip = false, border = null } = puzzle;
    const { form = formOf(puzzle) } = this.faulty.value;
    const fault = this.faulty.value.form && faultOf(form);
    const legend = legendOf(this.document);
    const borders = legend.labels.map((label) => [label, legend.name(label)] as const);
    return html`<div class="stack">
      ${textField(t`Title`, shownTitle(this.document), (title) => this.change({ title }, "title"), { maxLength: LONGEST_TITLE })}
      ${boardFields(form, this.reshape)} ${problemNote(fault)}
      <div>
        ${SHAPES[form.shape].mustTurn ? nothing : checkField(t`Pieces may be turned`, rotate, (rotate) => this.setRules({ rotate }))}
        ${canFlip(puzzle) ? checkField(t`Pieces may be flipped face down`, flip, (flip) => this.setRules({ flip })) : nothing}
        ${frameField(form, this.reshape)}
      </div>
      <div class="row">
        ${choiceField(t`Outer edges show`, border, [[null, t`anything`], ...borders], (border) => this.setRules({ border }))}
        ${choiceField(t`Look`, legend.lookName, inWords(LOOK_CHOICES), (look) => this.change({ look }))}
        ${sparesField(form, this.reshape)}
      </div>
      <h3>${t`Symbols`}</h3>
      ${legend.symbols.some(({ whole }) => !whole) ? this.renderHalves(legend) : nothing}
      ${legend.symbols.map((symbol, index) => this.renderSymbol(legend, symbol, index + 1))}
      ${problemNote(repeatedName(this.document))}
      <div class="actions">
        ${button(t`Add a pair of halves`, () => this.workspace.change(withNewSymbol(this.document, false)), { icon: "add" })}
        ${button(t`Add one that matches itself`, () => this.workspace.change(withNewSymbol(this.document, true)), { icon: "add" })}
      </div>
      <div class="foot">${asideNote(this.workspace)}${button(t`Done`, () => this.fire("done"), { kind: "primary" })}</div>
    </div>`;
  }

  private renderHalves({ look }: Legend) {
    const halves = this.document.halves ?? ["", ""];
    return html`<div class="row">${halfFields(halves, [translated(look.halves[0]), translated(look.halves[1])], (halves, changed) => this.change({ halves }, changed))}</div>`;
  }

  private renderSymbol(legend: Legend, symbol: SymbolNames, number: number) {
    const set = (names: Partial<SymbolNames>) =>
      this.workspace.change(withSymbol(this.document, { ...symbol, ...names }), `symbol ${symbol.id}`);
    const options = { maxLength: LONGEST_NAME, hideLabel: true };
    const [plus, minus] = symbol.texts ?? ["", ""];
    const fields =
      legend.hasTexts && !symbol.whole
        ? [
            textField(t`Text of symbol ${number}`, plus, (plus) => set({ texts: [plus, minus] }), {
              ...options,
              placeholder: "7 × 8",
            }),
            textField(t`Text that matches symbol ${number}`, minus, (minus) => set({ texts: [plus, minus] }), {
              ...options,
              placeholder: "56",
            }),
          ]
        : textField(t`Name of symbol ${number}`, symbol.name, (name) => set({ name }), options);
    const remove = () => {
      const rest = withoutSymbol(this.document, symbol.id);
      this.workspace.discard(rest, lossOfSymbol(symbol.texts?.[0] || symbol.name, this.puzzle, rest.puzzle));
    };
    return html`<div class="symbol">
      ${legend.labelsOf(symbol).map((label) => html`<span class="swatch" aria-hidden="true">${labelDrawing(legend, label)}</span>`)}
      <div class="row">${fields}</div>
      ${iconButton(t`Remove ${symbol.name || t`symbol ${number}`}`, "close", remove, { kind: "quiet", disabled: legend.symbols.length === 1 })}
    </div>`;
  }
}
