import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Moment, Watch } from "#engine";
import { guarded, withEngineNow } from "../../../api/engine.ts";
import { shownTitle } from "../../../document/document.ts";
import { withoutPhoto } from "../../../document/photo.ts";
import { language, msg, plural, t } from "../../../language/index.ts";
import { define, FamilyView, type MenuEntry, state, type Workspace } from "../../family.ts";
import { button, checkField, choiceField, iconButton, inWords, problemNote } from "../../ui/controls.ts";
import { saveFile } from "../../ui/save-file.ts";
import { Search } from "../../ui/search.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { Ticker } from "../../ui/ticker.ts";
import { wordError } from "../../ui/wording.ts";
import { legendOf } from "../draw/legend.ts";
import { sceneOf } from "../draw/scene.ts";
import { type EdgesDocument, isEntered } from "../model/puzzle.ts";
import { filmOf, videoOf } from "./film.ts";
import "../controls/board.ts";

export const watchTheSearch: MenuEntry<EdgesDocument> = {
  label: msg`Watch the search`,
  icon: "eye",
  when: ({ mode, document }) => mode === "solve" && isEntered(document.puzzle),
  dialog: watchOf,
};

export function watchOf(workspace: Workspace<EdgesDocument>) {
  return html`${keyed(workspace.document.puzzle, html`<interlock-edges-watch .workspace=${workspace}></interlock-edges-watch>`)}`;
}

/** In moves a second. A move is placing a piece, or taking one back. */
const SPEEDS = [
  [1.5, msg`Slow`],
  [6, msg`Steady`],
  [40, msg`Quick`],
  [1000, msg`Very quick`],
  [300_000, msg`Flat out`],
] as const;

/** The plain depth-first search, move by move. */
@define("interlock-edges-watch")
export class EdgesWatch extends FamilyView<EdgesDocument> {
  static override styles = css`
    .stage { --stage-height: max(10em, var(--screen-height, 100svh) - 24em); }
    .count { font: 600 1.25em var(--heading-font); font-variant-numeric: lining-nums tabular-nums; }
    .status { min-height: 4em; }
    .row { align-items: end; }
    .row .field { flex-basis: 6em; }
  `;

  @state() private moment: Moment | undefined;
  @state() private speed: number = SPEEDS[1][0];
  @state() private fault: string | undefined;
  @state() private withOwnCards = false;
  private readonly recording = new Search<void>(this, () => undefined);
  private readonly ticker = new Ticker(
    this,
    () => this.speed,
    (moves) => this.advance(moves),
  );
  /** Calls into the search, on the instance that holds it. */
  private call: (<T>(act: (watch: Watch) => T) => T) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.restart();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.ticker.run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.release();
  }

  private release(): void {
    this.ticker.pause();
    this.call?.((watch) => watch.free());
    this.call = undefined;
  }

  private restart(): void {
    this.release();
    this.attempt(() => {
      const [engine, watch] = withEngineNow((engine) => [engine, new engine.Watch(this.puzzle)] as const);
      this.call = (act) => guarded(engine, () => act(watch));
    });
    this.advance(0);
  }

  private attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      this.fault = wordError(error, legendOf(this.document).names);
      this.call = undefined;
    }
  }

  private advance(moves: number): void {
    this.attempt(() => (this.moment = this.call?.((watch) => watch.advance(moves))));
    if (!this.call || this.moment?.solved || this.moment?.ended) this.ticker.pause();
  }

  private status({ solved, ended, solutions }: Moment): Status {
    if (solved) return { headline: t`Solved`, detail: t`Every seam fits. Run on to look for more.` };
    if (!ended)
      return {
        detail: t`It fills the board row by row. When no piece fits the next cell, it takes the last one back and tries another.`,
      };
    const found = t`The board was full ${plural(solutions, "time")}, counting every way round that a solution can lie.`;
    return { headline: t`Everything was tried`, detail: solutions > 0 ? found : t`There is no solution.` };
  }

  private renderRecording() {
    const { document, recording } = this;
    const save = () =>
      recording.run(async ({ signal }) => {
        this.ticker.pause();
        const video = await videoOf(filmOf(isOwn ? document : withoutPhoto(document)), signal);
        saveFile(shownTitle(document), video.type.includes("mp4") ? "mp4" : "webm", video);
      });
    const isOwn = this.withOwnCards;
    return html`${document.photo ? checkField(t`With my own cards`, isOwn, (is) => (this.withOwnCards = is)) : nothing}
      ${button(t`Save as a video`, save, { icon: "save", disabled: recording.running })}
      ${problemNote(recording.error)} ${recording.renderProgress(t`Recording`)}`;
  }

  override render() {
    const { moment, fault } = this;
    if (fault || !moment) return statusRegion({ headline: t`This cannot be searched as it is`, detail: fault ?? "" });
    const running = this.ticker.running;
    const step = () => {
      this.ticker.pause();
      this.advance(1);
    };
    return html`<div class="stack">
      <div class="stage">
        <interlock-board
          label=${t`The search`}
          .travelMs=${0}
          .scene=${guard([moment, language()], () => ({ ...sceneOf(this.document), cells: moment.cells, locked: true }))}
        ></interlock-board>
      </div>
      <p class="count" aria-live=${running ? "off" : "polite"}>${t`${plural(moment.placements, "placement")} tried`}</p>
      ${statusRegion(this.status(moment))}
      <div class="row">
        ${iconButton(running ? t`Pause` : t`Run`, running ? "pause" : "play", () => (running ? this.ticker.pause() : this.ticker.run()), { kind: "primary", disabled: moment.ended })}
        ${iconButton(t`One move`, "next", step, { disabled: moment.ended })}
        ${iconButton(t`Start again`, "undo", () => this.restart(), { disabled: moment.placements === 0 })}
        ${choiceField<number>(t`Speed`, this.speed, inWords(SPEEDS), (speed) => (this.speed = speed))}
      </div>
      ${this.workspace.controls ? this.renderRecording() : nothing}
    </div>`;
  }
}
