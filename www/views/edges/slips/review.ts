import { css, html, nothing } from "lit";
import { type Result, solve } from "../../../api/index.ts";
import { msg, plural, t, translated } from "../../../language/index.ts";
import { Flow } from "../../draft.ts";
import { define, type MenuEntry } from "../../family.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { property } from "../../ui/localized.ts";
import { Search, UNASKED_MS } from "../../ui/search.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { legendOf } from "../draw/legend.ts";
import { frameScene, polygonIn, sceneOf, singleScene } from "../draw/scene.ts";
import { layoutOf, nameOfSpot, type Spot } from "../model/geometry/layout.ts";
import { type EdgePuzzle, type EdgesDocument, FRAME, frameOf, labelAt } from "../model/puzzle.ts";
import { FIRST_CHECKING, next } from "./checking.ts";
import type { Doubt } from "./diagnosis.ts";
import { SideCheck } from "./side-check.ts";
import type { Lead } from "./suspects.ts";

/** Where a review begins. */
export interface Leads {
  /** Only a puzzle with no solution has these, and its review ends as soon as it has one. */
  readonly likeliest?: readonly Lead[] | undefined;
  readonly doubts: readonly Doubt[];
}

export function review(leads: Leads, solveAgain: () => void): MenuEntry<EdgesDocument> {
  return {
    label: msg`Check the pieces`,
    icon: "check",
    dialog: (workspace, close) => html`<interlock-edges-review
      .workspace=${workspace}
      .leads=${leads}
      @solve=${() => {
        close();
        solveAgain();
      }}
    ></interlock-edges-review>`,
  };
}

/** Shows one piece at a time, and any frame, the likeliest to be wrong first. */
@define("interlock-edges-review")
export class EdgesReview extends SideCheck {
  static override styles = [
    SideCheck.styles,
    css`
      .sides { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.3em; }
      .stage { --stage-height: 15em; }
    `,
  ];

  @property({ attribute: false }) leads!: Leads;
  protected readonly flow = new Flow(
    this,
    "checking",
    () => FIRST_CHECKING,
    next,
    () => [this.leads, this.order],
  );
  private readonly trial = new Search<Result<EdgePuzzle>>(this, () => this.puzzle);

  private get order(): number[] {
    const { likeliest = [], doubts } = this.leads;
    const all = [...this.puzzle.pieces.keys(), ...(frameOf(this.puzzle).length > 0 ? [FRAME] : [])];
    const first = [...likeliest.map(({ cell }) => cell), ...doubts.flatMap(({ pieces }) => pieces)];
    return [...new Set([...first.filter((piece) => all.includes(piece)), ...all])];
  }

  override willUpdate(): void {
    const { puzzle } = this;
    if (this.changed.length === 0 || !this.leads.likeliest || !this.trial.untried) return;
    void this.trial.run(({ signal }) => solve(puzzle, { signal, timeLimitMs: UNASKED_MS }));
  }

  private go(step: number): void {
    this.flow.send({ type: "go", place: step });
  }

  override render() {
    const { order, place: step = 0 } = this;
    const piece = order[step];
    const isSolved = this.trial.answer?.status === "solved";
    const isOver = isSolved || piece === undefined;
    const solveAgain = () => this.solveAgain();
    const solved = {
      headline: t`That solves it`,
      detail: t`If the rest of this piece is right too, you can stop here.`,
    };
    return html`<div class="stack">
      ${statusRegion(isSolved ? solved : piece === undefined ? this.describeEnd() : this.describePiece(piece))}
      ${piece === undefined ? nothing : [piece === FRAME ? this.renderFrame() : this.renderPiece(piece), this.renderKeys()]}
      <progress aria-label=${t`Pieces checked`} max=${order.length} value=${step}></progress>
      <div class="foot"><div class="actions">
        ${iconButton(t`Previous piece`, "previous", () => this.go(step - 1), { disabled: step === 0 })}
        ${button(isSolved ? t`Show the solution` : isOver ? t`Solve again` : t`It matches`, isOver ? solveAgain : () => this.go(step + 1), { kind: "primary" })}
        ${!isOver && this.changed.length > 0 ? button(t`Solve again`, solveAgain) : nothing}
      </div></div>
    </div>`;
  }

  /** The side to look at first, until its piece has been corrected. */
  private leadOn(piece: number): Spot | undefined {
    const isCorrected = this.changed.some(({ cell }) => cell === piece);
    const side = this.leads.likeliest?.find(({ cell }) => cell === piece)?.side;
    return isCorrected || side === undefined ? undefined : { cell: piece, side };
  }

  private describePiece(piece: number): Status {
    const headline = piece === FRAME ? t`The frame` : t`Piece ${piece + 1}`;
    if (this.changed.some(({ cell }) => cell === piece)) {
      const isStuck = this.trial.answer?.status === "impossible";
      return {
        headline,
        detail: isStuck ? t`There is still no solution. Check its other sides.` : t`Check its other sides.`,
      };
    }
    const lead = this.leadOn(piece);
    const shown = lead && legendOf(this.document).name(labelAt(this.puzzle, lead));
    const question =
      !lead || piece === FRAME
        ? t`Hold the real one against it, and choose any side that differs.`
        : t`Is its ${nameOfSpot(layoutOf(this.puzzle), lead)} side really “${shown}”? Choose any side that differs.`;
    const reasons = this.leads.doubts.filter(({ pieces }) => pieces.includes(piece)).map(({ why }) => why);
    return { headline, detail: [...reasons, question].join(" ") };
  }

  private describeEnd(): Status {
    const { length } = this.changed;
    const detail = length
      ? t`You changed ${plural(length, "side")}.`
      : t`Nothing was changed. If every piece is right, look at the rules: turning, flipping, and what the outer edges show.`;
    return { headline: t`Every piece is checked`, detail };
  }

  private renderPiece(piece: number) {
    const marked = this.chosen ?? this.leadOn(piece);
    const scene = singleScene(sceneOf(this.document), piece);
    return html`<div class="pair">
      <div class="stage">
        <interlock-board
          label=${t`Piece ${piece + 1}`}
          targets="sides"
          .travelMs=${0}
          .scene=${scene}
          .selected=${marked && { cell: 0, side: marked.side }}
          @choose=${({ detail }: CustomEvent<Spot>) => this.choose({ cell: piece, side: detail.side })}
        ></interlock-board>
      </div>
      <div class="sides" role="group" aria-label=${t`Sides`}>
        ${polygonIn(scene, 0).sides.map(({ name }, side) => this.renderSide({ cell: piece, side }, translated(name)))}
      </div>
    </div>`;
  }

  private renderFrame() {
    return html`<div class="stage">
      <interlock-board
        label=${t`Frame`}
        targets="frame"
        .scene=${frameScene(sceneOf(this.document))}
        .selected=${this.chosen ?? this.leadOn(FRAME)}
        @choose=${({ detail }: CustomEvent<Spot>) => this.choose(detail)}
      ></interlock-board>
    </div>`;
  }
}
