import { html } from "lit";
import { msg, t } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView } from "../../family-view.ts";
import { inWords, segments } from "../../ui/fields.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import "./cut.ts";
import "./paper.ts";

const DEVICES = [
  [false, msg`On paper`],
  [true, msg`For a cutter`],
] as const;

@define("interlock-edges-print")
export class PrintDialog extends FamilyView<EdgesDocument> {
  private readonly draft = new Draft(this, "print", { isCut: false });

  override render() {
    const { workspace } = this;
    const { isCut } = this.draft.value;
    return html`<div class="stack">
      ${segments<boolean>(t`Output`, isCut, inWords(DEVICES), (isCut) => this.draft.set({ isCut }))}
      ${isCut ? html`<interlock-edges-cut .workspace=${workspace}></interlock-edges-cut>` : html`<interlock-edges-paper .workspace=${workspace}></interlock-edges-paper>`}
    </div>`;
  }
}
