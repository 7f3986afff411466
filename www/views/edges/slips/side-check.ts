import { type CSSResultGroup, css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { FamilyView } from "../../family-view.ts";
import { keypad, keypadStyles } from "../controls/keypad.ts";
import { keyStyles } from "../controls/keys.ts";
import { likeDrawing } from "../draw/faces.ts";
import { legendOf } from "../draw/legend.ts";
import { labelDrawing } from "../draw/piece.ts";
import { withLabel } from "../model/editing.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { BLANK, type EdgePuzzle, type EdgesDocument, isSameSpot, labelAt, sidesOf } from "../model/puzzle.ts";
import { withPuzzle } from "../model/symbols.ts";
import "../controls/board.ts";

/** The base of a dialog in which entered sides are held against the real pieces, and put right. It fires `solve`. */
export abstract class SideCheck extends FamilyView<EdgesDocument> {
  static override styles: CSSResultGroup = [
    keyStyles,
    keypadStyles,
    css`
      .pair { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 0.5em; align-items: center; }
      .pair .stage { --stage-height: min(15em, 25svh); }
      button.shown { position: relative; display: grid; justify-content: start; gap: 0; padding: 0.2em 0.6em; overflow-wrap: anywhere; text-align: start; }
      button.shown > svg { width: 7em; max-width: 100%; margin-block: 0.2em; forced-color-adjust: none; }
      button.shown .note { font-size: 0.75em; }
      button.shown .note::first-letter { text-transform: uppercase; }
      .status { min-height: 4.4em; align-content: start; }
      .actions > .icon-only { flex: none; }
    `,
  ];

  /** The side that the keys are open for, as it was entered. */
  @state() protected chosen: Spot | undefined;
  private original: EdgePuzzle | undefined;

  /** The sides that were changed since the dialog opened. */
  protected get changed(): Spot[] {
    this.original ??= this.puzzle;
    const before = sidesOf(this.original);
    return sidesOf(this.puzzle).filter(({ label }, at) => label !== before[at]?.label);
  }

  protected solveAgain(): void {
    this.fire("solve");
  }

  /** The keys appear and go as a side is chosen and set, and the keyboard goes with them. */
  protected async choose(spot: Spot | undefined): Promise<void> {
    const { cell, side } = this.chosen ?? {};
    this.chosen = spot;
    await this.updateComplete;
    const next = spot ? '.palette :is([aria-pressed="true"], select)' : `[data-side="${cell} ${side}"]`;
    this.renderRoot.querySelector<HTMLElement>(next)?.focus();
  }

  /** A button that says what a side shows, and opens the keys for it. */
  protected renderSide(spot: Spot, name: string) {
    const [legend, label] = [legendOf(this.document), labelAt(this.puzzle, spot)];
    const isChosen = isSameSpot(spot, this.chosen);
    const picture = legend.pictured && label && (likeDrawing(this.document, spot) ?? labelDrawing(legend, label));
    return html`<button
      type="button"
      class="shown"
      data-side="${spot.cell} ${spot.side}"
      aria-pressed=${isChosen}
      @click=${() => this.choose(isChosen ? undefined : spot)}
    ><span class="note">${name}</span> <span class=${picture ? "unseen" : nothing}>${legend.name(label)}</span>${picture || nothing}</button>`;
  }

  protected renderKeys() {
    const { chosen } = this;
    if (!chosen) return nothing;
    const current = labelAt(this.puzzle, chosen) ?? BLANK;
    const correct = (label: string) => {
      if (label !== BLANK && label !== current) {
        this.workspace.change(withPuzzle(this.document, withLabel(this.puzzle, chosen, label)));
      }
      void this.choose(undefined);
    };
    return html`<div class="palette">${keypad(legendOf(this.document), correct, current)}</div>`;
  }
}
