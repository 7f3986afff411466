import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { textOf } from "../../api/text.ts";
import { asMode, type Mode, shownTitle, withoutHints } from "../../document/document.ts";
import { hostedAt, isPublic, ownPage, pageMeant } from "../../document/page-address.ts";
import { withoutPhoto } from "../../document/photo.ts";
import { msg, t } from "../../language/index.ts";
import { define, FamilyView, type MenuEntry, state } from "../../views/family.ts";
import { familyOf } from "../../views/index.ts";
import { portraitOf } from "../../views/portraits.ts";
import { button, choiceField, problemNote, textArea } from "../../views/ui/controls.ts";
import { copyButton } from "../../views/ui/copy-button.ts";
import { pngOf, saveFile } from "../../views/ui/save-file.ts";
import { svgText } from "../../views/ui/svg-text.ts";
import { wordError } from "../../views/ui/wording.ts";
import { puzzleFile } from "./hosting.ts";
import { linkOf, type Sharing } from "./snippets.ts";
import "./website.ts";

export const share: MenuEntry = {
  label: msg`Share or embed`,
  icon: "share",
  dialog: (workspace) => html`<interlock-share .workspace=${workspace}></interlock-share>`,
};

/** A mode; a figure that has the solution on show; or play with hints off. */
type Opening = Mode | "solved figure" | "test";

const PICTURE_PIXELS = 1200;

/** The link and the picture; and behind a fold, all that a website needs. */
@define("interlock-share")
export class Share extends FamilyView {
  static override styles = css`
    textarea { font-size: 0.875em; word-break: break-all; }
    .thumbnail { width: 6em; }
    .row > .actions { flex: 1; }
  `;

  @state() private chosen: Opening | undefined;
  @state() private isForWebsite = false;
  @state() private problem: string | undefined;

  private get opening(): Opening {
    const { mode } = this.workspace;
    return this.chosen ?? (mode === "figure" && this.workspace.solution ? "solved figure" : mode);
  }

  private get sharing(): Sharing {
    const { opening } = this;
    const shared = withoutPhoto(this.document);
    return {
      document: opening === "test" ? withoutHints(shared) : shared,
      mode: opening === "solved figure" ? "figure" : opening === "test" ? "play" : asMode(opening),
      solution: opening === "show" || opening === "solved figure" ? this.workspace.solution : undefined,
      page: pageMeant(hostedAt.get()) || ownPage() || "index.html",
    };
  }

  private openings(): (readonly [Opening, string])[] {
    const isSolved = this.workspace.solution !== undefined;
    return [
      ["solve", t`ready to edit and solve`],
      ["play", t`for play, with no spoilers`],
      ...(familyOf(this.puzzle).canWithholdHints ? [["test", t`for pupils, with hints off`] as const] : []),
      ["show", isSolved ? t`with this solution` : t`solved`],
      ...(familyOf(this.puzzle).watch ? [["watch", t`to watch it being solved`] as const] : []),
      ["figure", t`as a figure, with no buttons`],
      ...(isSolved ? [["solved figure", t`as a figure of this solution`] as const] : []),
    ];
  }

  private async save(extension: string, make: () => string | Promise<string | Blob>): Promise<void> {
    try {
      saveFile(shownTitle(this.document), extension, await make());
      this.problem = undefined;
    } catch (error) {
      this.problem = wordError(error);
    }
  }

  override render() {
    const { sharing } = this;
    const link = linkOf(sharing);
    const fold = ({ target }: { target: HTMLDetailsElement }) => (this.isForWebsite ||= target.open);
    return html`<div class="stack">
      ${choiceField(t`It opens`, this.opening, this.openings(), (opening) => (this.chosen = opening))}
      ${textArea(t`Link`, link, undefined, { rows: 2 })}
      ${isPublic(sharing.page) ? nothing : html`<p class="card note">${t`This address will not open the puzzle for others. To host it yourself, see “For a website”.`}</p>`}
      ${this.document.photo ? html`<p class="note">${t`Your photo stays on this device. Others see drawings in its colours.`}</p>` : nothing}
      ${sharing.document.pictures?.length ? this.renderWebPage(sharing) : nothing}
      <div class="actions">
        ${copyButton(t`Copy the link`, () => link)}
        ${button(t`Save as text`, () => this.save("txt", () => textOf(this.puzzle, shownTitle(this.document))), { icon: "save" })}
      </div>
      ${this.renderPicture(sharing)} ${problemNote(this.problem)}
      <details @toggle=${fold}>
        <summary>${t`For a website`}</summary>
        ${this.isForWebsite ? html`<interlock-website .sharing=${sharing} @rehost=${() => this.requestUpdate()}></interlock-website>` : nothing}
      </details>
    </div>`;
  }

  private renderWebPage({ document, mode }: Sharing) {
    return html`<div class="card stack">
      <p class="note">${t`A link does not include the pictures. Hand out this file, which holds them and opens in any browser.`}</p>
      ${button(t`Save as a web page`, () => this.save("html", () => puzzleFile(document, mode)), { icon: "save", kind: "primary" })}
    </div>`;
  }

  private renderPicture({ document, solution }: Sharing) {
    const picture = () => portraitOf(document, solution);
    const svg = () => svgText(picture(), shownTitle(document), PICTURE_PIXELS);
    return html`<div class="row">
      <span class="thumbnail" aria-hidden="true">${guard([document, solution], picture)}</span>
      <div class="actions">
        ${button(t`Save as PNG`, () => this.save("png", () => pngOf(svg())), { icon: "save" })}
        ${button(t`Save as SVG`, () => this.save("svg", svg), { icon: "save" })}
      </div>
    </div>`;
  }
}
