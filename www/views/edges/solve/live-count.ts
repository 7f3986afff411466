import { css, html, nothing } from "lit";
import { type Result, solve } from "../../../api/index.ts";
import { plural, t } from "../../../language/index.ts";
import { define, FamilyView, state } from "../../family.ts";
import { button, problemNote } from "../../ui/controls.ts";
import { describeCount } from "../../ui/counting.ts";
import { Search, UNASKED_MS } from "../../ui/search.ts";
import { listOf } from "../../ui/wording.ts";
import { layoutOf, nameOfSpot } from "../model/geometry/layout.ts";
import { type Edit, editsToUnique, withEdits } from "../model/mending.ts";
import { type EdgePuzzle, type EdgesDocument, isEntered } from "../model/puzzle.ts";
import { withPuzzle } from "../model/symbols.ts";

const MOST_NAMED = 6;

/** For a designer: the number of solutions after each edit, and a way to bring it to one. */
@define("interlock-edges-count")
export class LiveCount extends FamilyView<EdgesDocument> {
  static override styles = css`
    .row { flex-wrap: nowrap; min-height: var(--target); font-size: 0.875em; }
    .row p { flex: 1; }
    .row button { flex: none; }
  `;

  private readonly count = new Search<Result<EdgePuzzle>>(this, () => this.puzzle);
  private readonly mending = new Search<Edit[]>(this, () => this.puzzle);
  @state() private mended: { puzzle: EdgePuzzle; edits: Edit[] } | undefined;

  override willUpdate(): void {
    const { puzzle } = this;
    if (!this.count.untried || !isEntered(puzzle)) return;
    void this.count.run((options) => solve(puzzle, { ...options, count: true, timeLimitMs: UNASKED_MS }));
  }

  private async mend(result: Result<EdgePuzzle>): Promise<void> {
    const edits = await this.mending.run((options) => editsToUnique(this.puzzle, result, options));
    if (!edits) return;
    this.mended = { puzzle: withEdits(this.puzzle, edits), edits };
    this.workspace.change(withPuzzle(this.document, this.mended.puzzle));
  }

  private describe(): string {
    const { answer, running } = this.count;
    if (!answer) return running ? t`Counting…` : "";
    const now =
      answer.status === "solved" ? describeCount(answer) : answer.complete ? t`No solution` : t`No solution found yet`;
    if (this.mended?.puzzle !== this.puzzle) return t`${now} as it stands.`;
    const { edits } = this.mended;
    const sides = edits.map(
      ({ piece, side }) => t`piece ${piece + 1} ${nameOfSpot(layoutOf(this.puzzle), { cell: piece, side })}`,
    );
    return edits.length > MOST_NAMED
      ? t`${now}, after changing ${plural(edits.length, "side")}.`
      : t`${now}, after changing ${listOf(sides)}.`;
  }

  override render() {
    const { answer } = this.count;
    const isUnique = answer?.count === 1 && answer.complete;
    // The sides of a real box cannot be changed, and a puzzle that was made here or is a preset says so.
    const isDesigned = this.document.preset || this.document.credit;
    return html`<div class="row">
        <p aria-live="polite">${this.describe()}</p>
        ${answer && !isUnique && isDesigned ? button(t`Make it unique`, () => this.mend(answer)) : nothing}
      </div>
      ${problemNote(this.mending.error)} ${this.mending.renderProgress(t`Looking for changes`)}`;
  }
}
