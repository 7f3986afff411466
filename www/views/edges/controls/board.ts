import { css, html, nothing, type PropertyValues, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { language, t, translated } from "../../../language/index.ts";
import { arrowOf, isChoosing } from "../../ui/keyboard.ts";
import { define, LocalizedElement, property, query, state } from "../../ui/localized.ts";
import { drawSeams, sceneDrawing } from "../draw/drawing.ts";
import {
  describeSeam,
  describeSides,
  geometryOf,
  isOnBoard,
  labelsIn,
  placeOf,
  type Scene,
  transformOf,
} from "../draw/scene.ts";
import { nameOfCell, type Spot } from "../model/geometry/layout.ts";
import { grown, inFrom, type Point, pathOf, type Side } from "../model/geometry/polygon.ts";
import type { Place } from "../model/geometry/spread.ts";
import { BLANK, describePlaced, describeSpot, FRAME, isSameSpot } from "../model/puzzle.ts";
import { placeOfSeam, seamAfter, seamNearest, spotAt, stepFrom, type Targets } from "./spots.ts";
import { travel } from "./travel.ts";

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
export class Board extends LocalizedElement {
  static override styles = css`
    :host { display: block; position: relative; user-select: none; -webkit-user-select: none; }
    .drawing > svg { display: block; width: 100%; max-height: var(--stage-height); overflow: visible; }
    .drawing.raised > svg { filter: drop-shadow(0 1px 0.5px #00000059) drop-shadow(0 4px 5px #3a1a0038); }
    .targets { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; touch-action: manipulation; }
    .targets > * { fill: transparent; outline: none; vector-effect: non-scaling-stroke; }
    /* A middle tone, since a ring may cross a pale piece and a dark board at once. */
    .targets { --ring: #2f7bf0; }
    .over-rings { pointer-events: none; }
    .targets:has([role="button"]) { cursor: pointer; }
    .seams > [role="button"] { fill: #ffffff40; stroke: var(--ring); stroke-width: 2px; stroke-dasharray: 5 4; }
    .seams > :is(:hover, :focus-visible) { stroke-dasharray: none; }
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
  @property() label = "";
  /** What can be chosen. "sides" includes the frame's. With "cells", the side of every spot is 0. */
  @property() targets: Targets = "none";
  /** For "seams": those that can be chosen, each from one of its sides. */
  @property({ attribute: false }) seams: readonly Spot[] = [];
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
    if (this.targets === "seams") return seamNearest(this.scene, this.seams, [x, y]);
    const spot = spotAt(this.scene, [x, y]);
    return spot && this.targets !== "sides" ? { ...spot, side: 0 } : spot;
  }

  private get hasFrameTargets(): boolean {
    return this.targets === "sides" || this.targets === "frame";
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const { cell, side } = (changed.has("selected") && this.selected) || this.cursor;
    const { targets } = this;
    const place = placeOf(geometryOf(this.scene), { cell, side });
    const isThere = cell === FRAME ? place && this.hasFrameTargets : place?.polygon.sides[side] && targets !== "frame";
    if (targets === "seams")
      this.cursor = this.seams.find((it) => isSameSpot(it, this.cursor)) ?? this.seams[0] ?? this.cursor;
    else if (isThere) this.cursor = { cell, side: targets === "cells" ? 0 : side };
    else this.cursor = { cell: targets === "frame" ? FRAME : 0, side: 0 };
  }

  override updated(changed: PropertyValues<this>): void {
    const before = changed.get("scene");
    if (before) travel(this.renderRoot, before, this.scene, this.travelMs);
  }

  override render() {
    const { scene } = this;
    const geometry = geometryOf(scene);
    return html`
      <div class="drawing ${scene.cells.length <= MOST_SHADOWED ? "raised" : ""}" aria-hidden="true">
        ${guard([scene], () => sceneDrawing({ ...scene, seams: [] }, guard))}
      </div>
      <svg class="targets ${this.targets}" role="group" aria-label=${this.label || t`Board`} viewBox=${geometry.viewBox} @click=${this.onClick} @keydown=${this.onKey}>
        ${this.targets === "frame" || this.targets === "seams" ? nothing : geometry.places.map((place, cell) => this.renderTargets(place, cell))}
        ${this.seams.map((seam) => this.renderSeam(seam))}
        ${this.hasFrameTargets ? geometry.strips.map((place, side) => this.renderStrip(place, side)) : nothing}
        <g class="over-rings" aria-hidden="true">${guard([scene], () => drawSeams(scene))}</g>
      </svg>
    `;
  }

  private renderTargets(place: Place, cell: number) {
    const { scene, targets } = this;
    const { gap, scale } = geometryOf(scene);
    const [selected, cursor] = [this.selected, this.cursor].map((spot) =>
      spot?.cell === cell ? spot.side : undefined,
    );
    const placed = scene.cells[cell];
    const piece = placed && scene.pieces[placed.piece];
    const how = [placed?.piece, placed?.turns, placed?.flipped, place.x, place.y, scale, gap];
    return guard([language(), scene.legend, place.polygon, piece, ...how, targets, selected, cursor], () => {
      if (targets !== "sides") {
        const outline = pathOf(grown(place.polygon, Math.min(gap / 2, 60)), 60);
        return this.renderTarget({ cell, side: 0 }, place, outline, this.nameCell(cell));
      }
      const labels = labelsIn(scene, cell);
      const owner = placed ? t`Piece ${placed.piece + 1}` : nameOfCell(scene.layout, cell);
      return place.polygon.sides.map((side, at) => {
        const label = labels?.[at];
        const name = `${owner}, ${translated(side.name)}: ${label === undefined ? t`empty` : scene.legend.name(label)}`;
        return this.renderTarget({ cell, side: at }, place, this.ring(side, label), name);
      });
    });
  }

  private renderStrip(place: Place, side: number) {
    const { legend, layout, frame } = this.scene;
    const [spot, label] = [{ cell: FRAME, side }, frame[side]];
    const name = `${describeSpot(layout, spot)}: ${legend.name(label)}`;
    return this.renderTarget(spot, place, pathOf(place.polygon.corners, 60), name);
  }

  private renderSeam(seam: Spot) {
    return this.renderTarget(seam, placeOfSeam(this.scene, seam), circle([0, 0], 200), describeSeam(this.scene, seam));
  }

  private renderTarget(spot: Spot, place: Place, outline: string, name: string) {
    const canChoose = this.targets !== "none";
    return svg`<path
      d=${outline}
      transform=${transformOf(place, geometryOf(this.scene).scale)}
      data-spot="${spot.cell} ${spot.side}"
      role=${canChoose ? "button" : "img"}
      aria-label=${name}
      aria-current=${isSameSpot(spot, this.selected) ? "true" : nothing}
      tabindex=${canChoose ? (isSameSpot(spot, this.cursor) ? 0 : -1) : nothing}
    />`;
  }

  /** A circle round what a side shows, be that in the piece or sticking out of it. */
  private ring(side: Side, label = BLANK): string {
    const { legend } = this.scene;
    const half = legend.half(label);
    return circle(inFrom(side, half && legend.look.sticksOut?.(half) ? -130 : 130), 240);
  }

  private nameCell(cell: number): string {
    const { cells, layout, locked } = this.scene;
    const placed = cells[cell];
    const where = nameOfCell(layout, cell);
    if (!placed) return t`${where}: empty`;
    const sides = describeSides(this.scene, cell);
    if (!locked) return t`Piece ${placed.piece + 1} (${sides})`;
    const what = isOnBoard(this.scene, cell) ? describePlaced(layout, placed, cell) : t`piece ${placed.piece + 1}`;
    return `${where}: ${what} (${sides})`;
  }

  /** A tap anywhere in a side's share of its cell counts, which matters on a small screen. */
  private onClick({ target, clientX, clientY }: MouseEvent): void {
    this.choose(spotOf(target) ?? (this.targets === "frame" ? undefined : this.spotAt(clientX, clientY)));
  }

  private choose(spot: Spot | undefined): void {
    if (!spot || this.targets === "none") return;
    this.cursor = spot;
    this.fire("choose", spot);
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
      const { scene, seams, targets } = this;
      this.cursor = targets === "seams" ? seamAfter(scene, seams, from, arrow) : stepFrom(scene, from, arrow, targets);
      await this.updateComplete;
      this.focus();
    }
  }
}

const circle = ([x, y]: Point, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0Z`;

function spotOf(target: EventTarget | null): Spot | undefined {
  const spot = target instanceof Element ? target.getAttribute("data-spot") : null;
  const [cell, side] = spot?.split(" ").map(Number) ?? [];
  return cell === undefined || side === undefined ? undefined : { cell, side };
}
