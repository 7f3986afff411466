import { css, html, nothing } from "lit";
import { t } from "../../../language/index.ts";
import { define, FamilyView, property } from "../../family.ts";
import { button, choiceField, iconButton } from "../../ui/controls.ts";
import { keyStyles, labelKeys } from "../controls/keys.ts";
import { frameScene, sceneOf, singleScene } from "../draw/scene.ts";
import { withLabel, withPieceFixed, withPieceMoved } from "../model/editing.ts";
import { layoutOf, nameOfCell, polygonOf, type Spot } from "../model/geometry/layout.ts";
import { AS_ENTERED, type Pose, turned, turnedOver } from "../model/geometry/polygon.ts";
import { photoOfCards } from "../model/photo.ts";
import {
  BLANK,
  describeSpot,
  type EdgePuzzle,
  type EdgesDocument,
  FRAME,
  labelAt,
  nextBlank,
} from "../model/puzzle.ts";
import { withPuzzle } from "../model/symbols.ts";
import "../controls/board.ts";
import "./live-count.ts";

/** Edits one piece, or the frame. It fires `select` with the spot to go to next, or with null when it is done. */
@define("interlock-piece-editor")
export class PieceEditor extends FamilyView<EdgesDocument> {
  static override styles = [
    keyStyles,
    css`
      section { display: grid; grid-template-columns: minmax(0, 1fr) minmax(12.1em, 1.7fr); gap: 0.25em 0.5em; align-items: center; }
      .head, .tools, section > .field { grid-column: 1 / -1; display: flex; align-items: center; gap: 0.25em; }
      .head { margin: -0.4em -0.4em 0 0.15em; gap: 0; }
      .head div { flex: 1; min-width: 0; }
      interlock-edges-count { grid-column: 1 / -1; margin-bottom: -0.4em; }
      h3 { font-size: 1.125em; font-variant-numeric: lining-nums; }
      .tools { flex-wrap: wrap; margin-top: 0.25em; }
      .tools button { flex: 1 0 auto; gap: 0.25em; padding-inline: 0.25em; }
      @container (max-width: 22em) { .tools { font-size: 0.875em; } }
      .palette { max-height: 9.5em; margin: -3px; padding: 3px; overflow-y: auto; }
      interlock-board { --stage-height: 11em; }
      @container (min-width: 46em) {
        section { grid-template-columns: minmax(0, 1fr); gap: 0.5em; }
        .palette { max-height: 16em; }
      }
    `,
  ];

  @property({ attribute: false }) spot!: Spot;

  /** Puts the keyboard on the key of the side's present label. */
  override async focus(): Promise<void> {
    await this.updateComplete;
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    (find('.keys [aria-pressed="true"]') ?? find(".palette :is(button, select)"))?.focus({ preventScroll: true });
  }

  private select(spot: Spot | undefined): void {
    this.fire("select", spot);
  }

  private edit(puzzle: EdgePuzzle): void {
    this.workspace.change(withPuzzle(this.document, puzzle));
  }

  /** Filling in a blank side moves on to the next one. */
  private setLabel(label: string | undefined): void {
    const old = labelAt(this.puzzle, this.spot);
    if (label === old) return;
    const puzzle = withLabel(this.puzzle, this.spot, label);
    this.edit(puzzle);
    const next = old === BLANK && nextBlank(puzzle, this.spot);
    if (next) this.select(next);
  }

  override render() {
    const { puzzle, spot } = this;
    const { cell, side } = spot;
    const scene = sceneOf(this.document);
    const label = labelAt(puzzle, spot);
    const isFrame = cell === FRAME;
    const cycle = (at: number, count: number) => (at + count) % count;
    const step = (by: number) => () =>
      this.select(
        isFrame
          ? { cell, side: cycle(side + by, scene.frame.length) }
          : { cell: cycle(cell + by, puzzle.pieces.length), side },
      );
    return html`<section
      aria-label=${isFrame ? t`Edit the frame` : t`Edit piece ${cell + 1}`}
      @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.select(undefined)}
    >
      <div class="head">
        <div aria-live="polite" aria-atomic="true">
          <h3>${describeSpot(scene.layout, spot)}</h3>
          <p class="note">${scene.legend.name(label)}</p>
        </div>
        ${iconButton(isFrame ? t`Previous side` : t`Previous piece`, "previous", step(-1), { kind: "quiet" })}
        ${iconButton(isFrame ? t`Next side` : t`Next piece`, "next", step(1), { kind: "quiet" })}
        ${iconButton(t`Done`, "close", () => this.select(undefined), { kind: "quiet" })}
      </div>
      <interlock-board
        label=${isFrame ? t`Sides of the frame` : t`Sides of piece ${cell + 1}`}
        targets=${isFrame ? "frame" : "sides"}
        .travelMs=${250}
        .scene=${isFrame ? frameScene(scene) : singleScene(scene, cell)}
        .selected=${isFrame ? spot : { cell: 0, side }}
        @choose=${({ detail }: CustomEvent<Spot>) => this.select({ cell, side: detail.side })}
      ></interlock-board>
      <div class="palette">${labelKeys(scene.legend, label ?? BLANK, (label) => this.setLabel(label))}</div>
      ${isFrame ? this.renderFrameTools(label) : this.renderTools(cell)}
      ${scene.legend.hasFaces ? nothing : html`<interlock-edges-count .workspace=${this.workspace}></interlock-edges-count>`}
    </section>`;
  }

  private renderFrameTools(label: string | undefined) {
    return html`<div class="tools">
      ${button(t`Nothing printed`, () => this.setLabel(undefined), { pressed: label === undefined })}
    </div>`;
  }

  private renderTools(piece: number) {
    const { puzzle } = this;
    const layout = layoutOf(puzzle);
    const fixed = puzzle.fixed?.find((entry) => entry.piece === piece);
    const move = (pose: Pose) => () => this.edit(withPieceMoved(puzzle, piece, pose));
    const fix = (cell: number | undefined) => {
      const ousted = puzzle.fixed?.find((entry) => entry.cell === cell && entry.piece !== piece);
      const changed = withPuzzle(this.document, withPieceFixed(puzzle, piece, cell));
      if (ousted) this.workspace.discard(changed, t`Piece ${ousted.piece + 1} is no longer fixed.`);
      else this.workspace.change(changed);
    };
    // A spare piece has no cell of its own, and starts in one that no other is fixed in.
    const free = [...layout.cells.keys()].find((cell) => !puzzle.fixed?.some((entry) => entry.cell === cell));
    const own = piece < layout.cells.length ? piece : (free ?? 0);
    const cells = layout.cells.map((_, cell) => [cell, nameOfCell(layout, cell)] as const);
    const liesAsPhotographed = photoOfCards(this.document);
    return html`<div class="tools">
        ${liesAsPhotographed ? nothing : button(t`Turn`, move(turned(AS_ENTERED, layout.turns)), { icon: "turn" })}
        ${liesAsPhotographed ? nothing : button(t`Flip`, move(turnedOver(AS_ENTERED, polygonOf(layout, piece))), { icon: "flip" })}
        ${button(t`Fix`, () => fix(fixed ? undefined : own), { icon: "lock", pressed: !!fixed })}
      </div>
      ${fixed ? choiceField(t`Fixed in`, fixed.cell, cells, fix) : nothing}`;
  }
}
