import { css, html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { define } from "../ui/define.ts";
import { type Arrow, arrowOf, cellTowards, isChoosing } from "../ui/keyboard.ts";
import { describeCell } from "../ui/wording.ts";
import { inFrom, PIECE } from "./looks/look.ts";
import { BLANK, describePlaced, indexOfSpot, SIDE_NAMES, SIDES, type Side, type Spot, spotOfIndex } from "./model.ts";
import {
  describeSides,
  drawSeams,
  type Geometry,
  geometryOf,
  labelsIn,
  type Scene,
  scenePicture,
  transformOf,
} from "./scene.ts";
import { travel } from "./travel.ts";

type Box = [centreX: number, centreY: number, size: number, cornerRadius: number];

/** A larger board has no shadow, which is slow to paint. */
const MOST_SHADOWED = 36;

/**
 * A scene that can be read by a screen reader and worked by touch, mouse or keyboard. When it is
 * given another scene, the pieces travel to their new places.
 *
 * It fires `choose`, with a `Spot` as its detail. The whole board is one tab stop, and the arrow
 * keys move within it.
 */
@define("interlock-board")
export class Board extends LitElement {
  static override styles = css`
    :host { display: block; position: relative; user-select: none; -webkit-user-select: none; }
    .picture > svg { display: block; width: 100%; max-height: var(--stage-height); overflow: visible; }
    .picture.raised > svg { filter: drop-shadow(0 1px 0.5px #00000059) drop-shadow(0 4px 5px #3a1a0038); }
    .targets { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; touch-action: manipulation; }
    .targets > * { fill: transparent; outline: none; vector-effect: non-scaling-stroke; }
    /* A middle tone, since a ring may cross a pale piece and a dark board at once. */
    .targets { --ring: #2f7bf0; }
    .over-rings { pointer-events: none; }
    .targets:has([role="button"]) { cursor: pointer; }
    @media (hover: hover) {
      [role="button"]:hover { stroke: var(--ring); stroke-width: 1.5px; }
    }
    .targets > :is([aria-current="true"], :focus-visible) {
      stroke: var(--ring);
      stroke-width: 3px;
      filter: drop-shadow(0 0 8px #ffffff) drop-shadow(0 0 6px #ffffff);
    }
    .targets > :focus-visible { stroke-width: 6px; }
    svg { forced-color-adjust: none; }
    @media (forced-colors: active) {
      .targets > [aria-current="true"] { stroke: Highlight; }
      .targets > :focus-visible { stroke: CanvasText; }
    }
  `;

  @property({ attribute: false }) scene!: Scene;
  /** The board's name, for a screen reader. */
  @property() label = "Board";
  /** What can be chosen. With "cells", the side of every spot is 0. */
  @property() targets: "sides" | "cells" | "none" = "none";
  @property({ attribute: false }) selected: Spot | undefined;
  @property({ attribute: false }) travelMs = 650;

  /** Where the tab stop is. */
  @state() private cursor: Spot = { cell: 0, side: 0 };

  @query(".targets") private surface!: SVGSVGElement;

  /** Moves the keyboard's focus to the selected spot, or to where it last was. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<SVGElement>('[tabindex="0"]')?.focus(options);
  }

  /** Scrolls the selected spot into view. */
  reveal(): void {
    this.renderRoot.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** The cell under a point of the window, as for the end of a drag. */
  cellAt(clientX: number, clientY: number): number | undefined {
    return this.spotAt(clientX, clientY)?.cell;
  }

  private spotAt(clientX: number, clientY: number): Spot | undefined {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.surface.getScreenCTM()?.inverse());
    const spot = geometryOf(this.scene).spotAt(x, y);
    return spot && this.targets !== "sides" ? { ...spot, side: 0 } : spot;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const { cell, side } = (changed.has("selected") && this.selected) || this.cursor;
    this.cursor = { cell: Math.min(cell, this.scene.cells.length - 1), side: this.targets === "sides" ? side : 0 };
  }

  override updated(changed: PropertyValues<this>): void {
    const before = changed.get("scene");
    if (before) travel(this.renderRoot, before, this.scene, this.travelMs);
  }

  override render() {
    const { scene } = this;
    const geometry = geometryOf(scene);
    return html`
      <div class="picture ${scene.cells.length <= MOST_SHADOWED ? "raised" : ""}" aria-hidden="true">
        ${guard([scene], () => scenePicture({ ...scene, seams: [] }))}
      </div>
      <svg class="targets" role="group" aria-label=${this.label} viewBox=${geometry.viewBox} @click=${this.onClick} @keydown=${this.onKey}>
        ${scene.cells.map((_, cell) => this.renderTargets(geometry, cell))}
        <g class="over-rings" aria-hidden="true">${guard([scene], () => drawSeams(scene))}</g>
      </svg>
    `;
  }

  private renderTargets({ pitch, place }: Geometry, cell: number) {
    const { scene, targets } = this;
    const [selected, cursor] = [this.selected, this.cursor].map((spot) =>
      spot?.cell === cell ? spot.side : undefined,
    );
    const placed = scene.cells[cell];
    const transform = transformOf(place(cell));
    const piece = placed && scene.pieces[placed.piece];
    const how = [placed?.piece, placed?.turns, placed?.flipped];
    return guard([scene.legend, scene.cols, piece, ...how, transform, pitch, targets, selected, cursor], () => {
      const target = (side: Side, [x, y, size, radius]: Box, name: string) => svg`<rect
        x=${x - size / 2}
        y=${y - size / 2}
        width=${size}
        height=${size}
        rx=${radius}
        transform=${transform}
        data-spot=${indexOfSpot({ cell, side })}
        role=${targets === "none" ? "img" : "button"}
        aria-label=${name}
        aria-current=${selected === side ? "true" : nothing}
        tabindex=${targets === "none" ? nothing : cursor === side ? 0 : -1}
      />`;
      if (targets !== "sides") return target(0, [0, 0, Math.min(pitch, PIECE + 120), 60], this.nameCell(cell));
      return SIDES.map((side) => target(side, this.ring({ cell, side }), this.nameSide({ cell, side })));
    });
  }

  /** A circle round what a side shows, be that in the piece or sticking out of it. */
  private ring({ cell, side }: Spot): Box {
    const { legend } = this.scene;
    const half = legend.half(labelsIn(this.scene, cell)?.[side] ?? BLANK);
    return [...inFrom(side, half && legend.look.sticksOut?.(half) ? -130 : 130), 480, 240];
  }

  private nameSide({ cell, side }: Spot): string {
    const { cells, cols, legend } = this.scene;
    const placed = cells[cell];
    const label = labelsIn(this.scene, cell)?.[side];
    const owner = placed ? `Piece ${placed.piece + 1}` : describeCell(cell, cols);
    return `${owner}, ${SIDE_NAMES[side]}: ${label === undefined ? "empty" : legend.name(label)}`;
  }

  private nameCell(cell: number): string {
    const { cells, cols, locked } = this.scene;
    const placed = cells[cell];
    if (!placed) return `${describeCell(cell, cols)}: empty`;
    const what = locked ? `${describeCell(cell, cols)}: ${describePlaced(placed)}` : `Piece ${placed.piece + 1}`;
    return `${what} (${describeSides(this.scene, cell)})`;
  }

  /** A tap anywhere in a side's quarter of its cell counts, which matters on a small screen. */
  private onClick({ target, clientX, clientY }: MouseEvent): void {
    this.choose(spotOf(target) ?? this.spotAt(clientX, clientY));
  }

  private choose(spot: Spot | undefined): void {
    if (!spot || this.targets === "none") return;
    this.cursor = spot;
    this.dispatchEvent(new CustomEvent<Spot>("choose", { detail: spot }));
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    const from = spotOf(event.target);
    const arrow = arrowOf(event);
    if (!from) return;
    if (isChoosing(event)) {
      event.preventDefault();
      this.choose(from);
    } else if (arrow) {
      event.preventDefault();
      this.cursor = this.step(from, arrow);
      await this.updateComplete;
      this.focus();
    }
  }

  /** An arrow key goes to that side of the piece, and from there across the seam. */
  private step(from: Spot, arrow: Arrow): Spot {
    const { rows, cols, cells } = this.scene;
    const [down, across] = arrow;
    const towards = (down ? 1 + down : 2 - across) as Side;
    const bySide = this.targets === "sides";
    if (bySide && from.side !== towards) return { cell: from.cell, side: towards };
    const cell = cellTowards(arrow, from.cell, rows, cols);
    if (cell === undefined || cell >= cells.length) return from;
    return { cell, side: bySide ? ([2, 3, 0, 1] as const)[towards] : 0 };
  }
}

function spotOf(target: EventTarget | null): Spot | undefined {
  const spot = target instanceof Element ? target.getAttribute("data-spot") : null;
  return spot === null ? undefined : spotOfIndex(Number(spot));
}
