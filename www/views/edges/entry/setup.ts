import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { language, plural, t, translated } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView, property } from "../../family.ts";
import { button, checkField, iconButton, problemNote, textField } from "../../ui/controls.ts";
import { boardFields, frameField, sparesField } from "../controls/board-picker.ts";
import { captionStyles, captions } from "../controls/caption.ts";
import { halfFields } from "../controls/half-fields.ts";
import { legendOf } from "../draw/legend.ts";
import { labelDrawing } from "../draw/piece.ts";
import { type Form, faultOf } from "../model/form.ts";
import { SHAPES } from "../model/geometry/grid.ts";
import { shapeIn } from "../model/meanings.ts";
import { repeatedName, tabShapes } from "../model/symbols.ts";
import { documentOf, FIRST_PLAN, KINDS, kindOf, namesOf, type Plan, withKind } from "./plan.ts";
import { sampleDrawing } from "./samples.ts";

/** Asks what the pieces look like, and then only what the keypad needs. Every field has an answer already. */
@define("interlock-edges-setup")
export class EdgesSetup extends FamilyView {
  static override styles = [
    captionStyles,
    css`
      h3 { outline: none !important; font-size: 1.125em; }
      .kinds, .shapes { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.4em; }
      .kinds button { flex-direction: column; justify-content: start; gap: 0.2em; padding: 0.4em 0.2em; font-size: 0.8125em; line-height: 1.15; }
      .kinds span, svg { width: 100%; forced-color-adjust: none; }
      .kinds svg { height: min(7em, 13svh); }
      .shapes { grid-template-columns: repeat(6, minmax(0, 1fr)); }
      .shapes button { padding: 0.15em; }
      .head { display: flex; align-items: center; margin-inline-start: -0.7em; }
    `,
  ];

  /** Draws the ways to give a photo of cards for this board. The camera is the main button unless a board is given. */
  @property({ attribute: false }) photo!: (form?: Form) => TemplateResult;
  private readonly draft = new Draft<Plan>(this, "own puzzle", FIRST_PLAN);

  private async chooseKind(kind: Plan["kind"]): Promise<void> {
    this.draft.set(withKind(this.draft.value, kind));
    await this.focusOn("h3");
  }

  back(): boolean {
    const { kind } = this.draft.value;
    if (kind) void this.chooseKind(undefined);
    return !!kind;
  }

  override render() {
    return this.draft.value.kind ? this.renderNames(this.draft.value) : this.renderKinds();
  }

  private renderKinds() {
    const renderKind = (kind: keyof typeof KINDS) => html`<button type="button" @click=${() => this.chooseKind(kind)}>
      <span aria-hidden="true">${guard([language()], () => sampleDrawing(kind))}</span>${kindOf({ kind }).title}
    </button>`;
    return html`<div class="stack">
      ${this.photo()}
      <h3 tabindex="-1">${t`Which looks like yours?`}</h3>
      <div class="kinds">${(Object.keys(KINDS) as (keyof typeof KINDS)[]).map(renderKind)}</div>
    </div>`;
  }

  /** A shape is chosen by its name, so the names that are typed and the shapes that are pressed agree. */
  private renderTabShapes(plan: Plan) {
    const legend = legendOf(documentOf({ ...plan, names: tabShapes().join() }));
    const names = namesOf(plan);
    const key = (shape: string, at: number) => {
      const others = names.filter((name) => shapeIn(name) !== shape);
      const toggle = () =>
        this.draft.set({
          names: `${(others.length < names.length ? others : [...names, translated(shape)]).join(", ")},`,
        });
      return html`<button type="button" aria-label=${translated(shape)} aria-pressed=${others.length < names.length} @click=${toggle}>
        ${labelDrawing(legend, `+${at + 1}`)}
      </button>`;
    };
    return html`<div class="shapes" role="group" aria-label=${t`Shapes of the tabs`}>${tabShapes().map(key)}</div>`;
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
      ${this.photo(plan.form)}
      ${plan.kind === "tabs" ? this.renderTabShapes(plan) : nothing}
      ${textField(t`Name what they show, with commas between`, plan.names, (names) => this.draft.set({ names }), { placeholder: names.join(", "), maxLength: 1000 })}
      ${captions(
        legend,
        legend.symbols.filter(({ name }) => !/^\d+$/.test(name)),
      )}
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
