import { html, nothing } from "lit";
import { withEngineNow } from "../../../api/engine.ts";
import { plural, t } from "../../../language/index.ts";
import { define, LocalizedElement, property, state } from "../../ui/localized.ts";
import type { EdgePuzzle } from "../model/puzzle.ts";
import { remembered } from "../model/remembered.ts";
import "../controls/difficulty.ts";

/** Some tens of milliseconds of the row-by-row search. */
const MOST_MOVES = 2_000_000;

/** In how many ways all pieces but the last fit, if a short search can count them. */
const nearlyOf = remembered((puzzle: EdgePuzzle) =>
  withEngineNow((engine) => {
    const watch = new engine.Watch(puzzle);
    let moment = watch.advance(MOST_MOVES);
    while (moment.solved && moment.placements < MOST_MOVES && moment.solutions < 1000)
      moment = watch.advance(MOST_MOVES);
    watch.free();
    return moment.ended ? moment.nearly : undefined;
  }),
);

function nearMisses(puzzle: EdgePuzzle): string {
  const nearly = nearlyOf(puzzle);
  return nearly ? t`Laid row by row, all pieces but the last fit in ${plural(nearly, "way")}.` : "";
}

/** A line of the result, which opens on the scale. Measuring takes a while, so it waits to be asked. */
@define("interlock-how-hard")
export class HowHard extends LocalizedElement {
  @property({ attribute: false }) puzzle!: EdgePuzzle;
  @state() private isOpen = false;

  override render() {
    return html`<details @toggle=${({ target }: { target: HTMLDetailsElement }) => (this.isOpen = target.open)}>
      <summary>${t`How hard is it?`}</summary>
      ${this.isOpen ? html`<interlock-difficulty .puzzle=${this.puzzle}></interlock-difficulty><p>${nearMisses(this.puzzle)}</p>` : nothing}
    </details>`;
  }
}
