import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Nearest } from "#engine";
import { type Edges, type Edit, type Result, solve } from "../../../api/index.ts";
import { runSearch } from "../../../api/search.ts";
import { FamilyView } from "../../family-view.ts";
import { button } from "../../ui/buttons.ts";
import { describeCount } from "../../ui/counting.ts";
import { define } from "../../ui/define.ts";
import { problemNote } from "../../ui/fields.ts";
import { Search, type SearchHooks, UNASKED_MS } from "../../ui/search.ts";
import { randomSeed } from "../../ui/seed.ts";
import { listOf, plural } from "../../ui/wording.ts";
import { withLabel } from "../editing.ts";
import { type EdgesDocument, isEntered, SIDE_NAMES, type Side } from "../model.ts";
import { withPuzzle } from "../symbols.ts";

const MOST_NAMED = 6;

/** The changes that make one of its solutions, or else its nearest board, the only one. */
async function editsToUnique(
  puzzle: Edges,
  { solutions: [solution] }: Result<Edges>,
  options: SearchHooks,
): Promise<Edit[]> {
  const { cells } = solution ?? (await runSearch<Nearest>("openNearest", [puzzle, false], options));
  return runSearch("openMakeUnique", [puzzle, cells, randomSeed()], { ...options, workers: 1 });
}

/** For a designer: the number of solutions after each edit, and a way to bring it to one. */
@define("interlock-edges-count")
export class LiveCount extends FamilyView<EdgesDocument> {
  static override styles = [
    FamilyView.styles,
    css`
      .row { flex-wrap: nowrap; min-height: var(--target); font-size: 0.875em; }
      .row p { flex: 1; }
      .row button { flex: none; }
    `,
  ];

  private readonly count = new Search<Result<Edges>>(this, () => this.puzzle);
  private readonly mending = new Search<Edit[]>(this, () => this.puzzle);
  @state() private mended: { puzzle: Edges; edits: Edit[] } | undefined;

  override willUpdate(): void {
    const { puzzle } = this;
    if (!this.count.untried || !isEntered(puzzle)) return;
    void this.count.run((options) => solve(puzzle, { ...options, count: true, timeLimitMs: UNASKED_MS }));
  }

  private async mend(result: Result<Edges>): Promise<void> {
    const edits = await this.mending.run((options) => editsToUnique(this.puzzle, result, options));
    if (!edits) return;
    const apply = (puzzle: Edges, { piece, side, label }: Edit) =>
      withLabel(puzzle, { cell: piece, side: SIDE_NAMES.indexOf(side) as Side }, label);
    this.mended = { puzzle: edits.reduce(apply, this.puzzle), edits };
    this.workspace.change(withPuzzle(this.document, this.mended.puzzle));
  }

  private describe(): string {
    const { answer, running } = this.count;
    if (!answer) return running ? "Counting…" : "";
    const now =
      answer.status === "solved" ? describeCount(answer) : answer.complete ? "No solution" : "No solution found yet";
    if (this.mended?.puzzle !== this.puzzle) return `${now} as it stands.`;
    const { edits } = this.mended;
    const sides = edits.map(({ piece, side }) => `piece ${piece + 1} ${side}`);
    return `${now}, after changing ${edits.length > MOST_NAMED ? plural(edits.length, "side") : listOf(sides)}.`;
  }

  override render() {
    const { answer } = this.count;
    const isUnique = answer?.count === 1 && answer.complete;
    return html`<div class="row">
        <p aria-live="polite">${this.describe()}</p>
        ${answer && !isUnique ? button("Make it unique", () => this.mend(answer)) : nothing}
      </div>
      ${problemNote(this.mending.error)} ${this.mending.renderProgress("Looking for changes")}`;
  }
}
