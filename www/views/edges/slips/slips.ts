import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { t } from "../../../language/index.ts";
import { define, FamilyView, property } from "../../family.ts";
import { type ButtonOptions, button } from "../../ui/controls.ts";
import type { Counted } from "../../ui/counting.ts";
import { Search } from "../../ui/search.ts";
import { legendOf } from "../draw/legend.ts";
import { photoOfCards } from "../model/photo.ts";
import type { EdgePuzzle, EdgesDocument } from "../model/puzzle.ts";
import { withPuzzle } from "../model/symbols.ts";
import { type Diagnosis, describeClosest, diagnose, odditiesOf } from "./diagnosis.ts";
import type { Obstacle } from "./obstacles.ts";
import { review } from "./review.ts";

type Answer = Counted<EdgePuzzle>;

/** A puzzle with more solutions than this was meant to have many. */
const MOST_FROM_A_SLIP = 100;

/**
 * The help that follows an answer with no solution, or with more than a box would promise. It fires `closest` with the
 * closest board, and for a photo `check-sides` and `outlines`.
 */
@define("interlock-edges-slips")
export class Slips extends FamilyView<EdgesDocument> {
  static override styles = css`
    :host { display: contents; }
    .slips { gap: 0.6em; font-size: 0.9375em; }
    .slips ul { display: grid; gap: 0.35em; margin: 0; padding-left: 1.1em; overflow-wrap: anywhere; }
    details.slips .stack { gap: inherit; }
  `;

  @property({ attribute: false }) answer!: Answer;
  /** Given while the board shows something else. */
  @property({ attribute: false }) showClosest: (() => void) | undefined;
  /** It is given the puzzle where that has just been changed. A review calls it after this element has gone. */
  @property({ attribute: false }) solveAgain!: (puzzle?: EdgePuzzle) => void;
  private readonly search = new Search<Diagnosis>(this, () => this.answer);

  private get isFromPhoto(): boolean {
    return photoOfCards(this.document) !== undefined;
  }

  override willUpdate(): void {
    const { status, puzzle } = this.answer;
    if (status !== "impossible" || !this.search.untried) return;
    void this.search.run((options, show) =>
      diagnose(puzzle, options, (diagnosis) => {
        show(diagnosis);
        if (!options.signal?.aborted) this.fire("closest", diagnosis.closest);
      }),
    );
  }

  override render() {
    const { answer } = this;
    if (answer.status === "impossible") return this.renderNone(answer);
    // Flipping is asked for in order to get more solutions, so there they are no surprise.
    if (answer.puzzle !== this.document.puzzle) return nothing;
    if (answer.count < 2 || answer.count > MOST_FROM_A_SLIP || this.isFromPhoto) return nothing;
    return html`<details class="slips">
      <summary>${t`Expected only one solution?`}</summary>
      <div class="stack">
        <p>${t`A slip in one side can add solutions as well as take them away.`}</p>
        ${this.renderFindings(answer, [])}
        ${button(t`Check the pieces one by one`, () => this.review(answer), { icon: "check" })}
      </div>
    </details>`;
  }

  private renderNone(answer: Answer) {
    const { closest, obstacle, blamesRule, likeliest = [] } = this.search.answer ?? {};
    const main = (isMain: boolean): ButtonOptions => (isMain ? { kind: "primary" } : {});
    const rule =
      obstacle &&
      html`<p>${obstacle.why()}</p>${button(obstacle.offer(), () => this.lift(obstacle), main(!!blamesRule))}`;
    const { showClosest } = this;
    const cause = !this.isFromPhoto
      ? t`A side was probably entered wrong.`
      : this.document.photo?.doubts.length
        ? t`A side was probably misread.`
        : t`Every side seemed clear. Either one was misread all the same, or these cards have no solution.`;
    const check = this.isFromPhoto
      ? [
          button(t`Check the sides`, () => this.fire("check-sides"), { ...main(!blamesRule), icon: "check" }),
          button(t`Change the outlines`, () => this.fire("outlines")),
        ]
      : button(t`Check the likeliest sides`, () => this.review(answer, likeliest), {
          ...main(!blamesRule),
          icon: "check",
          disabled: this.search.running,
        });
    return html`<section class="slips card stack" aria-label=${t`Help with a slip`}>
      <div class="stack" aria-live="polite">${blamesRule ? rule : html`<p>${cause}</p>`}</div>
      ${check}
      ${blamesRule ? nothing : rule}
      <div aria-live="polite">${this.renderFindings(answer, [closest && describeClosest(closest), this.search.error])}</div>
      ${this.search.renderProgress(t`Looking for the slip`)}
      ${closest && showClosest ? button(t`Show the closest board`, showClosest) : nothing}
    </section>`;
  }

  private renderFindings({ puzzle }: Answer, findings: (string | undefined)[]) {
    const legend = legendOf(this.document);
    return guard([puzzle, legend, ...findings], () => {
      const oddities = this.isFromPhoto ? [] : odditiesOf(puzzle, legend);
      const all = [...oddities.map(({ why }) => why), ...findings].filter((text) => text);
      return all.length > 0 ? html`<ul>${all.map((text) => html`<li>${text}</li>`)}</ul>` : nothing;
    });
  }

  private lift({ lifted, loss }: Obstacle): void {
    const { workspace } = this;
    const puzzle = { ...workspace.document.puzzle, ...lifted };
    workspace.discard(withPuzzle(workspace.document, puzzle), loss());
    this.solveAgain(puzzle);
  }

  private review({ puzzle }: Answer, likeliest?: Diagnosis["likeliest"]): void {
    const { workspace } = this;
    const doubts = odditiesOf(puzzle, legendOf(workspace.document));
    workspace.choose(review({ likeliest, doubts }, this.solveAgain));
  }
}
