import { html } from "lit";
import { query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { FamilyView } from "../family-view.ts";
import { define } from "../ui/define.ts";
import { type EdgesDocument, isEntered } from "./model/puzzle.ts";
import type { EdgesSolver } from "./solve/solver.ts";
import "./entry/entry.ts";
import "./play/play.ts";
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
      return html`<interlock-edges-entry .workspace=${workspace} @solve=${this.solveEntered}></interlock-edges-entry>`;
    }
    return keyed(workspace.mode, html`<interlock-edges-solver .workspace=${workspace}></interlock-edges-solver>`);
  }
}
