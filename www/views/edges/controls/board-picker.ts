import { css, html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { withEngineNow } from "../../../api/engine.ts";
import { plural, t, translated } from "../../../language/index.ts";
import { button, checkField, numberField } from "../../ui/controls.ts";
import { svgDrawing } from "../../ui/drawing.ts";
import { define, LocalizedElement, property, state } from "../../ui/localized.ts";
import { drawCells } from "../draw/drawing.ts";
import type { Form } from "../model/form.ts";
import { BLOCK_SIZES, block, blockSize, type Grid, keyOf, SHAPES, type Shape } from "../model/geometry/grid.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { spreadOut } from "../model/geometry/spread.ts";
import { MOST_PIECES } from "../model/puzzle.ts";
import type { Drawn } from "./board-canvas.ts";
import "./board-canvas.ts";

/** The fields for a shape and a board. The form that they give may be faulty: see `faultOf`. */
export function boardFields(form: Form, set: (form: Form) => void): TemplateResult {
  const pick = ({ detail }: CustomEvent<Form>) => set(detail);
  return html`<interlock-board-picker .form=${form} @pick=${pick}></interlock-board-picker>`;
}

export function frameField(form: Form, set: (form: Form) => void): TemplateResult {
  return checkField(t`The tray has a printed frame`, form.printedFrame, (printedFrame) =>
    set({ ...form, printedFrame }),
  );
}

export function sparesField(form: Form, set: (form: Form) => void): TemplateResult {
  const max = Math.max(0, MOST_PIECES - layoutOf(form).cells.length);
  return numberField(t`Spare pieces`, form.spares, { min: 0, max }, (spares) => set({ ...form, spares }));
}

function usualGrids(shape: Shape): Grid[] {
  return withEngineNow((engine) => engine.usualBoards(shape)).map((board) => ({ shape, board }));
}

export const outlineStyles = css`
  .cells path { fill: var(--mat); stroke: var(--ink); stroke-width: 1px; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
`;

export function outlineDrawing(grid: Grid, most = Infinity): TemplateResult {
  const { places, width, height } = spreadOut({ cells: layoutOf(grid).cells.slice(0, most) }, 0, 0);
  return svgDrawing(`0 0 ${width} ${height}`, svg`<g class="cells">${drawCells(places)}</g>`);
}

/** A shape, and then a board: from pictures, by its size, or by tapping cells. It fires `pick` with a `Form`. */
@define("interlock-board-picker")
export class BoardPicker extends LocalizedElement {
  static override styles = [
    outlineStyles,
    css`
      .pictures { display: grid; grid-template-columns: repeat(auto-fill, minmax(2.9em, 1fr)); gap: 0.4em; }
      .pictures.shapes { grid-template-columns: repeat(auto-fit, minmax(3.9em, 1fr)); }
      .pictures button { flex-direction: column; gap: 0.15em; padding: 0.4em 0.2em 0.3em; font-size: 0.8125em; }
      .pictures button > svg { width: 100%; height: 2.6em; overflow: visible; }
      .pictures button > .icon { width: 1.6em; }
      .shapes button > svg { height: 1.7em; }
    `,
  ];

  @property({ attribute: false }) form!: Form;
  @state() private drawing = false;

  private pick({ shape, board }: Grid, shift = this.form.shift): void {
    this.fire("pick", { ...this.form, shape, board, shift });
  }

  /** Keeps the board if it suits the new shape, and otherwise takes the most usual one. */
  private pickShape(shape: Shape): void {
    const { form } = this;
    if (shape === form.shape) return;
    const [usual = form] = usualGrids(shape);
    this.pick(SHAPES[shape].inColumns && SHAPES[form.shape].inColumns ? { ...form, shape } : usual);
  }

  private draw({ detail: { board, shift } }: CustomEvent<Drawn>): void {
    const [down, across] = this.form.shift ?? [0, 0];
    this.pick({ ...this.form, board }, [down + shift[0], across + shift[1]]);
  }

  override render() {
    const { form, drawing } = this;
    const size = blockSize(form);
    return html`<div class="stack">
      <div class="pictures shapes" role="group" aria-label=${t`Shape`}>
        ${(Object.keys(SHAPES) as Shape[]).map((shape) => this.renderShape(shape))}
      </div>
      <div class="pictures" role="group" aria-label=${t`Board`}>
        ${usualGrids(form.shape).map((grid) => this.renderBoard(grid))}
        ${button(t`My own`, () => (this.drawing = !drawing), { icon: "edit", pressed: drawing })}
      </div>
      ${drawing ? html`<interlock-board-canvas .grid=${form} @draw=${this.draw}></interlock-board-canvas>` : nothing}
      ${size && !drawing ? this.renderSize(size.rows, size.cols) : nothing}
    </div>`;
  }

  private renderShape(shape: Shape) {
    return html`<button type="button" aria-pressed=${shape === this.form.shape} @click=${() => this.pickShape(shape)}>
      ${guard([], () =>
        usualGrids(shape)
          .slice(0, 1)
          .map((grid) => outlineDrawing(grid, 1)),
      )}${translated(SHAPES[shape].title)}
    </button>`;
  }

  private renderBoard(grid: Grid) {
    const { length } = layoutOf(grid).cells;
    const choose = () => {
      this.drawing = false;
      this.pick(grid);
    };
    return html`<button
      type="button"
      aria-label=${t`${plural(length, "cell")} in ${plural(grid.board.length, "row")}`}
      aria-pressed=${!this.drawing && keyOf(grid) === keyOf(this.form)}
      @click=${choose}
    >${guard([keyOf(grid)], () => outlineDrawing(grid))}${length}</button>`;
  }

  private renderSize(rows: number, cols: number) {
    const { shape } = this.form;
    return html`<div class="fields">
      ${numberField(t`Rows`, rows, BLOCK_SIZES, (rows) => this.pick(block(rows, cols, shape)))}
      ${numberField(t`Columns`, cols, BLOCK_SIZES, (cols) => this.pick(block(rows, cols, shape)))}
    </div>`;
  }
}
