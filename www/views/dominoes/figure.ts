import { css, html, nothing, svg } from "lit";
import type { LineTally, Tally } from "#engine";
import type { Dominoes } from "../../api/index.ts";
import { t } from "../../language/index.ts";
import { arrowOf, cellTowards, isChoosing } from "../ui/keyboard.ts";
import { define, LocalizedElement, property, state } from "../ui/localized.ts";
import { describeCell, wordFact } from "../ui/wording.ts";
import { CELL, centreOf, drawHollow, drawPlacements } from "./drawing.ts";
import { nameOf } from "./model.ts";

const MARKS = { open: "", right: " ✓", wrong: " ✗" };

function describeSum({ name, sum, standing }: LineTally): string {
  if (standing === "open") return t`Sum of ${wordFact(name)}: ${sum} so far`;
  return standing === "right"
    ? t`Sum of ${wordFact(name)}: ${sum}, which is right`
    : t`Sum of ${wordFact(name)}: ${sum}, which is wrong`;
}

/** A frame or a square, with each line's sum beside it. It is one tab stop, and fires `choose` with a cell. */
@define("interlock-figure")
export class Figure extends LocalizedElement {
  static override styles = css`
    :host { display: block; user-select: none; -webkit-user-select: none; }
    svg { display: block; width: 100%; max-height: var(--stage-height); font-weight: 600; text-anchor: middle; touch-action: manipulation; }
    .art { forced-color-adjust: none; }
    .sum { fill: currentColor; }
    .right { color: var(--good); }
    .wrong { color: var(--bad); }
    .cell { fill: transparent; outline: none; }
    [role="button"] { cursor: pointer; }
    .cell:is([aria-current], :focus-visible) { stroke: #2f7bf0; stroke-width: 3px; vector-effect: non-scaling-stroke; }
    .cell:focus-visible { stroke-width: 6px; }
  `;

  @property({ attribute: false }) puzzle!: Dominoes;
  @property({ attribute: false }) tally!: Tally;
  @property() label = "";
  @property({ type: Boolean }) still = false;
  /** The domino to ring. */
  @property({ attribute: false }) held: number | undefined;
  @state() private cursor = 0;

  private choose(cell: number): void {
    this.cursor = cell;
    if (!this.still) this.fire("choose", cell);
  }

  /** An arrow goes to the next cell of the figure that way, across the middle of a frame if need be. */
  private async onKey(event: KeyboardEvent, from: number): Promise<void> {
    const arrow = arrowOf(event);
    if (!arrow && !isChoosing(event)) return;
    event.preventDefault();
    if (!arrow) return this.choose(from);
    const { size } = this.puzzle;
    let cell = cellTowards(arrow, from, size, size);
    while (cell !== undefined && !this.tally.cells.includes(cell)) cell = cellTowards(arrow, cell, size, size);
    this.cursor = cell ?? from;
    await this.focusOn('[tabindex="0"]');
  }

  /** Where each line's sum is written, in cells: inside a frame that has the room, and otherwise outside. */
  private placesOfSums(fontSize: number): { places: [number, number][]; margins: [before: number, after: number] } {
    const { layout, size } = this.puzzle;
    const [middle, room] = [size / 2, (1.5 * fontSize) / CELL];
    if (layout === "square") {
      const [beside, below] = [size + room, size + room / 2];
      const along = Array.from({ length: size }, (_, index) => index + 0.5);
      const places = [
        ...along.map((y) => [beside, y]),
        ...along.map((x) => [x, below]),
        [beside, below],
        [beside, -room / 2],
      ];
      return { places: places as [number, number][], margins: [room, 2 * room] };
    }
    const [across, down] = size < 5 ? [-room, -room / 2] : [1 + room, 1 + room * 0.6];
    const places: [number, number][] = [
      [middle, down],
      [size - across, middle],
      [middle, size - down],
      [across, middle],
    ];
    return { places, margins: size < 5 ? [2 * room, 2 * room] : [0.05, 0.05] };
  }

  override render() {
    const { puzzle, tally } = this;
    const { size, layout } = puzzle;
    const fontSize = layout === "square" ? 34 : Math.max(34, 6 * size);
    const { places, margins } = this.placesOfSums(fontSize);
    const [before, side] = [margins[0] * CELL, (size + margins[0] + margins[1]) * CELL];
    const drawSum = (tally: LineTally, line: number) => {
      const { sum, standing } = tally;
      const [x = 0, y = 0] = places[line] ?? [];

      return svg`<text class="sum ${standing}" role="img" aria-label=${describeSum(tally)} x=${x * CELL} y=${y * CELL + 0.35 * fontSize} font-size=${fontSize}>${sum}<tspan font-size=${0.7 * fontSize}>${MARKS[standing]}</tspan></text>`;
    };
    const drawCross = ([one, other]: [number, number]) => {
      const [[x, y], [u, v]] = [centreOf(one, size), centreOf(other, size)];
      return svg`<g transform="translate(${(x + u) / 2} ${(y + v) / 2})" stroke="#221c17" stroke-width="4"><circle r="17" fill="#ffd75e" /><path d="M-7-7 7 7M7-7-7 7" /></g>`;
    };
    return html`<svg role="group" aria-label=${this.label} viewBox="${layout === "square" ? -before / 2 : -before} ${-before} ${side} ${side}">
      <g class="art" aria-hidden="true">
        ${tally.cells.map((cell) => drawHollow(cell, size))}${drawPlacements(puzzle, tally.placements)}${tally.mismatches.map(drawCross)}
      </g>
      ${this.renderCells()}${tally.lines.map(drawSum)}
    </svg>`;
  }

  private renderCells() {
    const { puzzle, tally, still } = this;
    const stop = tally.cells.includes(this.cursor) ? this.cursor : 0;
    const owners = new Map(
      tally.placements.flatMap(({ domino, cells }) => cells.map((cell, end) => [cell, { domino, end }])),
    );
    return tally.cells.map((cell) => {
      const [[x, y], owner] = [centreOf(cell, puzzle.size), owners.get(cell)];
      const domino = owner && puzzle.dominoes[owner.domino];
      return svg`<rect
        class="cell"
        x=${x - 49}
        y=${y - 49}
        width="98"
        height="98"
        rx="13"
        role=${still ? "img" : "button"}
        aria-label=${domino ? t`${describeCell(cell, puzzle.size)}: ${domino[owner.end]}, of the ${nameOf(domino)}` : t`${describeCell(cell, puzzle.size)}: empty`}
        aria-current=${owner && owner.domino === this.held ? "true" : nothing}
        tabindex=${still ? nothing : cell === stop ? 0 : -1}
        @click=${() => this.choose(cell)}
        @keydown=${(event: KeyboardEvent) => this.onKey(event, cell)}
      />`;
    });
  }
}
