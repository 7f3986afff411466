import { css, html, nothing, type PropertyValues } from "lit";
import { guard } from "lit/directives/guard.js";
import { plural, t } from "../../language/index.ts";
import { Draft } from "../draft.ts";
import { define, FamilyView, property, state } from "../family.ts";
import { button } from "../ui/controls.ts";
import { copyButton } from "../ui/copy-button.ts";
import { Enlarger } from "../ui/enlarge.ts";
import { arrowOf } from "../ui/keyboard.ts";
import { Search, UNASKED_MS } from "../ui/search.ts";
import { refusal, type Status, statusRegion } from "../ui/status.ts";
import { formatDuration } from "../ui/wording.ts";
import { type Answer, describeAnswer, rate, shorten } from "./answer.ts";
import { renderBoards, renderRiddle, renderRiddleAnswer } from "./backslide.ts";
import type { Gesture } from "./board.ts";
import {
  asTileNumbers,
  describeStep,
  isGoal,
  mendingSwap,
  moveAlong,
  type SlidingDocument,
  withBoard,
  withSwapped,
} from "./model.ts";
import { BACKSLIDE } from "./presets.ts";
import { describeReplay, replay } from "./replay.ts";
import { Route } from "./route.ts";
import { scrambled, setup } from "./setup.ts";
import type { TypedMoves } from "./typed-moves.ts";
import "./board.ts";
import "./clock.ts";

/** Each request for more time asks for this many times the last. */
const MORE_TIME = 5;
const HINT_MS = 400;
const TILE_EMS = 2.4;
/** A draft of its own, so that a long solution is not written again at each move. */
const PLACE = "sliding place";

/** Slide by hand, solve from wherever the tiles are, and play the solution back. */
@define("interlock-sliding")
export class SlidingView extends FamilyView<SlidingDocument> {
  static override styles = css`
    .status { flex: 1; min-height: 2.7em; }
    .progress { flex-wrap: nowrap; align-items: start; font-variant-numeric: tabular-nums; }
    interlock-sliding-clock { font-size: 1.25em; }
    .playback { gap: 0.25em; }
    .playback span { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 0.5em; }
    .playback b { color: var(--ink); font-size: 1.125em; line-height: 1.2; white-space: nowrap; }
    .playback .row { flex-wrap: nowrap; align-items: end; }
    .playback input { width: 100%; height: 1.5em; margin: 0; }
    .goal { --stage-height: 9em; }
    .riddle { margin-bottom: 0.75em; font-size: 0.9375em; }
    /* On a phone it would cover the riddle's answer. */
    .answer + .docked { position: static; box-shadow: none; }
    .boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(3.7em, 1fr)); gap: 0.3em; font-size: 0.875em; }
    .boards button { padding-inline: 0; }
  `;

  /** Plays the solution as soon as it is found. */
  @property({ type: Boolean }) autoplay = false;

  private readonly route = new Route(this);
  private readonly search = new Search<Answer>(this, () => this.route.start);
  /** The solution that is being followed, and the moves by hand that came before it. */
  private readonly kept = new Draft<{ answer?: Answer | undefined; before: string }>(
    this,
    "sliding answer",
    { before: "" },
    () => this.puzzle,
  );
  private readonly enlarger = new Enlarger(this);
  /** Pasted moves, and the start that they are played from. */
  @state() private pasted: { readonly typed: TypedMoves; readonly from: unknown } | undefined;
  /** The document at which a hint was asked for. */
  @state() private hinted: SlidingDocument | undefined;

  private get isPlay(): boolean {
    return this.workspace.mode === "play";
  }

  private get answer(): Answer | undefined {
    return this.isPlay ? undefined : this.search.answer;
  }

  private get replayed(): TypedMoves | undefined {
    return this.pasted?.from === this.route.start && !this.isPlay ? this.pasted.typed : undefined;
  }

  override willUpdate(): void {
    const { route } = this;
    if (!this.hasUpdated && this.workspace.mode === "solve") this.resume();
    route.follow(this.document);
    // A shorter solution would lead elsewhere.
    if (route.isFollowed) this.search.stop();
    if (this.isPlay && route.isAhead) route.rejoin();
    if (this.isPlay && this.pasted) {
      this.pasted = undefined;
      route.setOut();
    }
    if (this.workspace.mode === "show" && this.search.untried) void this.solve();
  }

  private resume(): void {
    const { route, document } = this;
    const { answer, before } = this.kept.value;
    if (!answer) return;
    route.follow({ ...document, play: before });
    this.search.restore(answer);
    route.playback.load(route.start, answer.solutions[0]?.moves);
    route.follow(document);
    route.playback.jump(Number(this.workspace.drafts.get(PLACE)) || 0);
  }

  /** After the controllers, one of which may just have dropped the answer. */
  override update(changed: PropertyValues): void {
    this.route.playback.load(this.route.start, this.replayed?.moves ?? this.search.answer?.solutions[0]?.moves);
    super.update(changed);
  }

  override updated(): void {
    const { answer, route } = this;
    if (this.workspace.mode === "solve" && !this.replayed) {
      if (answer !== this.kept.value.answer) this.kept.set({ answer, before: route.before });
      this.workspace.drafts.set(PLACE, route.playback.at);
    }
    const [solution] = answer?.solutions ?? [];
    // One that goes on from moves made by hand is no solution of the puzzle as it is set.
    this.workspace.showing(solution?.moves.length === this.route.length ? solution : undefined);
  }

  private async solve(earlier?: Answer): Promise<void> {
    const { route } = this;
    if (route.isFollowed || this.replayed) route.setOut();
    const timeLimitMs = Math.max(UNASKED_MS, MORE_TIME * (earlier?.spentMs ?? 0));
    const chosen = this.workspace.mode === "show" && !route.made && this.workspace.solution;
    const answer = await this.search.run((options, show) =>
      chosen ? rate(route.start, chosen.moves, options) : shorten(route.start, timeLimitMs, earlier, options, show),
    );
    if (answer?.status !== "solved") return;
    this.workspace.solved(answer);
    await this.updateComplete;
    if (this.autoplay && this.isConnected) route.playback.playUnasked();
  }

  /** Hints follow one solution for as long as the player does, and so never lead in a circle. */
  private hint(): void {
    this.hinted = this.document;
    if (this.search.answer || this.search.running) return;
    void this.search.run((options) => shorten(this.route.start, HINT_MS, undefined, options, () => {}));
  }

  private replay(typed: TypedMoves): void {
    this.route.setOut();
    this.pasted = { typed, from: this.route.start };
  }

  private slide(gesture: Gesture): void {
    const after = this.route.after(gesture);
    if (!after) return;
    this.change({ play: after.play });
    if (isGoal(this.route.start, after.tiles)) this.workspace.solved();
  }

  override hear(event: KeyboardEvent): void {
    const arrow = this.workspace.mode !== "show" && arrowOf(event);
    if (!arrow) return;
    event.preventDefault();
    this.slide({ move: moveAlong(...arrow), far: event.shiftKey });
  }

  private restart(tiles: number[]): SlidingDocument {
    return withBoard(this.document, { ...this.puzzle, tiles });
  }

  private async scramble(): Promise<void> {
    const { rows, cols, goal } = this.route.start;
    const document = this.restart(await scrambled(rows, cols, goal));
    if (!this.route.made && this.document.preset) this.workspace.change(document);
    else this.workspace.discard(document, t`Scrambled, in place of the board that you had.`);
  }

  private status(): Status {
    const { answer, replayed, search } = this;
    const { made, reached, playback } = this.route;
    const headline = t`${plural(made.length, "move")} made`;
    if (search.error) return refusal(search.error);
    if (replayed) return describeReplay(replayed);
    if (made && isGoal(reached, reached.tiles)) return { headline: t`Solved!`, detail: `${headline}.` };
    if (answer) return describeAnswer(answer, search.running ? search.progress : undefined);
    if (this.hinted === this.document && search.answer) {
      return playback.next ? { headline, detail: describeStep(playback.next) } : describeAnswer(search.answer);
    }
    if (made) return { headline };
    return search.running ? {} : { detail: t`Tap or swipe a tile in line with the gap, or use the arrow keys.` };
  }

  override render() {
    const { answer, route, workspace, isPlay } = this;
    const { playback, start } = route;
    const { rows, cols, goal } = start;

    const { tiles } = route;
    const hasPlayback = !isPlay && playback.moves !== "";
    const isShow = workspace.mode === "show";
    const isMarked = isPlay ? this.hinted === this.document : !playback.running && !isShow;
    const board = html`<interlock-tiles
      ?eager=${!workspace.isGuest && !this.enlarger.on}
      ?still=${isShow}
      .arrangement=${guard([tiles, goal], () => ({ rows, cols, tiles, goal }))}
      .marked=${isMarked ? playback.next?.tile : undefined}
      .style=${`--glide: ${playback.running && playback.speed > 10 ? 0 : 110}ms`}
      @gesture=${({ detail }: CustomEvent<Gesture>) => this.slide(detail)}
    ></interlock-tiles>`;
    const hasRiddle = this.document.preset === BACKSLIDE && !isShow;
    return html`${hasRiddle ? renderRiddle() : nothing}
      <div class="panes">
        <div class="stage">${this.enlarger.render(board, Math.max(rows, cols) * TILE_EMS, cols * TILE_EMS)}</div>
        <div class="side">
          ${isShow ? nothing : this.renderActions()}
          <div class="row progress">${statusRegion(this.status())} ${isPlay ? this.renderClock() : nothing}</div>
          ${hasRiddle && answer ? renderRiddleAnswer(this.puzzle, route.length) : nothing}
          ${hasPlayback ? playback.render(!this.replayed || this.replayed.reachesGoal) : nothing}
          ${this.search.renderProgress(answer ? t`Shortening` : t`Searching`)}
          ${answer && !isShow ? this.renderAnswer(answer) : nothing}
          ${isShow ? nothing : this.renderTools()}
          ${hasRiddle && !isPlay ? renderBoards(this.puzzle, workspace.open) : nothing}
          ${this.puzzle.goal ? this.renderGoal() : nothing}
        </div>
      </div>`;
  }

  private renderActions() {
    return html`<div class="actions">
      ${this.isPlay ? button(t`Hint`, () => this.hint(), { icon: "hint" }) : button(t`Solve`, () => this.solve(), this.answer || this.replayed ? {} : { kind: "primary" })}
      ${button(t`Scramble`, () => this.scramble(), { icon: "shuffle" })}
    </div>`;
  }

  private renderTools() {
    const { made, reached } = this.route;
    const again = () => this.discard({ play: undefined }, t`Took back ${plural(made.length, "move")}.`);
    const paste = () => this.workspace.choose(replay(reached, (typed) => this.replay(typed)));
    return html`<div class="actions small">
      ${button(t`Start again`, again, { icon: "undo", disabled: !made })}
      ${this.isPlay ? nothing : [button(t`Set up`, () => this.workspace.choose(setup), { icon: "settings" }), button(t`Replay moves`, paste, { icon: "text" })]}
    </div>`;
  }

  private renderClock() {
    const { made, reached } = this.route;
    const game = !made ? "unbegun" : isGoal(reached, reached.tiles) ? "over" : "running";
    return html`<interlock-sliding-clock .workspace=${this.workspace} game=${game}></interlock-sliding-clock>`;
  }

  private renderAnswer(answer: Answer) {
    const { start, isFollowed } = this.route;
    const swap = answer.status === "impossible" && mendingSwap(start);
    if (swap) {
      const mend = () => this.workspace.change(this.restart(withSwapped(start.tiles, swap)));
      return button(t`Swap ${swap[0]} and ${swap[1]}`, mend, { kind: "primary" });
    }
    const moves = answer.solutions[0]?.moves;
    if (!moves) return nothing;
    const longer = t`Look for a shorter one for ${formatDuration(Math.max(UNASKED_MS, MORE_TIME * answer.spentMs))}`;
    return html`<div class="actions small">
      ${answer.complete || this.search.running || isFollowed ? nothing : button(longer, () => this.solve(answer))}
      ${copyButton(t`Copy as letters`, () => moves)}
      ${copyButton(t`Copy as tile numbers`, () => asTileNumbers(start, moves))}
    </div>`;
  }

  private renderGoal() {
    const { rows, cols, goal } = this.route.start;
    return html`<div class="field goal">
      <span aria-hidden="true">${t`The goal`}</span>
      <interlock-tiles still label=${t`Goal`} .arrangement=${guard([goal], () => ({ rows, cols, tiles: goal, goal }))}></interlock-tiles>
    </div>`;
  }
}
