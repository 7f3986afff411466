import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Closest } from "#engine";
import { isAsPublished } from "../../document/document.ts";
import { language, t } from "../../language/index.ts";
import { define, FamilyView, query, state } from "../family.ts";
import { changeOutlines, checkSides, doesNotFit, ownPuzzle, settings } from "./dialogs.ts";
import { sampleDrawing } from "./entry/samples.ts";
import type { Laid } from "./model/laid.ts";
import { type EdgePuzzle, type EdgesDocument, isEntered } from "./model/puzzle.ts";
import { asideNote } from "./settings/settings.ts";
import type { EdgesSolver, Help } from "./solve/solver.ts";
import "./entry/entry.ts";
import "./play/play.ts";
import "./slips/slips.ts";
import "./solve/solver.ts";

/** Shows the part that fits what the person is doing: entering the pieces, playing, or solving. */
@define("interlock-edges")
export class EdgesView extends FamilyView<EdgesDocument> {
  static override styles = css`
    .loss { margin-bottom: 0.75em; }
    .invitation { display: none; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.75em; margin-top: 1.5em; padding: 1.25em; text-align: start; }
    .invitation svg { width: 100%; aspect-ratio: 1; forced-color-adjust: none; }
    .invitation .status { grid-column: 1 / -1; }
    @container (min-width: 46em) { .invitation { display: grid; } }
  `;

  /** A document that is opened with blank sides, new or half entered, starts at the keypad. */
  @state() private entering = false;

  @query("interlock-edges-solver") private solver!: EdgesSolver | null;

  override willUpdate(): void {
    if (!this.hasUpdated || this.workspace.mode !== "solve") this.entering = !isEntered(this.puzzle);
  }

  private async solveEntered(): Promise<void> {
    this.entering = false;
    await this.updateComplete;
    await this.solver?.solveAndFocus();
  }

  override render() {
    const { mode, isCovered } = this.workspace;
    return html`${mode === "solve" && !isCovered ? asideNote(this.workspace) : nothing}${this.renderPart()}`;
  }

  private renderPart() {
    const { workspace } = this;
    if (workspace.mode === "play") return html`<interlock-edges-play .workspace=${workspace}></interlock-edges-play>`;
    if (this.entering && workspace.mode === "solve") {
      return html`<interlock-edges-entry .workspace=${workspace} @solve=${this.solveEntered} @settings=${() => workspace.choose(settings)}></interlock-edges-entry>`;
    }
    return keyed(workspace.mode, this.renderSolver());
  }

  private renderSolver() {
    const { workspace } = this;
    const check = () => workspace.choose(checkSides);
    const help = ({ answer, showClosest, onClosest }: Help) => html`<interlock-edges-slips
      .workspace=${workspace}
      .answer=${answer}
      .showClosest=${showClosest}
      @closest=${({ detail }: CustomEvent<Closest>) => onClosest(detail)}
      .solveAgain=${(puzzle?: EdgePuzzle) => this.solver?.solveAgain(puzzle)}
      @check-sides=${check}
      @outlines=${() => changeOutlines(workspace)}
    ></interlock-edges-slips>`;
    const doubt = ({ detail }: CustomEvent<Laid>) =>
      workspace.choose(doesNotFit(detail, () => this.solver?.solveAgain()));
    return html`<interlock-edges-solver .workspace=${workspace} .help=${help} @doubt=${doubt} @check-sides=${check}>${this.renderInvitation()}</interlock-edges-solver>`;
  }

  /** A wide page has room beside a preset to show what it is for. */
  private renderInvitation() {
    const { workspace, document } = this;
    const isWide = matchMedia("(min-width: 46em)").matches;
    if (!isWide || workspace.isGuest || !workspace.controls || !isAsPublished(document)) return nothing;
    const kinds = ["pictures", "colours", "alike", "tabs", "triangles", "hexagons"] as const;
    return html`<button type="button" class="invitation" @click=${() => workspace.choose(ownPuzzle)}>
      <span class="status"><strong>${t`Is there one on your table?`}</strong> <span>${t`Take a photo, and see the answer in your own cards.`}</span></span>
      ${guard([language()], () => kinds.map((kind) => html`<span aria-hidden="true">${sampleDrawing(kind)}</span>`))}
    </button>`;
  }
}
