import { css, html, nothing } from "lit";
import type { Tally } from "#engine";
import type { Dominoes, Placement } from "../../api/index.ts";
import { shownTitle } from "../../document/document.ts";
import { msg, t, translated } from "../../language/index.ts";
import { define, FamilyView, state } from "../family.ts";
import { button } from "../ui/controls.ts";
import { answerOf, describeCount, findAndCount, findToShow, goOnButton, noneYet } from "../ui/counting.ts";
import { Enlarger } from "../ui/enlarge.ts";
import { Search, type SearchTask } from "../ui/search.ts";
import { noSolution, refusal, type Status, statusRegion } from "../ui/status.ts";
import { sentences } from "../ui/wording.ts";
import { type DominoesDocument, laidByHand, nameOf, tallyOf, withEndsSwapped, withLaid, withSwung } from "./model.ts";
import { rack, rackStyles } from "./rack.ts";
import { setup } from "./setup.ts";
import { type Answer, Solutions } from "./solutions.ts";
import "./figure.ts";

const CELL_EMS = 2.75;

const COUNTING = {
  frame: msg`Turned or mirrored, a solution counts once. A mid-side domino, which covers no corner, counts the same either way round.`,
  square: msg`Turned or mirrored, a solution counts once.`,
};

function describeRules({ layout, sum, match }: Dominoes): string {
  if (layout === "square") {
    return sum == null
      ? t`Lay the dominoes so that rows, columns and both diagonals add up alike.`
      : t`Lay the dominoes so that rows, columns and both diagonals add up to ${sum}.`;
  }
  if (match) {
    return sum == null
      ? t`Lay the dominoes so that the four sides add up alike, and touching ends match.`
      : t`Lay the dominoes so that the four sides add up to ${sum}, and touching ends match.`;
  }
  return sum == null
    ? t`Lay the dominoes so that the four sides add up alike.`
    : t`Lay the dominoes so that the four sides add up to ${sum}.`;
}

/** Lay dominoes by hand, or solve and page through the solutions. */
@define("interlock-dominoes")
export class DominoesView extends FamilyView<DominoesDocument> {
  static override styles = [
    rackStyles,
    css`
      .stage { --stage-height: max(var(--least-stage, 14em), var(--screen-height, 100svh) - 25em); }
      .status { min-height: 2.7em; }
      .tools { display: flex; flex-wrap: wrap; gap: 0.3em; font-size: 0.875em; }
      .tools button { flex: 1 1 auto; gap: 0.3em; padding-inline: 0.2em; }
      @container (min-width: 46em) { .stage { --stage-height: inherit; } .rack { max-height: 20em; } }
    `,
  ];

  private readonly search = new Search<Answer>(this, () => this.puzzle);
  private readonly solutions = new Solutions(this);
  private readonly enlarger = new Enlarger(this);
  /** The domino in the player's hand. It may be on the figure. */
  @state() private held: number | undefined;
  @state() private isCramped = false;
  private laid!: Tally;
  private source: DominoesDocument | undefined;

  private get answer(): Answer | undefined {
    return this.workspace.mode === "play" ? undefined : answerOf(this.search);
  }

  override willUpdate(): void {
    const { puzzle, document } = this;
    if (this.source?.puzzle !== puzzle) this.held = undefined;
    if (this.source !== document) this.laid = laidByHand(document);
    this.source = document;
    if (this.workspace.mode === "show" && this.search.untried) {
      void this.start((options, show) => findToShow(puzzle, this.workspace.solution, options, show));
    }
  }

  private async start(task: SearchTask<Answer>): Promise<void> {
    this.hold(undefined);
    this.solutions.go();
    this.search.clear();
    const answer = await this.search.run(task);
    if (answer?.status === "solved") this.workspace.solved(answer);
  }

  private hold(domino: number | undefined): void {
    [this.held, this.isCramped] = [domino, false];
  }

  private lay(play: Placement[] | undefined): void {
    this.isCramped = !play;
    if (!play) return;
    this.search.clear();
    this.change({ play });
    if (!tallyOf(this.puzzle, play).solved) return;
    this.held = undefined;
    this.workspace.solved();
  }

  /** A second tap on a domino swaps its ends. */
  private chooseCell(cell: number): void {
    const { laid, held } = this;
    const there = laid.placements.find(({ cells }) => cells.includes(cell));
    if (there && there.domino === held) this.lay(withEndsSwapped(laid, there));
    else if (there) this.hold(there.domino);
    else if (held !== undefined) this.lay(withLaid(laid, this.puzzle.size, held, cell));
  }

  private status(): Status {
    const { answer, search, puzzle, laid } = this;
    if (search.error) return refusal(search.error);
    if (answer?.status === "impossible") return noSolution(answer.fact);
    if (answer?.status === "solved")
      return { headline: describeCount(answer), detail: translated(COUNTING[puzzle.layout]) };
    if (answer || search.stopped) return noneYet();
    if (laid.solved) return { headline: t`Solved!`, detail: t`Every line adds up to ${laid.lines[0]?.sum}.` };
    if (this.isCramped) return { detail: t`There is no free cell beside that one.` };
    const domino = puzzle.dominoes[this.held ?? -1];
    if (!domino) return { detail: sentences(describeRules(puzzle), t`Choose one, and then its place.`) };
    const sums = laid.lines.length > 4 ? "" : t`The sides have ${laid.lines.map(({ sum }) => sum).join(", ")}.`;
    const isLaid = laid.placements.some(({ domino }) => domino === this.held);
    return {
      detail: isLaid
        ? sentences(t`The ${nameOf(domino)} is laid.`, sums)
        : t`Choose a cell for the ${domino[0]} of the ${nameOf(domino)}.`,
    };
  }

  private get solution() {
    return this.answer && this.solutions.current(this.answer);
  }

  override updated(): void {
    this.workspace.showing(this.solution);
  }

  override render() {
    const { answer, solution, puzzle, workspace, search } = this;
    const isShow = workspace.mode === "show";
    const figure = html`<interlock-figure
      label=${solution ? t`Solution` : t`Figure`}
      ?still=${!!solution || isShow}
      .puzzle=${puzzle}
      .tally=${solution ? tallyOf(puzzle, solution.placements) : this.laid}
      .held=${this.held}
      @choose=${({ detail }: CustomEvent<number>) => this.chooseCell(detail)}
    ></interlock-figure>`;
    const solve = () => this.start((options, show) => findAndCount(puzzle, options, show));
    return html`<div class="panes">
      <div class="stage">${this.enlarger.render(figure, puzzle.size * CELL_EMS)}</div>
      <div class="side">
        ${solution || isShow ? nothing : this.renderHand()}
        ${workspace.mode === "solve" ? html`<div class="actions main">${button(t`Solve`, solve, answer ? {} : { kind: "primary" })}${button(t`Set up`, () => workspace.choose(setup), { icon: "settings" })}</div>` : nothing}
        ${statusRegion(this.status())}
        ${isShow && answer ? nothing : search.renderProgress(answer ? t`Counting` : t`Searching`)}
        ${answer && solution && !isShow ? [goOnButton(search), this.solutions.render(answer, shownTitle(this.document)), button(t`Lay them by hand`, () => search.clear(), { kind: "quiet", icon: "edit" })] : nothing}
      </div>
    </div>`;
  }

  private renderHand() {
    const { laid, held, puzzle } = this;
    const placement = laid.placements.find(({ domino }) => domino === held);
    const loose = puzzle.dominoes.flatMap((domino, index) =>
      laid.placements.some((other) => other.domino === index)
        ? []
        : { domino, pressed: index === held, act: () => this.hold(index === held ? undefined : index) },
    );
    const tool = (label: string, icon: "flip" | "turn" | "undo", change: (placement: Placement) => Placement[]) =>
      button(label, () => placement && this.lay(change(placement)), { icon, disabled: !placement });
    return html`${rack(t`Dominoes to lay`, (name) => t`Domino ${name}`, loose)}
      <div class="tools" ?hidden=${laid.placements.length === 0}>
        ${tool(t`Swap ends`, "flip", (it) => withEndsSwapped(laid, it))}
        ${tool(t`Turn`, "turn", (it) => withSwung(laid, puzzle.size, it))}
        ${tool(t`Take back`, "undo", (it) => laid.placements.filter((other) => other !== it))}
      </div>`;
  }
}
