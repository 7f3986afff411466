import { html, type ReactiveControllerHost } from "lit";
import { live } from "lit/directives/live.js";
import type { Sliding } from "../../api/index.ts";
import { t } from "../../language/index.ts";
import { choiceField, iconButton } from "../ui/controls.ts";
import { Ticker } from "../ui/ticker.ts";
import { formatCount } from "../ui/wording.ts";
import { BACK, describeStep, type Move, Position, type Step } from "./model.ts";

/** In moves a second. */
const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000];
/** Unless the person has chosen a speed, a solution takes no longer than this. */
const USUAL_SECONDS = 40;

/** Plays a solution, and draws the controls for that. The document does not change meanwhile. */
export class Playback {
  /** How many moves have been played. */
  at = 0;
  /** The tiles after those moves, while there is a solution. */
  tiles: readonly number[] | undefined;
  moves = "";
  private start: Sliding | undefined;
  private position: Position | undefined;
  private chosenSpeed: number | undefined;
  private readonly ticker: Ticker;

  constructor(private readonly host: ReactiveControllerHost) {
    this.ticker = new Ticker(
      host,
      () => this.speed,
      (moves) => this.seek(this.at + moves),
    );
  }

  get speed(): number {
    return (
      this.chosenSpeed ?? SPEEDS.find((speed) => speed > 1 && speed * USUAL_SECONDS >= this.moves.length) ?? 100_000
    );
  }

  get played(): string {
    return this.moves.slice(0, this.at);
  }

  get running(): boolean {
    return this.ticker.running;
  }

  get next(): Step | undefined {
    const { position } = this;
    const move = this.moves[this.at] as Move | undefined;
    if (!position || !move) return undefined;
    const tile = position.slide(move);
    position.slide(BACK[move]);
    return { tile, move };
  }

  /** Does nothing if it has this solution already. */
  load(start: Sliding, moves = ""): void {
    if (start === this.start && moves === this.moves) return;
    this.ticker.pause();
    [this.start, this.moves, this.at, this.tiles] = [start, moves, 0, undefined];
    this.position = moves ? new Position(start) : undefined;
  }

  private seek(wanted: number): void {
    const { position, moves } = this;
    if (!position) return;
    const target = Math.max(0, Math.min(wanted, moves.length));
    while (this.at < target) position.slide(moves.charAt(this.at++));
    while (this.at > target) position.slide(BACK[moves.charAt(--this.at) as Move]);
    this.tiles = [...position.tiles];
    if (this.at === moves.length) this.ticker.pause();
    this.host.requestUpdate();
  }

  /** Unless the person wants no motion. */
  playUnasked(): void {
    if (this.moves && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.ticker.run();
  }

  jump(to: number): void {
    this.ticker.pause();
    this.seek(to);
  }

  render(endsAtGoal: boolean) {
    const { at, ticker, next } = this;
    const total = this.moves.length;
    const jump = (to: number) => this.jump(to);
    const play = () => {
      if (at === total) this.seek(0);
      ticker.run();
    };
    const setSpeed = (speed: number) => {
      this.chosenSpeed = speed;
      this.host.requestUpdate();
    };
    const speeds = SPEEDS.filter((speed) => speed <= Math.max(30, total)).map(
      (speed) => [speed, formatCount(speed)] as const,
    );
    const where = t`Move ${formatCount(at)} of ${formatCount(total)}`;
    return html`<div class="card docked stack playback" role="group" aria-label=${t`Playback`}>
      <label class="field">
        <span>${at === total && endsAtGoal ? t`${where}: the goal` : where} <b aria-live="polite">${next && !ticker.running ? describeStep(next) : ""}</b></span>
        <input type="range" aria-label=${t`Move`} aria-valuetext=${where} max=${total} .value=${live(`${at}`)} @input=${({ target }: { target: HTMLInputElement }) => jump(target.valueAsNumber)} />
      </label>
      <div class="row">
        ${iconButton(t`Step back`, "previous", () => jump(at - 1), { disabled: at === 0 })}
        ${iconButton(ticker.running ? t`Pause` : t`Play`, ticker.running ? "pause" : "play", ticker.running ? () => ticker.pause() : play, { kind: "primary" })}
        ${iconButton(t`Step on`, "next", () => jump(at + 1), { disabled: at === total })}
        ${choiceField(t`Moves a second`, this.speed, speeds, setSpeed)}
      </div>
    </div>`;
  }
}
