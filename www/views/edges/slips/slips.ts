import { css, html, nothing, type ReactiveController } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Closest } from "#engine";
import { t } from "../../../language/index.ts";
import type { FamilyView } from "../../family-view.ts";
import { type ButtonOptions, button } from "../../ui/buttons.ts";
import { Search } from "../../ui/search.ts";
import { photoOfCards } from "../draw/faces.ts";
import { legendOf } from "../draw/legend.ts";
import type { EdgePuzzle, EdgesDocument } from "../model/puzzle.ts";
import { withPuzzle } from "../model/symbols.ts";
import { checkSidesButton, outlinesButton } from "../photo/entries.ts";
import type { Answer } from "../solve/answer.ts";
import { type Diagnosis, describeClosest, diagnose, odditiesOf } from "./diagnosis.ts";
import type { Obstacle } from "./obstacles.ts";
import { review } from "./review.ts";

/** A puzzle with more solutions than this was meant to have many. */
const MOST_FROM_A_SLIP = 100;

export const slipStyles = css`
  .slips { gap: 0.6em; font-size: 0.9375em; }
  .slips ul { display: grid; gap: 0.35em; margin: 0; padding-left: 1.1em; overflow-wrap: anywhere; }
  details.slips .stack { gap: inherit; }
`;

/** The help that follows an answer with no solution, or with more than a box would promise. */
export class Slips implements ReactiveController {
  private readonly search: Search<Diagnosis>;
  private diagnosed: Answer | undefined;

  /** `solveAgain` is given the puzzle where that has just been changed. */
  constructor(
    private readonly host: FamilyView<EdgesDocument>,
    private readonly answer: () => Answer | undefined,
    private readonly solveAgain: (puzzle?: EdgePuzzle) => void,
  ) {
    this.search = new Search(host, answer);
    host.addController(this);
  }

  private get diagnosis(): Diagnosis | undefined {
    return this.answer() === this.diagnosed ? this.search.answer : undefined;
  }

  private get isFromPhoto(): boolean {
    return photoOfCards(this.host.workspace.document) !== undefined;
  }

  get closest(): Closest | undefined {
    return this.diagnosis?.closest;
  }

  hostUpdated(): void {
    const answer = this.answer();
    if (answer === this.diagnosed) return;
    this.diagnosed = answer;
    if (answer?.status !== "impossible" || this.host.workspace.mode !== "solve") return;
    void this.search.run((options, show) => diagnose(answer.puzzle, options, show));
  }

  /** `showClosest` is given while the board shows something else. */
  render(showClosest?: () => void) {
    const answer = this.answer();
    if (answer?.status === "impossible") return this.renderNone(answer, showClosest);
    // Flipping is asked for in order to get more solutions, so there they are no surprise.
    if (!answer || answer.puzzle !== this.host.workspace.document.puzzle) return nothing;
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

  private renderNone(answer: Answer, showClosest: (() => void) | undefined) {
    const { closest, obstacle, blamesRule, likeliest = [] } = this.diagnosis ?? {};
    const main = (isMain: boolean): ButtonOptions => (isMain ? { kind: "primary" } : {});
    const rule =
      obstacle &&
      html`<p>${obstacle.why()}</p>${button(obstacle.offer(), () => this.lift(obstacle), main(!!blamesRule))}`;
    const { workspace } = this.host;
    const cause = this.isFromPhoto ? t`A side was probably misread.` : t`A side was probably entered wrong.`;
    const check = this.isFromPhoto
      ? [checkSidesButton(workspace, main(!blamesRule)), outlinesButton(workspace)]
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
    const legend = legendOf(this.host.workspace.document);
    return guard([puzzle, legend, ...findings], () => {
      const oddities = this.isFromPhoto ? [] : odditiesOf(puzzle, legend);
      const all = [...oddities.map(({ why }) => why), ...findings].filter((text) => text);
      return all.length > 0 ? html`<ul>${all.map((text) => html`<li>${text}</li>`)}</ul>` : nothing;
    });
  }

  private lift({ lifted, loss }: Obstacle): void {
    const { workspace } = this.host;
    const puzzle = { ...workspace.document.puzzle, ...lifted };
    workspace.discard(withPuzzle(workspace.document, puzzle), loss());
    this.solveAgain(puzzle);
  }

  private review({ puzzle }: Answer, likeliest?: Diagnosis["likeliest"]): void {
    const { workspace } = this.host;
    const doubts = odditiesOf(puzzle, legendOf(workspace.document));
    workspace.choose(review({ likeliest, doubts }, this.solveAgain));
  }
}
