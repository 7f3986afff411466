import { html, nothing } from "lit";
import { type Result, solve } from "../../../api/index.ts";
import { t } from "../../../language/index.ts";
import { define, FamilyView } from "../../family.ts";
import { button, problemNote } from "../../ui/controls.ts";
import { Search, UNASKED_MS } from "../../ui/search.ts";
import { formatCount } from "../../ui/wording.ts";
import { type Edit, editsToUnique, withEdits } from "../model/mending.ts";
import type { EdgePuzzle, EdgesDocument } from "../model/puzzle.ts";
import { canFlip } from "../model/spelling.ts";
import { withPuzzle } from "../model/symbols.ts";

interface Counts {
  readonly up: Result<EdgePuzzle>;
  readonly either: Result<EdgePuzzle>;
}

/** Cut tabs and sockets fit face down too. This says whether that adds solutions, and offers a puzzle where it does not. */
@define("interlock-face-down")
export class FaceDown extends FamilyView<EdgesDocument> {
  private readonly count = new Search<Counts>(this, () => this.puzzle);
  private readonly mending = new Search<Edit[]>(this, () => this.puzzle);

  override willUpdate(): void {
    const { puzzle } = this;
    if (!this.count.untried || !canFlip(puzzle)) return;
    void this.count.run(async (options) => {
      const counted = (flip: boolean) =>
        solve({ ...puzzle, flip }, { ...options, count: true, timeLimitMs: UNASKED_MS });
      return { up: await counted(false), either: await counted(true) };
    });
  }

  private async mend({ up, either }: Counts): Promise<void> {
    const solved = up.count > 0 ? up : either;
    const edits = await this.mending.run((options) => editsToUnique({ ...this.puzzle, flip: true }, solved, options));
    if (!edits) return;
    const loss = edits.length === 1 ? t`One side is changed.` : t`${edits.length} sides are changed.`;
    this.workspace.discard(withPuzzle(this.document, withEdits(this.puzzle, edits)), loss);
  }

  private describe({ up, either }: Counts): string {
    const [faceUp, all] = [formatCount(up.count), formatCount(either.count)];
    if (!up.complete || (!either.complete && either.count <= up.count)) {
      return t`Cut pieces also fit face down. It would take too long to count whether that adds solutions.`;
    }
    if (either.count === up.count) return t`Turning cut pieces face down adds no solution.`;
    return either.complete
      ? t`Cut pieces also fit face down. That makes ${all} solutions, where face up has ${faceUp}.`
      : t`Cut pieces also fit face down. That makes at least ${all} solutions, where face up has ${faceUp}.`;
  }

  override render() {
    const counts = this.count.answer;
    const hasMore = counts && counts.either.count > Math.max(1, counts.up.count);
    return html`<div class="stack">
      <p class="note" role="status">${counts ? this.describe(counts) : ""}</p>
      ${hasMore ? button(t`Change a few sides to leave one solution`, () => this.mend(counts)) : nothing}
      ${problemNote(this.mending.error)} ${this.mending.renderProgress(t`Looking for changes`)}
    </div>`;
  }
}
