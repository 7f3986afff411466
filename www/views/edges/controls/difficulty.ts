import { css, html, nothing } from "lit";
import type { Rating } from "#engine";
import { runSearch } from "../../../api/search.ts";
import { msg, t, translated } from "../../../language/index.ts";
import { problemNote } from "../../ui/controls.ts";
import { define, LocalizedElement, property } from "../../ui/localized.ts";
import { Search, type SearchHooks } from "../../ui/search.ts";
import { formatCount } from "../../ui/wording.ts";
import { oneToughPuzzle } from "../model/presets.ts";
import type { EdgePuzzle } from "../model/puzzle.ts";

const LEVELS = { easy: msg`easy`, medium: msg`medium`, hard: msg`hard` };

function describe({ difficulty, placements, typical, easyUpTo, hardFrom }: Rating): string {
  return t`This puzzle is ${translated(LEVELS[difficulty])}. Counting its solutions row by row tries ${formatCount(placements)} placements, where ${formatCount(typical)} is typical of its size. Easy is up to ${formatCount(easyUpTo)}, and hard is from ${formatCount(hardFrom)}.`;
}

const rate = (puzzle: EdgePuzzle, options: SearchHooks) =>
  runSearch<Rating>("openRate", [puzzle], { ...options, workers: 1 });

/** The scale is of ratios, and each level takes a third of it. */
function percentAlong({ placements, easyUpTo, hardFrom }: Rating): number {
  const thirds = 1 + Math.log(placements / Math.max(1, easyUpTo)) / Math.log(hardFrom / Math.max(1, easyUpTo));
  return Math.min(98, Math.max(2, (100 * thirds) / 3 || 0));
}

/** The scale of difficulty, with One Tough Puzzle on it, and `puzzle` too if there is one. */
@define("interlock-difficulty")
export class DifficultyScale extends LocalizedElement {
  static override styles = css`
    /* It keeps its room, so that the dialog does not move under a finger. */
    .awaited { visibility: hidden; }
    .scale { display: flex; overflow: hidden; border-radius: 1em; font-size: 0.75em; text-align: center; }
    .scale span { flex: 1; border: 1px solid transparent; background: var(--wash); }
    .scale span:nth-child(2) { background: var(--line); }
    .mark { height: 2.5em; font-size: 0.8125em; line-height: 1.2; white-space: nowrap; }
    .mark > * { position: relative; left: var(--at); display: block; width: fit-content; translate: calc(-1 * var(--at)); }
    .mark i { font-style: normal; translate: -50%; }
  `;

  @property({ attribute: false }) puzzle: EdgePuzzle | undefined;
  private readonly search = new Search<[tough: Rating, own?: Rating | undefined]>(this, () => this.puzzle);

  override willUpdate(): void {
    const { puzzle } = this;
    if (!this.search.untried) return;
    void this.search.run((options) =>
      Promise.all([rate(oneToughPuzzle().puzzle, options), puzzle && rate(puzzle, options)]),
    );
  }

  override render() {
    const [tough, own] = this.search.answer ?? [];
    const at = (rating: Rating) => `--at: ${percentAlong(rating)}%`;
    const words = own ? describe(own) : nothing;
    return html`<div class="stack">
      ${problemNote(this.search.error)} ${this.puzzle && this.search.renderProgress(t`Measuring`)}
      <p role="status" class=${own ? nothing : "unseen"}>${words}</p>
      <div class=${tough ? nothing : "awaited"} role="img" aria-label=${t`Among puzzles of its size, One Tough Puzzle is ${tough && translated(LEVELS[tough.difficulty])}.`}>
        ${own ? html`<p class="mark" .style=${at(own)}><b>${t`This puzzle`}</b><i>▼</i></p>` : nothing}
        <p class="scale">${Object.values(LEVELS).map((level) => html`<span>${translated(level)}</span>`)}</p>
        <p class="mark" .style=${tough ? at(tough) : ""}><i>▲</i><span>One Tough Puzzle</span></p>
      </div>
    </div>`;
  }
}
