import { css, html, svg } from "lit";
import { withEngineNow } from "../../../api/engine.ts";
import { isPuzzleError } from "../../../api/errors.ts";
import { plural, t } from "../../../language/index.ts";
import { problemNote } from "../../ui/controls.ts";
import { arrowOf, isChoosing } from "../../ui/keyboard.ts";
import { define, LocalizedElement, property, state } from "../../ui/localized.ts";
import { type Grid, keyOf, NO_CELL, trimmed } from "../model/geometry/grid.ts";
import { type Cell, layoutOf, nameOfCell } from "../model/geometry/layout.ts";
import { grown, pathOf } from "../model/geometry/polygon.ts";
import { spreadOut } from "../model/geometry/spread.ts";
import { MOST_PIECES } from "../model/puzzle.ts";
import { bearingOf, nearestTowards } from "./spots.ts";

type Shift = readonly [rows: number, cols: number];

export interface Drawn {
  readonly board: readonly string[];
  /** How many rows and columns the drawing has gained at its top and left. */
  readonly shift: Shift;
}

/** A stretch of the lattice, and where a board's drawing starts in it. */
interface Canvas extends Grid {
  readonly offset: Shift;
}

/** At the smallest. */
const UNITS_PER_EM = 560;

function canvasRound({ shape, board }: Grid): Canvas {
  const { board: inner, cut } = trimmed(board);
  const { board: marks, offset } = withEngineNow((engine) => engine.canvas(shape, inner));
  return { shape, board: marks, offset: [offset[0] - cut[0], offset[1] - cut[1]] };
}

/** Cells to tap on and off. It is one tab stop, and fires `draw` with what is `Drawn`. */
@define("interlock-board-canvas")
export class BoardCanvas extends LocalizedElement {
  static override styles = css`
    :host { display: grid; gap: 0.25em; }
    div { max-height: 50svh; overflow: auto; }
    /* It shrinks to fit until its cells are as small as a finger can choose, and then scrolls. */
    svg { display: block; width: 100%; min-width: var(--width); height: min(36svh, 2 * var(--height)); min-height: var(--height); }
    svg { touch-action: manipulation; forced-color-adjust: none; }
    path { fill: var(--wash); stroke: var(--outline); stroke-width: 1px; vector-effect: non-scaling-stroke; cursor: pointer; }
    path[aria-checked="false"] { stroke-dasharray: 3 3; }
    path[aria-checked="true"] { fill: var(--accent); }
    path:focus { outline: none; }
    path:focus-visible { stroke: var(--focus); stroke-width: 4px; stroke-dasharray: none; }
  `;

  @property({ attribute: false }) grid!: Grid;
  /** The tab stop: a row and a column of the canvas. */
  @state() private cursor: Shift = [-1, -1];
  /** It stays put under the finger, until the board reaches its edge or is changed from outside. */
  private canvas!: Canvas;
  private drawn: string | undefined;

  override willUpdate(): void {
    if (keyOf(this.grid) === this.drawn) return;
    [this.canvas, this.drawn] = [canvasRound(this.grid), keyOf(this.grid)];
  }

  private isOn({ row, col }: Pick<Cell, "row" | "col">): boolean {
    const [down, across] = this.canvas.offset;
    return (this.grid.board[row - down]?.[col - across] ?? NO_CELL) !== NO_CELL;
  }

  private toggle(cell: Cell): void {
    const { shape, board: marks, offset } = this.canvas;
    const wasOn = this.isOn(cell);
    if (layoutOf(this.grid).cells.length === (wasOn ? 1 : MOST_PIECES)) return;
    const isOn = (row: number, col: number) => this.isOn({ row, col }) !== (row === cell.row && col === cell.col);
    const drawing = marks.map((line, row) => [...line].map((mark, col) => (isOn(row, col) ? mark : NO_CELL)).join(""));
    const { board, cut } = trimmed(drawing);
    const grows = !wasOn && cell.across.includes(null);
    this.canvas = grows ? canvasRound({ shape, board }) : { ...this.canvas, offset: cut };
    this.drawn = keyOf({ shape, board });
    this.cursor = [cell.row - cut[0] + this.canvas.offset[0], cell.col - cut[1] + this.canvas.offset[1]];
    const shift = [offset[0] - cut[0], offset[1] - cut[1]] as const;
    this.fire("draw", { board, shift });
  }

  /** A canvas that grows puts other cells in its elements, so the focus follows the tab stop. */
  override updated(): void {
    if (this.shadowRoot?.activeElement) this.renderRoot.querySelector<SVGElement>('[tabindex="0"]')?.focus();
  }

  override render() {
    try {
      return this.renderCells(layoutOf(this.canvas).cells);
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      return problemNote(t`This board stretches too far to be drawn here. Change it as text, or choose another.`);
    }
  }

  private renderCells(cells: readonly Cell[]) {
    const { places, width, height } = spreadOut({ cells }, 0, 30);
    const chosen = cells.findIndex(({ row, col }) => row === this.cursor[0] && col === this.cursor[1]);
    const stop = chosen < 0 ? cells.findIndex((cell) => this.isOn(cell)) : chosen;
    const paths = places.map((place, at) => {
      const cell = cells[at] as Cell;
      const onKey = (event: KeyboardEvent) => {
        const arrow = arrowOf(event);
        if (!arrow && !isChoosing(event)) return;
        event.preventDefault();
        const { row, col } = (arrow && cells[nearestTowards(places, place, bearingOf(arrow)) ?? at]) || cell;
        if (arrow) this.cursor = [row, col];
        else this.toggle(cell);
      };
      return svg`<path
        d=${pathOf(grown(place.polygon, -30), 60)}
        transform="translate(${place.x} ${place.y})"
        role="checkbox"
        aria-label=${nameOfCell(layoutOf(this.canvas), at)}
        aria-checked=${this.isOn(cell)}
        tabindex=${at === stop ? 0 : -1}
        @click=${() => this.toggle(cell)}
        @keydown=${onKey}
      />`;
    });
    return html`<p class="note" aria-live="polite">${t`Choose cells to turn them on and off. The board has ${plural(layoutOf(this.grid).cells.length, "cell")}.`}</p>
      <div><svg role="group" aria-label=${t`Cells`} viewBox="0 0 ${width} ${height}" .style=${`--width: ${width / UNITS_PER_EM}em; --height: ${height / UNITS_PER_EM}em`}>${paths}</svg></div>`;
  }
}
