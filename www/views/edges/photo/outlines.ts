import { css, html, nothing, svg } from "lit";
import type { Card } from "../../../api/photo/types.ts";
import { t } from "../../../language/index.ts";
import { isChoosing } from "../../ui/keyboard.ts";
import { define, LocalizedElement, property, query, state } from "../../ui/localized.ts";
import { CHOSEN, Collage, type Corner, drawBadge, drawOutline, middleOf } from "../draw/collage.ts";
import { nudgeOf, pointOf } from "./placing.ts";

/** A card's outline is convex and clockwise, from wherever it is seen. */
function isProper(corners: readonly Corner[]): boolean {
  return corners.every(([x, y], at) => {
    const [[ax, ay], [bx, by]] = [corners.at(at - 1) as Corner, corners[(at + 1) % corners.length] as Corner];
    return (x - ax) * (by - y) - (y - ay) * (bx - x) > 25;
  });
}

/**
 * The cards on their photos. The chosen card, or one of its corners, moves by a drag, by the arrow keys, or by a tap on
 * where it should go. It fires `choose` with a card's index, and `move` with the chosen card as it now lies.
 */
@define("interlock-outlines")
export class Outlines extends LocalizedElement {
  static override styles = css`
    svg { display: block; width: 100%; aspect-ratio: 1; max-height: var(--stage-height); forced-color-adjust: none; user-select: none; -webkit-user-select: none; }
    [role="button"] { outline: none; cursor: pointer; }
    svg.editing { touch-action: none; }
    .ring { fill: transparent; }
    :focus-visible > .ring { stroke: #2f7bff; stroke-width: 4px; vector-effect: non-scaling-stroke; }
  `;

  @property({ attribute: false }) collage!: Collage;
  @property({ attribute: false }) cards: readonly Card[] = [];
  @property({ attribute: false }) chosen: number | undefined;
  /** The one card is the outline of a whole board, and has no number. */
  @property({ attribute: false }) isBoard = false;
  /** What fills the picture. */
  @property({ attribute: false }) filledBy: "all" | "cards" | "chosen" = "all";

  /** The corner that a tap moves. With none, a tap moves the whole card. */
  @state() private corner: number | undefined;
  /** Where the pointer was last, while it is down. */
  private grip: { point: Corner; isDragged: boolean; isSecondTap: boolean } | undefined;
  /** What is shown. It stays put while a card is moved. */
  private box: readonly number[] = [];
  @query("svg") private picture!: SVGSVGElement;

  override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("chosen") && !this.grip) this.corner = undefined;
    const isZoomed = changed.has("filledBy") && [this.filledBy, changed.get("filledBy")].includes("chosen");
    if (this.chosen === undefined || this.isBoard || isZoomed) this.box = this.boxInFocus();
  }

  private boxInFocus(): readonly number[] {
    const { collage, cards, filledBy } = this;
    const whole = Collage.viewOf(
      [
        [0, 0],
        [collage.width, collage.height],
      ],
      this.isBoard ? 0.03 : 0,
    );
    const chosen = filledBy === "chosen" && cards[this.chosen ?? -1];
    if (chosen) return Collage.viewOf(collage.cornersOf(chosen), 0.3);
    const round =
      filledBy === "cards" &&
      Collage.viewOf(
        cards.flatMap((card) => collage.cornersOf(card)),
        0.1,
      );
    return round && Math.max(round[2], round[3]) < Math.max(whole[2], whole[3]) ? round : whole;
  }

  private move(index: number | undefined, corner: number | undefined, [dx, dy]: Corner): void {
    const card = this.cards[index ?? -1];
    if (!card) return;
    const moved = ([x, y]: Corner, at: number) =>
      this.collage.toShot(card.image, (corner ?? at) === at ? [x + dx, y + dy] : [x, y]);
    const corners = this.collage.cornersOf(card).map(moved);
    if (isProper(corners)) this.fire("move", { ...card, corners });
  }

  private choose(index: number, corner?: number): void {
    this.corner = corner;
    this.fire("choose", index);
  }

  /** Moves the chosen corner, or the middle of the chosen card, to a point. */
  private place([x, y]: Corner): void {
    const card = this.cards[this.chosen ?? -1];
    if (!card) return;
    const corners = this.collage.cornersOf(card);
    const from = corners[this.corner ?? -1] ?? middleOf(corners);
    this.move(this.chosen, this.corner, [x - from[0], y - from[1]]);
    this.corner = undefined;
  }

  private onPress(event: PointerEvent, index?: number, corner?: number): void {
    event.stopPropagation();
    const point = pointOf(event, this.picture);
    if (index === undefined || (corner === undefined && this.corner !== undefined)) {
      this.place(point);
      return;
    }
    // A first touch only chooses the card, so that the finger can still scroll.
    if (index === this.chosen) {
      this.grip = { point, isDragged: false, isSecondTap: corner !== undefined && corner === this.corner };
      this.picture.setPointerCapture(event.pointerId);
    }
    this.choose(index, corner);
  }

  private onDrag(event: PointerEvent): void {
    const { grip } = this;
    if (!grip) return;
    const point = pointOf(event, this.picture);
    const [dx, dy] = [point[0] - grip.point[0], point[1] - grip.point[1]];
    // A finger wobbles as it taps.
    if (Math.hypot(dx, dy) < (grip.isDragged ? 1 : this.unit)) return;
    this.grip = { ...grip, point, isDragged: true };
    this.move(this.chosen, this.corner, [dx, dy]);
  }

  /** A corner's new place may be so near that the tap falls on the corner's own handle. */
  private onRelease(): void {
    if (this.grip?.isDragged) this.corner = undefined;
    else if (this.grip?.isSecondTap) this.place(this.grip.point);
    this.grip = undefined;
  }

  private onKey(event: KeyboardEvent, index: number, corner?: number): void {
    const nudge = nudgeOf(event, 3);
    if (!nudge && !isChoosing(event)) return;
    event.preventDefault();
    this.choose(index, corner);
    if (nudge) this.move(index, corner, nudge);
  }

  private get unit(): number {
    return Math.max(...this.box.slice(2)) / 100;
  }

  override render() {
    const chosen = this.cards[this.chosen ?? -1];
    return html`<svg
      class=${chosen ? "editing" : nothing}
      viewBox=${this.box.join(" ")}
      role="group"
      aria-label=${t`Your photo`}
      @pointerdown=${(event: PointerEvent) => this.onPress(event)}
      @pointermove=${this.onDrag}
      @pointerup=${this.onRelease}
      @pointercancel=${this.onRelease}
    >
      ${this.collage.drawShots()} ${this.cards.map((card, index) => this.renderCard(card, index))}
      ${chosen && this.collage.cornersOf(chosen).map((point, corner) => this.renderCorner(point, corner))}
    </svg>`;
  }

  private renderCard(card: Card, index: number) {
    const [corners, colour] = [this.collage.cornersOf(card), index === this.chosen ? CHOSEN : undefined];
    return svg`<g
      role="button"
      tabindex="0"
      aria-label=${this.isBoard ? t`Board` : t`Card ${index + 1}`}
      aria-pressed=${index === this.chosen}
      @pointerdown=${(event: PointerEvent) => this.onPress(event, index)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, index)}
    >
      ${drawOutline(corners, this.unit, colour)}
      <polygon class="ring" points=${corners.join(" ")} />
      ${this.isBoard ? nothing : drawBadge(`${index + 1}`, middleOf(corners), this.unit, colour)}
    </g>`;
  }

  private renderCorner([x, y]: Corner, corner: number) {
    const { unit, chosen = 0 } = this;
    return svg`<g
      role="button"
      tabindex="0"
      aria-label=${t`Corner ${corner + 1}`}
      aria-pressed=${corner === this.corner}
      @pointerdown=${(event: PointerEvent) => this.onPress(event, chosen, corner)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, chosen, corner)}
    >
      <circle cx=${x} cy=${y} r=${2.6 * unit} fill=${CHOSEN} fill-opacity=${corner === this.corner ? 1 : 0.45} stroke="#221c17" stroke-width=${0.5 * unit} />
      <circle class="ring" cx=${x} cy=${y} r=${6.5 * unit} />
    </g>`;
  }
}
