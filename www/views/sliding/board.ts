import { css, html, LitElement, nothing, svg, unsafeCSS } from "lit";
import { property, query } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { define } from "../ui/define.ts";
import { describeCell } from "../ui/wording.ts";
import { GAP, type Move } from "./model.ts";
import { Painter } from "./painter.ts";
import {
  CELL,
  coloursOf,
  cornerOf,
  drawTile,
  drawTray,
  fontSizeOf,
  type Layout,
  RIM,
  TRAY,
  viewBoxOf,
} from "./picture.ts";

/** With more tiles than this, the board is painted on a canvas. */
const MOST_DRAWN = 400;
/** A press that has moved this far, in CSS pixels, is a swipe. */
const SWIPE = 14;
const KEYS: Record<string, Move> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** A tap has only a cell, a key only a move, and a swipe both. */
export interface Gesture {
  readonly cell?: number | undefined;
  readonly move?: Move;
  /** Every tile in line, and not just one. */
  readonly far?: boolean;
}

/** The tiles, which glide when they are given new places. It is one tab stop, and fires `gesture`. */
@define("interlock-tiles")
export class Tiles extends LitElement {
  static override styles = css`
    :host { display: block; user-select: none; -webkit-user-select: none; }
    div { width: min(100%, var(--stage-height) * var(--shape)); margin: auto; border-radius: 0.4em; }
    div:focus-visible { outline: 3px solid var(--focus); outline-offset: 2px; }
    /* In someone else's page, a finger scrolls until the board has been tapped. */
    :host([eager]) div, div:focus { touch-action: pinch-zoom; }
    svg, canvas { display: block; width: 100%; forced-color-adjust: none; font-weight: 600; text-anchor: middle; }
    canvas { background: ${unsafeCSS(TRAY)}; }
    [role="button"] { cursor: pointer; }
    [aria-current] rect { stroke: #2f7bf0; stroke-width: 10; }
    @media (prefers-reduced-motion: no-preference) {
      g { transition: transform var(--glide, 110ms) ease-out; }
    }
  `;

  @property({ attribute: false }) layout!: Layout;
  @property() label = "Tiles";
  @property({ type: Boolean }) still = false;
  /** The tile to ring. */
  @property({ attribute: false }) marked: number | undefined;

  @query("canvas") private canvas!: HTMLCanvasElement | null;
  private readonly painter = new Painter();
  private pressed: PointerEvent | undefined;
  private swiped = false;

  override updated(): void {
    if (this.canvas) this.painter.paint(this.canvas, this.layout);
  }

  private fire(gesture: Gesture): void {
    if (!this.still) this.dispatchEvent(new CustomEvent("gesture", { detail: gesture }));
  }

  private cellAt({ clientX, clientY }: MouseEvent): number | undefined {
    const { rows, cols } = this.layout;
    const { left, top, width } = (this.renderRoot.querySelector("div") as Element).getBoundingClientRect();
    const rim = this.canvas ? 0 : RIM / CELL;
    const [col, row] = [clientX - left, clientY - top].map((at) => Math.floor((at * (cols + 2 * rim)) / width - rim));
    return col === undefined || row === undefined || col < 0 || col >= cols || row < 0 || row >= rows
      ? undefined
      : row * cols + col;
  }

  private onPress(event: PointerEvent): void {
    [this.pressed, this.swiped] = [event, false];
  }

  private onMove({ buttons, clientX, clientY }: PointerEvent): void {
    const { pressed } = this;
    if (!pressed || buttons === 0 || this.swiped) return;
    const [across, down] = [clientX - pressed.clientX, clientY - pressed.clientY];
    if (Math.hypot(across, down) < SWIPE) return;
    this.swiped = true;
    const move = Math.abs(across) > Math.abs(down) ? (across > 0 ? "R" : "L") : down > 0 ? "D" : "U";
    this.fire({ cell: this.cellAt(pressed), move });
  }

  /** A screen reader's click has a target, and no place. */
  private onClick(event: MouseEvent): void {
    const named = (event.target as Element).closest("[data-cell]")?.getAttribute("data-cell");
    if (!this.swiped) this.fire({ cell: event.detail === 0 && named ? Number(named) : this.cellAt(event) });
    [this.pressed, this.swiped] = [undefined, false];
  }

  private onKey(event: KeyboardEvent): void {
    const move = KEYS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.fire({ move, far: event.shiftKey });
  }

  override render() {
    const { rows, cols, tiles } = this.layout;
    return html`<div
      role="group"
      aria-label=${this.label}
      aria-description="${rows} by ${cols}. The gap is in ${describeCell(tiles.indexOf(GAP), cols).toLowerCase()}."
      tabindex=${this.still ? nothing : 0}
      .style=${`--shape: ${cols / rows}`}
      @pointerdown=${this.onPress}
      @pointermove=${this.onMove}
      @click=${this.onClick}
      @keydown=${this.onKey}
    >${tiles.length > MOST_DRAWN ? html`<canvas></canvas>` : this.renderTiles()}</div>`;
  }

  /** In the order of their numbers, so that each tile keeps its element as it moves. */
  private renderTiles() {
    const { layout, still, marked } = this;
    const [colours, fontSize, cells] = [coloursOf(layout), fontSizeOf(layout), [] as number[]];
    for (const [cell, tile] of layout.tiles.entries()) cells[tile] = cell;
    const draw = (cell: number, tile: number) => svg`<g
      role=${still ? "img" : "button"}
      aria-label="${tile === GAP ? "Gap" : `Tile ${tile}`}, ${describeCell(cell, layout.cols).toLowerCase()}"
      aria-current=${tile === marked ? "true" : nothing}
      data-cell=${cell}
      .style=${`transform: translate(${cornerOf(cell, layout.cols).join("px, ")}px)`}
    >${tile === GAP ? svg`<rect width="100" height="100" rx="11" fill="transparent" />` : drawTile(tile, colours[tile], fontSize)}</g>`;
    return html`<svg viewBox=${viewBoxOf(layout)} role="none">
      ${drawTray(layout)}
      ${cells.map((cell, tile) => guard([cell, layout.cols, colours[tile], fontSize, still, tile === marked], () => draw(cell, tile)))}
    </svg>`;
  }
}
