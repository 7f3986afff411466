import { html, nothing, type ReactiveControllerHost } from "lit";
import { withEngineNow } from "../../api/engine.ts";
import type { Dominoes, DominoesSolution } from "../../api/index.ts";
import { t } from "../../language/index.ts";
import { button, choiceField } from "../ui/controls.ts";
import { copyButton } from "../ui/copy-button.ts";
import type { Counted } from "../ui/counting.ts";
import { pager } from "../ui/pager.ts";
import { saveFile } from "../ui/save-file.ts";
import { formatCount } from "../ui/wording.ts";

export type Answer = Counted<Dominoes>;

function diagram(puzzle: Dominoes, { sum, placements }: DominoesSolution, number: number): string {
  return `${t`Solution ${number}: each line adds up to ${sum}.`}\n${withEngineNow((engine) => engine.dominoDiagram(puzzle, placements))}`;
}

/** Pages through an answer's solutions: all of them, or those of one sum. */
export class Solutions {
  private page = 0;
  private sum: number | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  go(page = 0, sum?: number): void {
    [this.page, this.sum] = [page, sum];
    this.host.requestUpdate();
  }

  private listed({ solutions }: Answer): DominoesSolution[] {
    const ofSum = solutions.filter(({ sum }) => sum === this.sum);
    return ofSum.length > 0 ? ofSum : solutions;
  }

  current(answer: Answer): DominoesSolution | undefined {
    const listed = this.listed(answer);
    return listed[this.page] ?? listed[0];
  }

  render(answer: Answer, title: string) {
    const { solutions, puzzle, count } = answer;
    const [listed, current] = [this.listed(answer), this.current(answer)];
    if (!current) return nothing;
    const page = listed.indexOf(current);
    const sums = [...new Set(solutions.map(({ sum }) => sum))].sort((a, b) => a - b);
    const choices = sums.map((sum) => [sum, `${sum} (${solutions.filter((it) => it.sum === sum).length})`] as const);
    const all = () => listed.map((solution, index) => diagram(puzzle, solution, index + 1)).join("\n");
    return html`
      ${pager(page, listed.length, (page) => this.go(page, this.sum))}
      <p class="note" aria-live="polite" aria-atomic="true">
        <span class="unseen">${listed.length > 1 ? t`Solution ${page + 1}.` : nothing}</span> ${t`Each line adds up to ${current.sum}.`}
        ${solutions.length < count ? t`Only ${formatCount(solutions.length)} are listed.` : ""}
      </p>
      ${sums.length > 1 ? choiceField(t`Sum`, this.sum, [[undefined, t`any (${solutions.length})`], ...choices], (sum) => this.go(0, sum)) : nothing}
      <div class="actions small">
        ${copyButton(t`Copy as text`, () => diagram(puzzle, current, page + 1))}
        ${listed.length > 1 ? button(t`Save all ${formatCount(listed.length)}`, () => saveFile(title, "txt", all()), { icon: "save" }) : nothing}
      </div>
    `;
  }
}
