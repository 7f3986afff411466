import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Closest } from "#engine";
import type { Placed } from "../../../api/index.ts";
import { isAsPublished } from "../../../document/document.ts";
import { language, plural, t } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView, property, query, state } from "../../family.ts";
import { type ButtonOptions, button } from "../../ui/controls.ts";
import { copyButton } from "../../ui/copy-button.ts";
import { answerOf, findAndCount, findToShow, goOnButton, noneYet } from "../../ui/counting.ts";
import { Enlarger } from "../../ui/enlarge.ts";
import { pager } from "../../ui/pager.ts";
import { Search, type SearchTask } from "../../ui/search.ts";
import { refusal, type Status, statusRegion } from "../../ui/status.ts";
import { formatCount, sentences, wordError } from "../../ui/wording.ts";
import type { Board } from "../controls/board.ts";
import { captionStyles, captions } from "../controls/caption.ts";
import { legendOf } from "../draw/legend.ts";
import { boardScene, geometryOf, type Scene, sceneOf } from "../draw/scene.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { leastDepth } from "../model/geometry/polygon.ts";
import type { Laid } from "../model/laid.ts";
import { photoOfCards, unsureSeams } from "../model/photo.ts";
import { BLANK, type EdgesDocument, isEntered, labelsOf, nextBlank } from "../model/puzzle.ts";
import {
  type Answer,
  bucasButton,
  closer,
  describeAnswer,
  describeMarks,
  describeSoFar,
  listedBoard,
  offersFlipping,
  SO_FAR_AFTER_MS,
} from "./answer.ts";
import { diagram } from "./diagram.ts";
import type { PieceEditor } from "./piece-editor.ts";
import { FIRST_SHOWING, next, pageOf, type ShowingEvent } from "./showing.ts";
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
 * The pieces, the two buttons and the answer; or, in the mode "show", the answer alone. Its children show until it is used.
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
  @state() private showing = FIRST_SHOWING;
  /** The best that any search has come to without a solution, face up and with flipping. It may have taken hours. */
  private readonly best = new Draft<{ up?: Closest | undefined; flipped?: Closest | undefined }>(
    this,
    "closest",
    {},
    () => this.puzzle,
  );
  /** There was such a board before this search, so it need not wait to be shown. */
  private isResumed = false;
  private readonly enlarger = new Enlarger(this);

  @query("interlock-board") private board!: Board;
  @query("interlock-piece-editor") private editor!: PieceEditor | null;

  private get editable(): boolean {
    return this.workspace.mode === "solve";
  }

  private send(event: ShowingEvent): void {
    this.showing = next(this.showing, event);
  }

  private get selected(): Spot | undefined {
    return this.showing.at === "editing" ? this.showing.spot : undefined;
  }

  private get page(): number | undefined {
    return pageOf(this.showing, this.search.answer?.solutions ?? []);
  }

  private get solution(): Placed[] | undefined {
    const solutions = this.search.answer?.solutions ?? [];
    return this.page === undefined ? undefined : (solutions[this.page] ?? solutions[0])?.cells;
  }

  private get unsure(): Spot[] {
    return this.solution ? unsureSeams(this.document, this.solution) : [];
  }

  private get soFar(): Closest | undefined {
    const { answer, progress, running } = this.search;
    const isDue = !running || this.isResumed || (progress?.elapsedMs ?? 0) > SO_FAR_AFTER_MS;
    return this.editable && !answer && isDue ? this.bestOf(this.showing.flipping) : undefined;
  }

  private bestOf(flipping: boolean): Closest | undefined {
    return flipping ? this.best.value.flipped : (this.best.value.up ?? listedBoard(this.puzzle));
  }

  override willUpdate(): void {
    const { puzzle } = this;
    const [up, flipped] = [this.bestOf(false), this.bestOf(true)];
    if (!this.hasUpdated && (up || flipped)) this.send({ type: "solve", flipping: !up });
    this.send({ type: "arrive", puzzle });
    if (this.workspace.mode === "show" && this.search.untried && isEntered(puzzle)) {
      void this.start(false, (options, show) => findToShow(puzzle, this.workspace.solution, options, show));
    }
    const { showing } = this;
    // A photo is taken for the answer, so there is no need to ask for it.
    const isRead = this.editable && photoOfCards(this.document) && !this.selected && isEntered(puzzle);
    if ((showing.at === "awaiting" && showing.puzzle === puzzle) || (isRead && this.search.untried))
      this.solve(showing.flipping);
  }

  override async updated(changed: PropertyValues): Promise<void> {
    this.workspace.showing(this.solution && { cells: this.solution });
    if (!this.enlarger.on || !changed.has("showing")) return;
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
    const puzzle = flipping ? { ...this.puzzle, flip: true } : this.puzzle;
    const [blank, key, subject] = [nextBlank(puzzle), flipping ? "flipped" : "up", this.puzzle] as const;
    const keep = (closest: Closest | undefined) =>
      subject === this.puzzle && closest !== this.best.value[key] && this.best.set({ [key]: closest });
    const task: SearchTask<Answer> = (options, show) => {
      const settle = (answer: Answer) => {
        keep(undefined);
        show(answer);
        return answer;
      };
      return findAndCount(puzzle, options, settle, (closest) => keep(closer(closest, this.bestOf(flipping)))).then(
        settle,
      );
    };
    this.isResumed = !!this.bestOf(flipping);
    void (blank ? this.select(blank) : this.start(flipping, task));
  }

  solveAgain(puzzle = this.puzzle): void {
    this.send({ type: "await", puzzle });
  }

  private async start(flipping: boolean, task: SearchTask<Answer>): Promise<void> {
    this.send({ type: "solve", flipping });
    this.search.clear();
    const answer = await this.search.run(task);
    if (answer?.status === "solved") this.workspace.solved(answer);
  }

  /** Opens the editor on a side and takes the keyboard there, or closes it and takes the keyboard back. */
  private async select(spot: Spot | undefined): Promise<void> {
    this.send({ type: "select", spot });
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
    if (answer) return describeAnswer(answer, legend, this.unsure.length);
    if (this.soFar && this.page !== undefined) return describeSoFar(this.puzzle, this.soFar);
    if (stopped) return noneYet();
    if (running || this.selected || !this.editable) return {};
    return { detail: t`Choose any side of a piece to change it.` };
  }

  override render() {
    const { solution, editable } = this;
    const { answer, running } = this.search;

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
        ${editable && this.isAnswered && !this.solution ? this.renderFlip() : nothing}
        ${editable && !answer && !running && !this.selected ? html`<slot></slot>` : nothing}
      </div>
    </div>`;
  }

  private renderHelp(answer: Answer) {
    const showClosest = this.page === undefined ? () => this.send({ type: "show" }) : undefined;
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
      seams: closest?.failing ?? this.unsure,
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
      if (detail) this.send({ type: "select", spot: detail });
      else void this.select(undefined);
    };
    return html`<interlock-piece-editor class="card docked" .workspace=${this.workspace} .spot=${spot} @select=${go}></interlock-piece-editor>`;
  }

  private get isAnswered(): boolean {
    return !!this.solution || (this.page !== undefined && this.search.answer?.status === "impossible");
  }

  /** An answer takes their place, so that a second tap falls on no button. */
  private renderActions() {
    if (this.isAnswered) return nothing;
    // Solutions that are known come back as they were, with a count that may have taken long.
    const isHidden = this.search.answer?.status === "solved" && !this.showing.flipping;
    const solve = () => (isHidden ? this.send({ type: "show" }) : this.solve(false));
    return html`<div class="actions main">${button(t`Solve`, solve, { kind: "primary" })} ${this.renderFlip()}</div>`;
  }

  private renderFlip() {
    if (this.isAnswered && this.showing.flipping) return button(t`Solve with all face up`, () => this.solve(false));
    if (!offersFlipping(this.workspace)) return nothing;
    return button(t`Find solutions with flipped pieces`, () => this.solve(true));
  }

  private renderEditButton() {
    return button(t`Edit pieces`, () => this.select(undefined), { icon: "edit" });
  }

  private renderSoFar(closest: Closest) {
    if (this.page === undefined) return button(t`Show the closest board`, () => this.send({ type: "show" }));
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
    const isUnsure = this.unsure.length > 0;
    const check = (options: ButtonOptions) => button(t`Check the sides`, () => this.fire("check-sides"), options);
    return html`
      ${isUnsure ? check({ kind: "primary" }) : nothing}
      <div class="actions follow">
        ${button(t`Step by step`, () => workspace.choose(stepByStep(this.document, solution, doubt)), isUnsure ? {} : { kind: "primary" })}
        ${isAsPublished(this.document) ? nothing : button(t`This doesn’t fit`, () => doubt())}
      </div>
      ${counting}
      ${pager(Math.min(page, listed - 1), listed, (page) => this.send({ type: "show", page }))}
      ${captions(legendOf(this.document))}
      <p class="note" aria-live="polite" aria-atomic="true">
        <span class="unseen">${listed > 1 ? t`Solution ${page + 1}.` : nothing}</span> ${sentences(cut, describeMarks(solution, answer.puzzle))}
      </p>
      <div class="actions small">
        ${this.renderFlip()}
        ${copyButton(t`Copy as text`, () => diagram(this.document, solution))}
        ${isUnsure ? nothing : photoOfCards(this.document) ? check({ icon: "check" }) : this.renderEditButton()}
      </div>
      ${workspace.controls ? html`<interlock-how-hard .puzzle=${this.puzzle}></interlock-how-hard>` : nothing}
    `;
  }
}
