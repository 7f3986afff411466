import type { TemplateResult } from "lit";
import { css, html, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Closest } from "#engine";
import type { Placed } from "../../../api/index.ts";
import { language, plural, t } from "../../../language/index.ts";
import { define, FamilyView } from "../../family-view.ts";
import { button } from "../../ui/buttons.ts";
import { copyButton } from "../../ui/copy-button.ts";
import { answerOf, findAndCount, findToShow, goOnButton, noneYet } from "../../ui/counting.ts";
import { Enlarger } from "../../ui/enlarge.ts";
import { wordError } from "../../ui/facts.ts";
import { pager } from "../../ui/pager.ts";
import { Search, type SearchTask } from "../../ui/search.ts";
import { refusal, type Status, statusRegion } from "../../ui/status.ts";
import { formatCount, sentences } from "../../ui/wording.ts";
import type { Board } from "../controls/board.ts";
import { captionStyles, captions } from "../controls/caption.ts";
import { legendOf } from "../draw/legend.ts";
import { boardScene, geometryOf, type Scene, sceneOf } from "../draw/scene.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { leastDepth } from "../model/geometry/polygon.ts";
import type { Laid } from "../model/laid.ts";
import { photoOfCards } from "../model/photo.ts";
import {
  BLANK,
  type EdgePuzzle,
  type EdgesDocument,
  FRAME,
  frameOf,
  isEntered,
  labelAt,
  labelsOf,
  nextBlank,
} from "../model/puzzle.ts";
import { type Answer, describeAnswer, describeMarks, offersFlipping } from "./answer.ts";
import { diagram } from "./diagram.ts";
import type { PieceEditor } from "./piece-editor.ts";
import { bucasButton, describeSoFar, SO_FAR_AFTER_MS } from "./so-far.ts";
import { stepByStep } from "./steps.ts";
import "../controls/board.ts";
import "./how-hard.ts";
import "./piece-editor.ts";

/** From this many ems across, at a comfortable size, pieces are shown so small that the chosen one needs a mark. */
const CROWDED = 38;

/** A scene's width and height where a square piece, with the gap beside it, has 5.5 ems. */
function emsOf(scene: Scene): [width: number, height: number] {
  const { width, height, gap } = geometryOf(scene);
  const pitch = 2 * leastDepth(scene.layout.piece) + gap;
  return [(5.5 * width) / pitch, (5.5 * height) / pitch];
}

/** What the help with slips is told, and what it can do to the view. */
export interface Help {
  readonly answer: Answer;
  readonly showClosest: (() => void) | undefined;
  onClosest(closest: Closest): void;
}

/**
 * The pieces, the two buttons and the answer; or, in the mode "show", the answer alone.
 * It fires `doubt` with what is `Laid` when that does not fit, and `check-sides` for a photo.
 */
@define("interlock-edges-solver")
export class EdgesSolver extends FamilyView<EdgesDocument> {
  static override styles = [captionStyles, css`.follow button { padding-inline: 0.75em; }`];

  private readonly search = new Search<Answer>(this, () => this.puzzle);
  /** Draws the help with slips, which follows an answer. */
  @property({ attribute: false }) help!: (asked: Help) => TemplateResult;
  /** The closest board that the help has found, and for which answer. */
  @state() private near: { readonly answer: Answer; readonly closest: Closest } | undefined;
  /** The side being edited. */
  @state() private selected: Spot | undefined;
  /** Which of the answer's solutions was chosen; none while the pieces are spread out. */
  @state() private chosen: number | "first" | undefined;
  /** The latest search was the one with flipped pieces. */
  private flipping = false;
  /** An edit of the puzzle, which is solved as soon as it arrives here. */
  @state() private awaited: EdgePuzzle | undefined;
  /** The best that the latest search has come to without a solution. */
  @state() private latestClosest: Closest | undefined;
  private readonly enlarger = new Enlarger(this);

  @query("interlock-board") private board!: Board;
  @query("interlock-piece-editor") private editor!: PieceEditor | null;

  private get editable(): boolean {
    return this.workspace.mode === "solve";
  }

  /** The solution on the board. Whoever asks for flipped pieces is first shown some. */
  private get page(): number | undefined {
    if (this.chosen !== "first") return this.chosen;
    const solutions = (this.flipping && this.search.answer?.solutions) || [];
    return Math.max(
      0,
      solutions.findIndex(({ cells }) => cells.some(({ flipped }) => flipped)),
    );
  }

  private get solution(): Placed[] | undefined {
    const solutions = this.search.answer?.solutions ?? [];
    return this.page === undefined ? undefined : (solutions[this.page] ?? solutions[0])?.cells;
  }

  private get soFar(): Closest | undefined {
    const { answer, progress } = this.search;
    return !answer && (progress?.elapsedMs ?? 0) > SO_FAR_AFTER_MS ? this.latestClosest : undefined;
  }

  override willUpdate(): void {
    const { puzzle, selected } = this;
    if (selected && !this.has(selected)) this.selected = undefined;
    if (this.workspace.mode === "show" && this.search.untried && isEntered(puzzle)) {
      void this.start((options, show) => findToShow(puzzle, this.workspace.solution, options, show));
    }
    // A photo is taken for the answer, so there is no need to ask for it.
    const isRead = this.editable && photoOfCards(this.document) && !this.selected && isEntered(puzzle);
    if (this.awaited === puzzle || (isRead && this.search.untried)) {
      this.awaited = undefined;
      this.solve(this.flipping);
    }
  }

  /** An undo may take a side away, with its piece or its frame. */
  private has(spot: Spot): boolean {
    return spot.cell === FRAME ? spot.side < frameOf(this.puzzle).length : labelAt(this.puzzle, spot) !== undefined;
  }

  override async updated(changed: PropertyValues): Promise<void> {
    this.workspace.showing(this.solution && { cells: this.solution });
    if (!this.enlarger.on || !changed.has("selected")) return;
    await this.board.updateComplete;
    this.board.reveal();
  }

  /** For a view that has just taken the place of the one that held the keyboard. */
  async solveAndFocus(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    this.solve(false);
  }

  private solve(flipping: boolean): void {
    this.flipping = flipping;
    const puzzle = flipping ? { ...this.puzzle, flip: true } : this.puzzle;
    const blank = nextBlank(puzzle);
    const task: SearchTask<Answer> = (options, show) =>
      findAndCount(puzzle, options, show, (closest) => (this.latestClosest = closest));
    void (blank ? this.select(blank) : this.start(task));
  }

  solveAgain(puzzle = this.puzzle): void {
    this.awaited = puzzle;
  }

  private async start(task: SearchTask<Answer>): Promise<void> {
    this.selected = this.latestClosest = undefined;
    this.chosen = "first";
    this.search.clear();
    const answer = await this.search.run(task);
    if (answer?.status === "solved") this.workspace.solved(answer);
  }

  /** Opens the editor on a side and takes the keyboard there, or closes it and takes the keyboard back. */
  private async select(spot: Spot | undefined): Promise<void> {
    this.selected = spot;
    this.chosen = undefined;
    await this.updateComplete;
    await this.board.updateComplete;
    this.board.focus({ preventScroll: true });
    await this.editor?.focus();
  }

  private status(): Status {
    const { failure, stopped, running } = this.search;
    const legend = legendOf(this.document);
    const blanks = labelsOf(this.puzzle).filter((label) => label === BLANK).length;
    if (blanks > 0) return { detail: t`${plural(blanks, "side is", "sides are")} still blank.` };
    if (failure) return refusal(wordError(failure, legend.names));
    const answer = answerOf(this.search);
    if (answer) return describeAnswer(answer, legend);
    if (this.soFar && this.page !== undefined) return describeSoFar(this.puzzle, this.soFar);
    if (stopped) return noneYet();
    if (running || this.selected || !this.editable) return {};
    return { detail: t`Choose any side of a piece to change it.` };
  }

  override render() {
    const { solution, editable } = this;
    const { answer } = this.search;

    return html`<div class="panes">
      <div class="stage">${this.renderBoard()}</div>
      <div class="side">
        ${this.selected ? this.renderEditor(this.selected) : nothing}
        ${editable ? this.renderActions() : nothing}
        ${statusRegion(this.status())}
        ${editable || !answer ? this.search.renderProgress(answer ? t`Counting` : t`Searching`) : nothing}
        ${editable && answer ? this.renderAnswer(answer) : nothing}
        ${this.soFar ? this.renderSoFar(this.soFar) : nothing}
        ${solution && !editable ? captions(legendOf(this.document)) : nothing}
        ${editable && answer ? this.renderHelp(answer) : nothing}
      </div>
    </div>`;
  }

  private renderHelp(answer: Answer) {
    const showClosest = this.page === undefined ? () => this.showPage("first") : undefined;
    return this.help({ answer, showClosest, onClosest: (closest) => (this.near = { answer, closest }) });
  }

  private renderBoard() {
    const near = this.near?.answer === this.search.answer ? this.near?.closest : undefined;
    const closest = this.page === undefined ? undefined : (this.soFar ?? near);
    const solution = this.solution ?? closest?.cells;
    const [width, height] = emsOf(sceneOf(this.document));
    const marked = Math.max(width, height) >= CROWDED ? this.selected?.cell : undefined;
    const scene = (): Scene => ({
      ...(solution ? boardScene(this.document, solution) : sceneOf(this.document)),
      highlighted: marked === undefined ? [] : [marked],
      seams: closest?.failing ?? [],
    });
    const choose = ({ detail: { cell, side } }: CustomEvent<Spot>) =>
      this.select({ cell: this.board.scene.cells[cell]?.piece ?? cell, side });
    const board = html`<interlock-board
          label=${closest ? t`Closest board` : solution ? t`Solution` : t`Pieces`}
          targets=${!this.editable ? "none" : solution ? "cells" : "sides"}
          .scene=${guard([this.document, language(), solution, marked], scene)}
          .selected=${this.selected}
          @choose=${choose}
        ></interlock-board>`;
    return this.enlarger.render(board, Math.max(width, height), width);
  }

  private renderEditor(spot: Spot) {
    const go = ({ detail }: CustomEvent<Spot | null>) => {
      if (detail) this.selected = detail;
      else void this.select(undefined);
    };
    return html`<interlock-piece-editor class="card docked" .workspace=${this.workspace} .spot=${spot} @select=${go}></interlock-piece-editor>`;
  }

  /** Once there is an answer, the main button is the one that follows from it. */
  private renderActions() {
    const { answer } = this.search;
    const isHidden = answer?.status === "solved" && !this.solution;
    const isAnswered = this.solution || (this.page !== undefined && answer?.status === "impossible");
    const canFlip = offersFlipping(this.workspace);
    if (isAnswered && !canFlip) return nothing;
    // Solutions that are known come back as they were, with a count that may have taken long.
    const solve = () => (isHidden && !this.flipping ? this.showPage("first") : this.solve(false));
    return html`<div class="actions main">
      ${button(t`Solve`, solve, isAnswered ? {} : { kind: "primary" })}
      ${canFlip ? button(t`Find solutions with flipped pieces`, () => this.solve(true)) : nothing}
    </div>`;
  }

  private renderEditButton() {
    return button(t`Edit pieces`, () => this.select(undefined), { icon: "edit" });
  }

  private renderSoFar(closest: Closest) {
    if (this.page === undefined) return button(t`Show the closest board`, () => this.showPage("first"));
    return html`<div class="actions small">${bucasButton(this.puzzle, closest)} ${this.renderEditButton()}</div>`;
  }

  private renderAnswer(answer: Answer) {
    if (answer.status !== "solved") return nothing;
    const { solution, page = 0, workspace } = this;
    const listed = answer.solutions.length;
    const counting = goOnButton(this.search);
    if (!solution) return counting;
    const cut = listed > 1 && listed < answer.count ? t`${formatCount(listed)} of them are listed.` : "";
    const doubt = (latest?: number) => {
      const cells = solution.map((placed, cell) => (cell <= (latest ?? cell) ? placed : null));
      this.fire("doubt", { puzzle: answer.puzzle, cells, latest } satisfies Laid);
    };
    return html`
      <div class="actions follow">
        ${button(t`Step by step`, () => workspace.choose(stepByStep(this.document, solution, doubt)), { kind: "primary" })}
        ${button(t`This doesn’t fit`, () => doubt())}
      </div>
      ${counting}
      ${pager(Math.min(page, listed - 1), listed, (page) => this.showPage(page))}
      ${captions(legendOf(this.document))}
      <p class="note" aria-live="polite" aria-atomic="true">
        <span class="unseen">${t`Solution ${page + 1}.`}</span> ${sentences(cut, describeMarks(solution, answer.puzzle))}
      </p>
      <div class="actions small">
        ${copyButton(t`Copy as text`, () => diagram(this.document, solution))}
        ${photoOfCards(this.document) ? button(t`Check the sides`, () => this.fire("check-sides"), { icon: "check" }) : this.renderEditButton()}
      </div>
      ${workspace.controls ? html`<interlock-how-hard .puzzle=${this.puzzle}></interlock-how-hard>` : nothing}
    `;
  }

  private showPage(page: number | "first"): void {
    this.selected = undefined;
    this.chosen = page;
  }
}
