import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { withEngineNow } from "../../../api/engine.ts";
import { language, t } from "../../../language/index.ts";
import { Flow } from "../../draft.ts";
import { define } from "../../family.ts";
import { button } from "../../ui/controls.ts";
import { property } from "../../ui/localized.ts";
import { statusRegion } from "../../ui/status.ts";
import { boardScene, frameScene, sceneOf, singleScene } from "../draw/scene.ts";
import { nameOfSpot, polygonOf, type Spot } from "../model/geometry/layout.ts";
import { asPlaced } from "../model/geometry/polygon.ts";
import type { Laid } from "../model/laid.ts";
import { numberOf, photoOfCards } from "../model/photo.ts";
import { FRAME, isSameSpot } from "../model/puzzle.ts";
import { type SideAtSeam, sidesAtSeam } from "../model/seam.ts";
import { FIRST_CHECKING, next } from "./checking.ts";
import { SideCheck } from "./side-check.ts";

/**
 * An answer fits the pieces as they were entered, so where the real ones do not fit, one of two sides was entered wrong.
 * This asks for that seam, and shows those two. It fires `review` with their pieces, if neither turns out to be wrong.
 * For two cards of a photo it fires `misread`, with the numbers of their sides.
 */
@define("interlock-edges-misfit")
export class EdgesMisfit extends SideCheck {
  static override styles = [
    SideCheck.styles,
    css`
      .stage { --stage-height: max(12em, 100svh - 18em); }
      .pair { align-items: start; }
      .pair .stack { gap: 0.4em; }
    `,
  ];

  @property({ attribute: false }) laid!: Laid;
  protected readonly flow = new Flow(
    this,
    "misfit",
    () => FIRST_CHECKING,
    next,
    () => this.laid,
  );
  private seams: Spot[] = [];

  override willUpdate(): void {
    if (this.hasUpdated) return;
    const { puzzle, cells } = this.laid;
    this.seams = withEngineNow((engine) => engine.seams(puzzle, cells));
    this.flow.send({ type: "go", place: this.seams.length > 1 || photoOfCards(this.document) ? undefined : 0 });
  }

  private get seam(): Spot | undefined {
    return this.seams[this.place ?? -1];
  }

  private get sides(): SideAtSeam[] {
    const { puzzle, cells, latest = 0 } = this.laid;
    if (this.seam) return sidesAtSeam(puzzle, cells, this.seam);
    // The first piece of all meets nothing yet, but may itself be unlike its picture.
    return this.seams.length === 0 ? sidesAtSeam(puzzle, cells, { cell: latest, side: 0 }) : [];
  }

  private async show(seam: Spot | undefined): Promise<void> {
    const photo = photoOfCards(this.document);
    const sides = seam ? sidesAtSeam(this.laid.puzzle, this.laid.cells, seam).map(({ entered }) => entered) : [];
    const ofCards = photo ? sides.filter(({ cell }) => cell !== FRAME).map((spot) => numberOf(photo, spot)) : [];
    if (ofCards.length === 2) return this.fire("misread", ofCards);
    this.flow.send({ type: "go", place: seam && this.seams.findIndex((it) => isSameSpot(it, seam)) });
    await this.focusOn(seam ? "button.shown" : "interlock-board");
  }

  override render() {
    const { sides } = this;
    const isChanged = this.changed.length > 0;
    const status =
      sides.length === 0
        ? { headline: t`Where?`, detail: t`Choose a seam at which your real pieces do not match.` }
        : isChanged
          ? { headline: t`Corrected`, detail: t`The old answer no longer holds.` }
          : {
              headline: t`Look again`,
              detail: t`This is what was entered. Choose the side that differs from your real piece.`,
            };
    const doubt = { why: t`It lies where the answer does not fit.`, pieces: sides.map(({ entered }) => entered.cell) };
    return html`<div class="stack">
      ${statusRegion(status)}
      ${sides.length === 0 ? this.renderSeams() : html`<div class="pair">${sides.map((side) => this.renderAtSeam(side))}</div>`}
      ${this.renderKeys()}
      ${sides.length === 0 || isChanged || this.chosen ? nothing : html`<p class="note">${t`If nothing differs, a piece may be turned wrong, or be another that looks like it. Each is shown as it must lie.`}</p>`}
      <div class="foot" ?hidden=${sides.length === 0 && !isChanged}><div class="actions">
        ${this.seam && this.seams.length > 1 ? button(t`Another seam`, () => this.show(undefined)) : nothing}
        ${isChanged ? button(t`Get a new answer`, () => this.solveAgain(), { kind: "primary" }) : button(t`Check all pieces`, () => this.fire("review", { doubts: [doubt] }))}
      </div></div>
    </div>`;
  }

  private renderSeams() {
    const { cells, latest } = this.laid;
    const scene = () => ({ ...boardScene(this.document, cells), highlighted: latest === undefined ? [] : [latest] });
    return html`<div class="stage">
      <interlock-board
        label=${t`Seams`}
        targets="seams"
        .seams=${this.seams}
        .scene=${guard([this.document, language()], scene)}
        @choose=${({ detail }: CustomEvent<Spot>) => this.show(detail)}
      ></interlock-board>
    </div>`;
  }

  /** A piece as it lies on the board, or the frame. Any other of its sides can be chosen in the picture. */
  private renderAtSeam({ entered, laid }: SideAtSeam) {
    const whole = sceneOf(this.document);
    const placed = this.laid.cells[laid.cell];
    const marked = this.chosen?.cell === entered.cell ? this.chosen : entered;
    const polygon = polygonOf(whole.layout, laid.cell);
    const enteredSides = placed ? asPlaced([...polygon.sides.keys()], placed) : [];
    const choose = ({ detail: { side } }: CustomEvent<Spot>) =>
      this.choose({ cell: entered.cell, side: enteredSides[side] ?? side });
    const onBoard = { cell: laid.cell, side: enteredSides.indexOf(marked.side) };
    const name = placed ? t`Piece ${placed.piece + 1}, ${nameOfSpot(whole.layout, onBoard)}` : t`Frame`;
    return html`<div class="stack">
      <div class="stage">
        <interlock-board
          label=${placed ? t`Piece ${placed.piece + 1}` : t`Frame`}
          targets=${placed ? "sides" : "frame"}
          .travelMs=${0}
          .scene=${placed ? singleScene(whole, placed, polygon) : frameScene(whole)}
          .selected=${{ cell: placed ? 0 : FRAME, side: placed ? onBoard.side : marked.side }}
          @choose=${choose}
        ></interlock-board>
      </div>
      ${this.renderSide(marked, name)}
    </div>`;
  }
}
