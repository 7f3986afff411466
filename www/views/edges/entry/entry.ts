import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { language, plural, t } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView } from "../../family.ts";
import { button } from "../../ui/controls.ts";
import { statusRegion } from "../../ui/status.ts";
import { keypad, keypadStyles, keyStyles, shortcutsOf } from "../controls/keys.ts";
import { legendOf } from "../draw/legend.ts";
import { frameScene, rackScene, sceneOf, singleScene } from "../draw/scene.ts";
import { layoutOf, type Spot } from "../model/geometry/layout.ts";
import { BLANK, describeSpot, type EdgesDocument, FRAME, isEntered, sidesOf } from "../model/puzzle.ts";
import { withPuzzle } from "../model/symbols.ts";
import { type EntryEvent, FIRST_CURSOR, indexOf, lastKey, next } from "./cursor.ts";
import "../controls/board.ts";

/** How many pieces are shown small, beside the one that is being entered. */
const BATCH = 9;

/** Enters the pieces and then any frame, one tap for each side. It fires `solve` for the answer, and `settings` for another symbol. */
@define("interlock-edges-entry")
export class EdgesEntry extends FamilyView<EdgesDocument> {
  static override styles = [
    keyStyles,
    keypadStyles,
    css`
      section { outline: none !important; }
      .stage.split { display: grid; grid-template-columns: 1.75fr 1fr; gap: 0.25em; align-items: center; }
      .large { --stage-height: max(8em, 100svh - 27em); }
      .head { display: flex; align-items: center; gap: 0.5em; }
      .head .status { flex: 1; min-width: 0; }
      .head .status strong { font-size: 1.25em; }
      /* Of one height, so that the keys under it stay where they are. */
      .head .status > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .head button { flex: none; padding-inline: 0.7em; }
      .pad { max-height: 40svh; margin: -5px; padding: 5px; overflow-y: auto; }
      .card { gap: 0.5em; }
      @container (min-width: 46em) {
        .large { --stage-height: inherit; }
        .pad { max-height: 55svh; }
      }
    `,
  ];

  /** After an undo it is at the first blank side again. */
  private readonly draft = new Draft(this, "cursor", FIRST_CURSOR, () => this.puzzle);
  private wasDone: boolean | undefined;

  private get cursor(): number {
    return indexOf(this.puzzle, this.draft.value);
  }

  private get done(): boolean {
    return this.cursor === sidesOf(this.puzzle).length;
  }

  /** The keys come and go, and the keyboard must not be lost with them. */
  override updated(): void {
    if (this.done === this.wasDone || !this.workspace.controls) return;
    this.wasDone = this.done;
    this.renderRoot.querySelector<HTMLElement>(this.done ? ".primary" : "section")?.focus({ preventScroll: true });
  }

  private send(event: EntryEvent): void {
    const { puzzle, cursor } = next({ puzzle: this.puzzle, cursor: this.draft.value }, event);
    if (puzzle !== this.puzzle) this.workspace.change(withPuzzle(this.document, puzzle));
    this.draft.set(cursor, puzzle);
  }

  private readonly press = (label: string | undefined) => this.send({ type: "key", label });
  private readonly back = () => this.send({ type: "back" });

  private readonly choose = (spot: Spot, isWhole = false) => this.send({ type: "choose", spot, isWhole });

  override hear(event: KeyboardEvent): void {
    const [label] = [...shortcutsOf(legendOf(this.document))].find(([, key]) => key === event.key.toLowerCase()) ?? [];
    if (label === undefined && event.key !== "Backspace") return;
    event.preventDefault();
    if (label === undefined) this.back();
    else if (!event.repeat) this.press(label);
  }

  override render() {
    const { cursor, done } = this;
    const legend = legendOf(this.document);
    const sides = sidesOf(this.puzzle);
    const lastAt = lastKey({ puzzle: this.puzzle, cursor: this.draft.value }).side;
    const [last, spot] = [sides[lastAt], sides[cursor]];
    const isFrame = spot?.cell === FRAME;
    const place = spot && describeSpot(layoutOf(this.puzzle), spot);
    const hint = last && last.label !== BLANK ? t`Last: ${legend.name(last.label)}` : t`Then on, clockwise.`;
    const status = place
      ? { headline: isFrame ? t`Frame` : place, detail: isFrame ? place : hint }
      : { headline: t`${plural(this.puzzle.pieces.length, "piece")} entered`, detail: t`Choose a side to change it.` };
    const stage = !spot ? this.renderAll() : isFrame ? this.renderFrame(spot) : this.renderPiece(spot);
    return html`<section class="panes" aria-label=${t`Enter the pieces`} tabindex="-1">
      <div class="stage ${done || isFrame ? "" : "split"}">${stage}</div>
      <div class="side">
        <div class="card docked stack">
          <div class="head">
            ${statusRegion(status)} ${button(t`Back`, this.back, { icon: "erase", disabled: !last })}
          </div>
          ${done ? nothing : html`<div class="pad">${keypad(legend, this.press)}</div>`}
          ${isFrame ? button(t`Nothing printed`, () => this.press(undefined)) : nothing}
          ${isEntered(this.puzzle) ? this.renderNext() : html`<progress aria-label=${t`Sides entered`} max=${sides.length} value=${sides.filter(({ label }) => label !== BLANK).length}></progress>`}
        </div>
        <p class="note">${t`Lay your pieces out in order, and keep each the way up that you entered it. The answer goes by their numbers.`}</p>
        ${done ? nothing : button(t`A picture is missing`, () => this.fire("settings"), { kind: "quiet", icon: "add" })}
      </div>
    </section>`;
  }

  private renderPiece({ cell, side }: Spot) {
    const scene = sceneOf(this.document);
    const first = cell - (cell % BATCH);
    const cells = scene.cells.slice(first, first + BATCH);
    return html`
      <interlock-board
        class="large"
        label=${t`Piece ${cell + 1}`}
        targets="sides"
        .travelMs=${0}
        .scene=${singleScene(scene, cell)}
        .selected=${{ cell: 0, side }}
        @choose=${({ detail }: CustomEvent<Spot>) => this.choose({ cell, side: detail.side })}
      ></interlock-board>
      <interlock-board
        label=${t`Pieces so far`}
        targets="cells"
        .travelMs=${0}
        .scene=${rackScene(scene, cells, 3)}
        .selected=${{ cell: cell - first, side: 0 }}
        @choose=${({ detail }: CustomEvent<Spot>) => this.choose({ cell: first + detail.cell, side: 0 }, true)}
      ></interlock-board>
    `;
  }

  private renderFrame(spot: Spot) {
    return html`<interlock-board
      class="large"
      label=${t`Frame`}
      targets="frame"
      .scene=${guard([this.document, language()], () => frameScene(sceneOf(this.document)))}
      .selected=${spot}
      @choose=${({ detail }: CustomEvent<Spot>) => this.choose(detail)}
    ></interlock-board>`;
  }

  private renderAll() {
    return html`<interlock-board
      label=${t`Pieces`}
      targets="sides"
      .scene=${guard([this.document, language()], () => sceneOf(this.document))}
      @choose=${({ detail }: CustomEvent<Spot>) => this.choose(detail)}
    ></interlock-board>`;
  }

  private renderNext() {
    return html`<div class="actions">
      ${button(t`Solve`, () => this.fire("solve"), { kind: "primary" })}
      ${button(t`Play, with hints`, () => this.workspace.setMode("play"))}
    </div>`;
  }
}
