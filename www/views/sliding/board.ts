import { css, html, nothing, svg, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { language, t } from "../../language/index.ts";
import { arrowOf, cellTowards, isChoosing } from "../ui/keyboard.ts";
import { define, LocalizedElement, property, query, state } from "../ui/localized.ts";
import { mentionCell } from "../ui/wording.ts";
import {
  type Arrangement,
  CELL,
  coloursOf,
  cornerOf,
  drawTile,
  drawTray,
  fontSizeOf,
  RIM,
  TRAY,
  viewBoxOf,
} from "./drawing.ts";
import { GAP, type Move, moveAlong } from "./model.ts";
import { Painter } from "./painter.ts";

/** With more tiles than this, the board is painted on a canvas. */
const MOST_DRAWN = 400;
/** A press that has moved this far, in CSS pixels, is a swipe. */
const SWIPE = 14;

/** A tap has only a cell, a key only a move, and a swipe both. */
export interface Gesture {
  readonly cell?: number | undefined;
  readonly move?: Move;
  /** Every tile in line, and not just one. */
  readonly far?: boolean;
}

/** The tiles, which glide when they are given new places. It is one tab stop, and fires `gesture`. */
@define("interlock-tiles")
export class Tiles extends LocalizedElement {
  static override styles = css`
    :host { display: block; user-select: none; -webkit-user-select: none; }
    div { position: relative; width: min(100%, var(--stage-height) * var(--shape)); margin: auto; border-radius: 0.4em; }
    div:focus-visible { outline: 3px solid var(--focus); outline-offset: 2px; }
    div { touch-action: pan-y pinch-zoom; }
    :host([eager]) div { touch-action: pinch-zoom; }
    svg, canvas { display: block; width: 100%; forced-color-adjust: none; font-weight: 600; text-anchor: middle; }
    canvas { background: ${unsafeCSS(TRAY)}; }
    [role="button"] { cursor: pointer; }
    .ring { position: absolute; overflow: hidden; border-radius: 12%; outline: 4px solid #ffd75e; box-shadow: 0 0 0 6px #221c17; font-size: 0; pointer-events: none; }
    .cursor { outline: 4px solid #2f7bf0; outline-offset: -5px; box-shadow: inset 0 0 0 7px #ffffff; }
    div:not(:focus-visible) .cursor { opacity: 0; }
    @media (prefers-reduced-motion: no-preference) {
      g { transition: transform var(--glide, 110ms) ease-out; }
    }
  `;

  @property({ attribute: false }) arrangement!: Arrangement;
  @property() label = "";
  /** Takes a finger that goes up or down as a swipe. Otherwise that scrolls the page, and moves no tile. */
  @property({ type: Boolean }) eager = false;
  @property({ type: Boolean }) still = false;
  /** The arrow keys move a cursor, and Enter taps the tile under it. Otherwise they are the view's. */
  @property({ type: Boolean }) picking = false;
  /** The tile to ring. */
  @property({ attribute: false }) marked: number | undefined;
  @state() private cursor = 0;

  @query("canvas") private canvas!: HTMLCanvasElement | null;
  private readonly painter = new Painter();
  private pressed: PointerEvent | undefined;
  private swiped = false;

  /** In cells. */
  private get rim(): number {
    return this.arrangement.tiles.length > MOST_DRAWN ? 0 : RIM / CELL;
  }

  override willUpdate(): void {
    this.cursor = Math.min(this.cursor, this.arrangement.tiles.length - 1);
  }

  override updated(): void {
    if (this.canvas) this.painter.paint(this.canvas, this.arrangement);
  }

  private send(gesture: Gesture): void {
    if (!this.still) this.fire("gesture", gesture);
  }

  private cellAt({ clientX, clientY }: MouseEvent): number | undefined {
    const { rows, cols } = this.arrangement;
    const { left, top, width } = (this.renderRoot.querySelector("div") as Element).getBoundingClientRect();
    const { rim } = this;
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
    if (!this.eager && pressed.pointerType !== "mouse" && Math.abs(across) < 2 * Math.abs(down)) return;
    this.send({ cell: this.cellAt(pressed), move: moveAlong(down, across) });
  }

  /** A screen reader's click has a target, and no place. */
  private onClick(event: MouseEvent): void {
    const named = (event.target as Element).closest("[data-cell]")?.getAttribute("data-cell");
    if (!this.swiped) this.send({ cell: event.detail === 0 && named ? Number(named) : this.cellAt(event) });
    [this.pressed, this.swiped] = [undefined, false];
  }

  private onKey(event: KeyboardEvent): void {
    const { arrangement, cursor, picking } = this;
    const arrow = arrowOf(event);
    if (!picking || !(arrow || isChoosing(event))) return;
    event.preventDefault();
    if (arrow) this.cursor = cellTowards(arrow, cursor, arrangement.rows, arrangement.cols) ?? cursor;
    else this.send({ cell: cursor });
  }

  override render() {
    const { marked, cursor } = this;
    const { rows, cols, tiles } = this.arrangement;
    return html`<div
      role="group"
      aria-label=${this.label || t`Tiles`}
      aria-description=${t`${rows} by ${cols}. The gap is in ${mentionCell(tiles.indexOf(GAP), cols)}.`}
      tabindex=${this.still ? nothing : 0}
      .style=${`--shape: ${cols / rows}`}
      @pointerdown=${this.onPress}
      @pointermove=${this.onMove}
      @click=${this.onClick}
      @keydown=${this.onKey}
    >
      ${tiles.length > MOST_DRAWN ? html`<canvas></canvas>` : this.renderTiles()}
      ${marked === undefined ? nothing : html`<span class="ring" .style=${this.placeOf(tiles.indexOf(marked))}></span>`}
      ${this.picking ? html`<span class="ring cursor" aria-live="polite" .style=${this.placeOf(cursor)}>${this.nameOf(cursor)}</span>` : nothing}
    </div>`;
  }

  private nameOf(cell: number): string {
    const { tiles, cols } = this.arrangement;
    return `${tiles[cell] === GAP ? t`Gap` : t`Tile ${tiles[cell]}`}, ${mentionCell(cell, cols)}`;
  }

  /** The style that lays a box over a cell, be the board drawn or painted. */
  private placeOf(cell: number): string {
    const { rows, cols } = this.arrangement;
    const [width, height] = [100 / (cols + 2 * this.rim), 100 / (rows + 2 * this.rim)];
    const [left, top] = [((cell % cols) + this.rim) * width, (Math.floor(cell / cols) + this.rim) * height];
    return `left: ${left}%; top: ${top}%; width: ${width}%; height: ${height}%`;
  }

  /** In the order of their numbers, so that each tile keeps its element as it moves. */
  private renderTiles() {
    const { arrangement, still, marked } = this;
    const [colours, fontSize, cells] = [coloursOf(arrangement), fontSizeOf(arrangement), [] as number[]];
    for (const [cell, tile] of arrangement.tiles.entries()) cells[tile] = cell;
    const draw = (cell: number, tile: number) => svg`<g
      role=${still ? "img" : "button"}
      aria-label=${this.nameOf(cell)}
      aria-current=${tile === marked ? "true" : nothing}
      data-cell=${cell}
      .style=${`transform: translate(${cornerOf(cell, arrangement.cols).join("px, ")}px)`}
    >${tile === GAP ? svg`<rect width="100" height="100" rx="11" fill="transparent" />` : drawTile(tile, colours[tile], fontSize)}</g>`;
    return html`<svg viewBox=${viewBoxOf(arrangement)} role="none">
      ${drawTray(arrangement)}
      ${cells.map((cell, tile) => guard([language(), cell, arrangement.cols, colours[tile], fontSize, still, tile === marked], () => draw(cell, tile)))}
    </svg>`;
  }
}
