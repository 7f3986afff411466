import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Closest } from "#engine";
import { define, FamilyView, query, state } from "../family.ts";
import { changeOutlines, checkSides, doesNotFit, settings } from "./dialogs.ts";
import type { Laid } from "./model/laid.ts";
import { type EdgePuzzle, type EdgesDocument, isEntered } from "./model/puzzle.ts";
import type { EdgesSolver, Help } from "./solve/solver.ts";
import "./entry/entry.ts";
import "./play/play.ts";
import "./slips/slips.ts";
import "./solve/solver.ts";

/** Shows the part that fits what the person is doing: entering the pieces, playing, or solving. */
@define("interlock-edges")
export class EdgesView extends FamilyView<EdgesDocument> {
  /** A document that is opened with blank sides, new or half entered, starts at the keypad. */
  @state() private entering = false;

  @query("interlock-edges-solver") private solver!: EdgesSolver | null;

  override willUpdate(): void {
    const opened = !this.hasUpdated;
    if (opened || this.workspace.mode !== "solve") this.entering = !isEntered(this.puzzle);
  }

  private async solveEntered(): Promise<void> {
    this.entering = false;
    await this.updateComplete;
    await this.solver?.solveAndFocus();
  }

  override render() {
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
    return html`<interlock-edges-solver .workspace=${workspace} .help=${help} @doubt=${doubt} @check-sides=${check}></interlock-edges-solver>`;
  }
}
