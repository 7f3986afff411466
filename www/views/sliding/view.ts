import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Sliding } from "../../api/index.ts";
import { FamilyView } from "../family-view.ts";
import { button } from "../ui/buttons.ts";
import { copyButton } from "../ui/copy-button.ts";
import { define } from "../ui/define.ts";
import { Enlarger } from "../ui/enlarge.ts";
import { Search, UNASKED_MS } from "../ui/search.ts";
import { refusal, type Status, statusRegion } from "../ui/status.ts";
import { formatDuration, plural } from "../ui/wording.ts";
import { type Answer, describeAnswer, mendingSwap, shorten } from "./answer.ts";
import { BACKSLIDE, renderRiddle } from "./backslide.ts";
import "./board.ts";
import type { Gesture } from "./board.ts";
import { asTileNumbers, goalOf, Position, played, type SlidingDocument, withSwapped } from "./model.ts";
import { Playback } from "./playback.ts";
import { scrambled, setup } from "./setup.ts";

/** Each request for more time asks for this many times the last. */
const MORE_TIME = 5;
const TILE_EMS = 2.4;

/** Slide by hand, solve from wherever the tiles are, and play the solution back. */
@define("interlock-sliding")
export class SlidingView extends FamilyView<SlidingDocument> {
  static override styles = [
    FamilyView.styles,
    css`
      .status { min-height: 2.7em; align-content: start; }
      .playback { gap: 0.25em; }
      .playback .row { flex-wrap: nowrap; align-items: end; }
      .playback input { width: 100%; height: 2em; margin: 0; }
      .goal { --stage-height: 9em; }
      .riddle { font-size: 0.9375em; }
      .boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(3.7em, 1fr)); gap: 0.3em; font-size: 0.875em; }
      .boards button { padding-inline: 0; }
      @container (min-width: 46em) {
        .layout:has(.riddle) { grid-template-rows: auto 1fr; row-gap: 0.875em; }
        .layout:has(.riddle) .side { grid-row: span 2; }
      }
    `,
  ];

  /** The puzzle from where the player has got to, and the moves that led there. */
  private present!: Sliding & { goal: number[] };
  private moves = "";
  private source: SlidingDocument | undefined;

  private readonly search = new Search<Answer>(this, () => this.present);
  private readonly playback = new Playback(this);
  private readonly enlarger = new Enlarger(this);

  private get answer(): Answer | undefined {
    return this.workspace.mode === "play" ? undefined : this.search.answer;
  }

  override willUpdate(): void {
    const { source, document, puzzle } = this;
    this.source = document;
    if (source?.puzzle !== puzzle || source.play !== document.play) {
      const { moves, tiles } = played(document);
      this.present = { ...puzzle, tiles, goal: source?.puzzle === puzzle ? this.present.goal : goalOf(puzzle) };
      this.moves = moves;
    }
    if (this.workspace.mode === "show" && this.search.untried) void this.solve();
  }

  private async solve(earlier?: Answer): Promise<void> {
    const { present } = this;
    const timeLimitMs = Math.max(UNASKED_MS, MORE_TIME * (earlier?.spentMs ?? 0));
    const answer = await this.search.run((options, show) => shorten(present, timeLimitMs, earlier, options, show));
    if (answer?.status === "solved") this.workspace.solved(answer);
  }

  /** Sliding in the midst of a playback goes on from there. */
  private slide({ cell, move, far }: Gesture): void {
    const position = new Position({ ...this.present, tiles: [...(this.playback.tiles ?? this.present.tiles)] });
    const line = cell === undefined ? "" : position.movesFrom(cell);
    const room = position.room(move ?? "");
    const moves = !move || line.startsWith(move) ? line : move.repeat(far ? room : Math.min(room, 1));
    if (!moves) return;
    for (const move of moves) position.slide(move);
    this.change({ play: this.moves + this.playback.played + moves });
    if (this.isGoal(position.tiles)) this.workspace.solved();
  }

  private isGoal(tiles: readonly number[]): boolean {
    return this.present.goal.every((tile, cell) => tile === tiles[cell]);
  }

  private restart(tiles: number[]): void {
    this.change({ puzzle: { ...this.puzzle, tiles }, play: undefined });
  }

  private status(): Status {
    const { answer, moves, search } = this;
    if (search.error) return refusal(search.error);
    if (answer) return describeAnswer(answer, search.running ? search.progress : undefined);
    if (!moves)
      return search.running ? {} : { detail: "Tap or swipe a tile in line with the gap, or use the arrow keys." };
    const made = `${plural(moves.length, "move")} made`;
    return this.isGoal(this.present.tiles) ? { headline: "Solved!", detail: `${made}.` } : { headline: made };
  }

  override render() {
    const { answer, present, playback, workspace } = this;
    const { rows, cols, goal } = present;
    const moves = answer?.solutions[0]?.moves;
    playback.load(present, moves);
    const tiles = playback.tiles ?? present.tiles;
    const isShow = workspace.mode === "show";
    const board = html`<interlock-tiles
      ?eager=${workspace.controls && !this.enlarger.on}
      ?still=${isShow}
      .arrangement=${guard([tiles, goal], () => ({ rows, cols, tiles, goal }))}
      .style=${`--glide: ${moves && playback.speed > 10 ? 0 : 110}ms`}
      @gesture=${({ detail }: CustomEvent<Gesture>) => this.slide(detail)}
    ></interlock-tiles>`;
    const hasRiddle = this.document.preset === BACKSLIDE && !isShow;
    return html`<div class="layout">
      <div class="stage">${this.enlarger.render(board, Math.max(rows, cols) * TILE_EMS, cols * TILE_EMS)}</div>
      <div class="side">
        ${isShow ? nothing : this.renderActions()}
        ${statusRegion(this.status())}
        ${this.search.renderProgress(answer ? "Shortening" : "Searching")}
        ${moves ? playback.render() : nothing}
        ${answer && !isShow ? this.renderAnswer(answer) : nothing}
        ${this.puzzle.goal ? this.renderGoal() : nothing}
      </div>
      ${hasRiddle ? renderRiddle(this.puzzle, moves ? this.moves.length + moves.length : undefined, workspace.open) : nothing}
    </div>`;
  }

  private renderActions() {
    const { rows, cols, goal } = this.present;
    const canSolve = this.workspace.mode === "solve";
    return html`<div class="actions">
        ${canSolve ? button("Solve", () => this.solve(), { kind: "primary" }) : nothing}
        ${button("Scramble", async () => this.restart(await scrambled(rows, cols, goal)), { icon: "shuffle" })}
      </div>
      <div class="actions small">
        ${button("Start again", () => this.change({ play: undefined }), { icon: "undo", disabled: !this.moves })}
        ${canSolve ? button("Set up", () => this.workspace.choose(setup), { icon: "settings" }) : nothing}
      </div>`;
  }

  private renderAnswer(answer: Answer) {
    const { present } = this;
    const swap = answer.status === "impossible" && mendingSwap(present);
    if (swap) return button(`Swap ${swap.join(" and ")}`, () => this.restart(withSwapped(present.tiles, swap)));
    const moves = answer.solutions[0]?.moves;
    if (!moves) return nothing;
    const longer = `Look for a shorter one for ${formatDuration(Math.max(UNASKED_MS, MORE_TIME * answer.spentMs))}`;
    return html`<div class="actions small">
      ${answer.complete || this.search.running ? nothing : button(longer, () => this.solve(answer))}
      ${copyButton("Copy as letters", () => moves)}
      ${copyButton("Copy as tile numbers", () => asTileNumbers(present, moves))}
    </div>`;
  }

  private renderGoal() {
    const { rows, cols, goal } = this.present;
    return html`<div class="field goal">
      <span aria-hidden="true">The goal</span>
      <interlock-tiles still label="Goal" .arrangement=${guard([goal], () => ({ rows, cols, tiles: goal, goal }))}></interlock-tiles>
    </div>`;
  }
}
