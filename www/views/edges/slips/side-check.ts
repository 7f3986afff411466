import { type CSSResultGroup, css, html, nothing } from "lit";
import type { Flow } from "../../draft.ts";
import { FamilyView } from "../../family.ts";
import { keypad, keypadStyles, keyStyles } from "../controls/keys.ts";
import { legendOf } from "../draw/legend.ts";
import { labelDrawing } from "../draw/piece.ts";
import { withLabel } from "../model/editing.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { BLANK, type EdgesDocument, isSameSpot, labelAt } from "../model/puzzle.ts";
import { withPuzzle } from "../model/symbols.ts";
import { type Checking, type CheckingEvent, changedIn } from "./checking.ts";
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
      .status { min-height: 4.4em; }
    `,
  ];

  protected abstract readonly flow: Flow<Checking, CheckingEvent>;

  /** The side that the keys are open for, as it was entered. */
  protected get chosen(): Spot | undefined {
    const { state } = this.flow;
    return state.at === "correcting" ? state.spot : undefined;
  }

  protected get place(): number | undefined {
    const { state } = this.flow;
    return state.at === "locating" ? undefined : state.place;
  }

  protected get changed(): Spot[] {
    return changedIn(this.puzzle, this.flow.state);
  }

  protected solveAgain(): void {
    this.flow.clear();
    this.fire("solve");
  }

  /** The keys appear and go as a side is chosen and set, and the keyboard goes with them. */
  protected async choose(spot: Spot | undefined, event: CheckingEvent = { type: "choose", spot }): Promise<void> {
    const { cell, side } = this.chosen ?? {};
    this.flow.send(event);
    await this.focusOn(spot ? '.palette :is([aria-pressed="true"], select)' : `[data-side="${cell} ${side}"]`);
  }

  /** A button that says what a side shows, and opens the keys for it. */
  protected renderSide(spot: Spot, name: string) {
    const [legend, label] = [legendOf(this.document), labelAt(this.puzzle, spot)];
    const isChosen = isSameSpot(spot, this.chosen);
    const crop = legend.pictured && label && labelDrawing(legend, label);
    return html`<button
      type="button"
      class="shown"
      data-side="${spot.cell} ${spot.side}"
      aria-pressed=${isChosen}
      @click=${() => this.choose(isChosen ? undefined : spot)}
    ><span class="note">${name}</span> <span class=${crop ? "unseen" : nothing}>${legend.name(label)}</span>${crop || nothing}</button>`;
  }

  protected renderKeys() {
    const { chosen } = this;
    if (!chosen) return nothing;
    const was = labelAt(this.puzzle, chosen);
    const current = was ?? BLANK;
    const correct = (label: string) => {
      if (label !== BLANK && label !== current) {
        this.workspace.change(withPuzzle(this.document, withLabel(this.puzzle, chosen, label)));
      }
      void this.choose(undefined, { type: "correct", was });
    };
    return html`<div class="palette">${keypad(legendOf(this.document), correct, current)}</div>`;
  }
}
