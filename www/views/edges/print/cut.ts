import { css, html, nothing } from "lit";
import { shownTitle } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView } from "../../family.ts";
import { button, checkField, problemNote } from "../../ui/controls.ts";
import { saveFile } from "../../ui/save-file.ts";
import { svgText } from "../../ui/svg-text.ts";
import { wordError } from "../../ui/wording.ts";
import { legendOf } from "../draw/legend.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { gridOf } from "../model/spelling.ts";
import { type CutFile, cutFile } from "./cut-file.ts";
import { Measure } from "./measure-field.ts";
import { bulkOf, canBeShaped, usualWidth } from "./workpiece.ts";
import "./face-down.ts";

/** On a smaller square the neck of a tab could be under 1.6 mm. */
const SMALLEST_SQUARE = 30;
const SMALLEST_STRAIGHT = 15;
const LARGEST = 300;
const KERFS = { min: 0, max: 1, step: 0.01 };

@define("interlock-edges-cut")
export class CutterFile extends FamilyView<EdgesDocument> {
  static override styles = css`
    .stage { background: #ffffff; border-color: var(--line); forced-color-adjust: none; --stage-height: 16em; }
    .stage > svg { height: 16em; }
    #cut path { stroke-width: 1px; vector-effect: non-scaling-stroke; }
  `;

  private readonly draft = new Draft(this, "print/cut", { kerf: 0.15, shaped: true, numbered: true });
  private readonly sized = new Draft<{ size?: number }>(this, "print/cut-size", {}, () => gridOf(this.puzzle).shape);

  override render() {
    const { document, puzzle, draft } = this;
    const { shaped, numbered } = draft.value;
    const hasTabs = shaped && canBeShaped(document);
    const min = hasTabs ? Math.ceil(SMALLEST_SQUARE * bulkOf(puzzle)) : SMALLEST_STRAIGHT;
    const size = new Measure(this.sized.value.size ?? usualWidth(puzzle, 50, legendOf(document).hasTexts), {
      min,
      max: LARGEST,
    });
    const kerf = new Measure(draft.value.kerf, KERFS);
    const sizes = hasTabs
      ? t`A piece can be ${min} to ${LARGEST} mm wide. On a smaller one, the tabs would snap.`
      : t`A piece can be ${min} to ${LARGEST} mm wide.`;
    let file: CutFile | undefined;
    let problem: string | undefined;
    try {
      file = cutFile(document, { size: size.nearest, kerf: kerf.nearest, shaped: hasTabs, numbered });
    } catch (error) {
      problem = wordError(error, legendOf(document).names);
    }
    const save = () => file && saveFile(shownTitle(document), "svg", svgText(file.drawing, shownTitle(document)));
    return html`<div class="stack">
      ${file ? html`<div class="stage" role="img" aria-label=${t`Preview of the cut file`}>${file.drawing}</div>` : problemNote(problem)}
      <p class="note" role="status">${file ? t`It needs a sheet of ${file.width} × ${file.height} mm.` : ""}</p>
      <div class="fields">
        ${size.render(t`Piece, in mm`, sizes, (size) => this.sized.set({ size }))}
        ${kerf.render(t`Kerf, in mm`, t`The kerf can be up to ${KERFS.max} mm.`, (kerf) => draft.set({ kerf }))}
      </div>
      <div>
        ${canBeShaped(document) ? checkField(t`Cut tabs and sockets`, shaped, (shaped) => draft.set({ shaped })) : nothing}
        ${checkField(t`Engrave the marks that the printed answer uses`, numbered, (numbered) => draft.set({ numbered }))}
      </div>
      ${hasTabs ? html`<interlock-face-down .workspace=${this.workspace}></interlock-face-down>` : nothing}
      <p class="note">${t`Red is cut and blue is engraved. The kerf is the width that your cutter burns away: use 0 for a blade.`}</p>
      <div class="foot">
        ${button(t`Save the SVG`, save, { kind: "primary", icon: "save", disabled: !file || !size.isAllowed || !kerf.isAllowed })}
      </div>
    </div>`;
  }
}
