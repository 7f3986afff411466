import { css, html } from "lit";
import { property } from "lit/decorators.js";
import type { Edges } from "../../api/index.ts";
import { FamilyView } from "../family-view.ts";
import { button, iconButton } from "../ui/buttons.ts";
import { define } from "../ui/define.ts";
import { describeCell } from "../ui/wording.ts";
import "./board.ts";
import { withLabel, withPieceFixed, withPieceMoved } from "./editing.ts";
import { keyStyles, labelKeys } from "./keys.ts";
import { BLANK, blankSides, type EdgesDocument, indexOfSpot, SIDE_NAMES, type Spot } from "./model.ts";
import "./make/live-count.ts";
import { sceneOf, singleScene } from "./scene.ts";
import { withPuzzle } from "./symbols.ts";

/** Edits one piece. It fires `select` with the spot to go to next, or with null when it is done. */
@define("interlock-piece-editor")
export class PieceEditor extends FamilyView<EdgesDocument> {
  static override styles = [
    FamilyView.styles,
    keyStyles,
    css`
      section { display: grid; grid-template-columns: minmax(0, 1fr) minmax(12.1em, 1.7fr); gap: 0.25em 0.5em; align-items: center; }
      .head, .tools { grid-column: 1 / -1; display: flex; align-items: center; gap: 0.25em; }
      .head { margin: -0.4em -0.4em 0 0.15em; gap: 0; }
      .head div { flex: 1; min-width: 0; }
      interlock-edges-count { grid-column: 1 / -1; margin-bottom: -0.4em; }
      h3 { font-size: 1.125em; font-variant-numeric: lining-nums; }
      .tools { margin-top: 0.25em; }
      .tools button { flex: 1; padding-inline: 0.25em; }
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
    this.dispatchEvent(new CustomEvent("select", { detail: spot }));
  }

  private edit(puzzle: Edges): void {
    this.workspace.change(withPuzzle(this.document, puzzle));
  }

  /** Filling in a blank side moves on to the next one. */
  private setLabel(label: string): void {
    const { cell, side } = this.spot;
    const old = this.puzzle.pieces[cell]?.[side];
    if (label === old) return;
    const puzzle = withLabel(this.puzzle, this.spot, label);
    this.edit(puzzle);
    const blanks = old === BLANK ? blankSides(puzzle) : [];
    const next = blanks.find((blank) => indexOfSpot(blank) > indexOfSpot({ cell, side })) ?? blanks[0];
    if (next) this.select(next);
  }

  override render() {
    const { puzzle } = this;
    const { cell, side } = this.spot;
    const scene = sceneOf(this.document);
    const label = puzzle.pieces[cell]?.[side] ?? BLANK;
    const fixed = puzzle.fixed?.find(({ piece }) => piece === cell);
    const count = puzzle.pieces.length;
    const step = (by: number) => () => this.select({ cell: (cell + by + count) % count, side });
    const move = (turns: 0 | 1, flipped: boolean) => () => this.edit(withPieceMoved(puzzle, cell, { turns, flipped }));
    return html`<section
      aria-label="Edit piece ${cell + 1}"
      @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.select(undefined)}
    >
      <div class="head">
        <div aria-live="polite" aria-atomic="true">
          <h3>Piece ${cell + 1}, ${SIDE_NAMES[side]}</h3>
          <p class="note">
            ${scene.legend.name(label)}${fixed && fixed.cell !== cell ? `; fixed in ${describeCell(fixed.cell, puzzle.cols).toLowerCase()}` : ""}
          </p>
        </div>
        ${iconButton("Previous piece", "previous", step(-1), { kind: "quiet" })}
        ${iconButton("Next piece", "next", step(1), { kind: "quiet" })}
        ${iconButton("Done", "close", () => this.select(undefined), { kind: "quiet" })}
      </div>
      <interlock-board
        label="Sides of piece ${cell + 1}"
        targets="sides"
        .travelMs=${250}
        .scene=${singleScene(scene, cell)}
        .selected=${{ cell: 0, side }}
        @choose=${({ detail }: CustomEvent<Spot>) => this.select({ cell, side: detail.side })}
      ></interlock-board>
      <div class="palette">${labelKeys(scene.legend, label, (label) => this.setLabel(label))}</div>
      <div class="tools">
        ${button("Turn", move(1, false), { icon: "turn" })}
        ${button("Flip", move(0, true), { icon: "flip" })}
        ${button("Fix", () => this.edit(withPieceFixed(puzzle, cell, !fixed)), { icon: "lock", pressed: !!fixed })}
      </div>
      <interlock-edges-count .workspace=${this.workspace}></interlock-edges-count>
    </section>`;
  }
}
