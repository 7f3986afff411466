import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { language, plural, t, translated } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView } from "../../family.ts";
import { button, checkField, iconButton, problemNote, textField } from "../../ui/controls.ts";
import { boardFields, frameField, sparesField } from "../controls/board-picker.ts";
import { captionStyles, captions } from "../controls/caption.ts";
import { halfFields } from "../controls/half-fields.ts";
import { sceneDrawing } from "../draw/drawing.ts";
import { legendOf } from "../draw/legend.ts";
import { sceneOf } from "../draw/scene.ts";
import { withPieces } from "../model/editing.ts";
import { type Form, faultOf } from "../model/form.ts";
import { block, SHAPES } from "../model/geometry/grid.ts";
import { repeatedName } from "../model/symbols.ts";
import { documentOf, FIRST_PLAN, KINDS, kindOf, type Plan } from "./plan.ts";

/** Four pieces that fit, in two rows. */
const SAMPLE = ["+4 +1 +2 -3", "+2 -4 +3 -1", "-2 +4 -1 +3", "-3 +2 +1 -4"];

function sampleDrawing(kind: keyof typeof KINDS) {
  const plan = { ...FIRST_PLAN, kind, form: { ...FIRST_PLAN.form, ...block(2, 2) } };
  const document = documentOf(plan);
  const pieces = SAMPLE.map((piece) => piece.split(" ").map((label) => (kindOf(plan).halves ? label : label.slice(1))));
  const scene = sceneOf({ ...document, puzzle: withPieces(document.puzzle, pieces) });
  return sceneDrawing({ ...scene, locked: true, numbered: false });
}

/** Asks what the pieces look like, and then only what the keypad needs. Every field has an answer already. */
@define("interlock-edges-setup")
export class EdgesSetup extends FamilyView {
  static override styles = [
    captionStyles,
    css`
      h3 { outline: none !important; font-size: 1.125em; }
      .kinds { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5em; }
      .kinds button { flex-direction: column; justify-content: start; padding: 0.5em; }
      .kinds svg { width: 100%; max-height: 9em; forced-color-adjust: none; }
      .head { display: flex; align-items: center; margin-inline-start: -0.7em; }
    `,
  ];

  private readonly draft = new Draft<Plan>(this, "own puzzle", FIRST_PLAN);

  private async chooseKind(kind: Plan["kind"]): Promise<void> {
    this.draft.set({ kind });
    await this.focusOn("h3");
  }

  override render() {
    return this.draft.value.kind ? this.renderNames(this.draft.value) : this.renderKinds();
  }

  private renderKinds() {
    const renderKind = (kind: keyof typeof KINDS) => html`<button type="button" @click=${() => this.chooseKind(kind)}>
      <span aria-hidden="true">${guard([language()], () => sampleDrawing(kind))}</span>${kindOf({ kind }).title}
    </button>`;
    return html`<div class="stack">
      <slot></slot>
      <h3 tabindex="-1">${t`Or by hand: what do the pieces look like?`}</h3>
      <div class="kinds">${(Object.keys(KINDS) as (keyof typeof KINDS)[]).map(renderKind)}</div>
    </div>`;
  }

  private renderNames(plan: Plan) {
    const { title, names, halves } = kindOf(plan);
    const document = documentOf(plan);
    const legend = legendOf(document);
    const problem = faultOf(plan.form) ?? repeatedName(document);
    const reshape = (form: Form) => this.draft.set({ form });
    const start = () => {
      this.draft.clear();
      this.workspace.open(document, "solve");
    };
    return html`<div class="stack">
      <div class="head">
        ${iconButton(t`Other pieces`, "previous", () => this.chooseKind(undefined), { kind: "quiet" })}
        <h3 tabindex="-1">${title}</h3>
      </div>
      ${textField(t`Name what they show, with commas between`, plan.names, (names) => this.draft.set({ names }), { placeholder: names.join(", "), maxLength: 1000 })}
      ${captions(legend, legend.symbols)}
      ${halves ? html`<div class="fields">${halfFields(plan.halves, halves, (halves) => this.draft.set({ halves }))}</div>` : nothing}
      <details>
        <summary>${t`Shape and size: ${translated(SHAPES[plan.form.shape].title)}, ${plural(document.puzzle.pieces.length, "piece")}`}</summary>
        <div class="stack">
          ${boardFields(plan.form, reshape)}
          <div>
            ${checkField(t`Plain edges make a frame`, plan.framed, (framed) => this.draft.set({ framed }))}
            ${frameField(plan.form, reshape)}
          </div>
          <div class="fields">${sparesField(plan.form, reshape)}</div>
        </div>
      </details>
      <div class="foot">
        ${problemNote(problem)} ${button(t`Enter the pieces`, start, { kind: "primary", disabled: !!problem })}
      </div>
    </div>`;
  }
}
