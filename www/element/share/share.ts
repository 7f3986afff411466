import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { textOf } from "../../api/text.ts";
import type { Mode } from "../../document/document.ts";
import type { MenuEntry } from "../../views/family.ts";
import { FamilyView } from "../../views/family-view.ts";
import { familyOf } from "../../views/index.ts";
import { button } from "../../views/ui/buttons.ts";
import { copyButton } from "../../views/ui/copy-button.ts";
import { define } from "../../views/ui/define.ts";
import { choiceField, problemNote, segments, textArea, textField } from "../../views/ui/fields.ts";
import { fileName, saveFile } from "../../views/ui/save-file.ts";
import { pngOf, svgText } from "../../views/ui/svg-file.ts";
import { messageOf } from "../../views/ui/wording.ts";
import { thumbnail } from "../thumbnail.ts";
import { pageFile, scriptFile } from "./hosting.ts";
import { iframeSnippet, isPublic, linkOf, pictureSnippet, type Sharing, scriptSnippet } from "./snippets.ts";

export const share: MenuEntry = {
  label: "Share or embed",
  icon: "share",
  dialog: (workspace) => html`<interlock-share .workspace=${workspace}></interlock-share>`,
};

const WAYS = {
  Link: "The link holds the whole puzzle.",
  Iframe: "Paste this into a post. It works on most blogs.",
  Script: "Paste this into a page that allows scripts. The puzzle takes the height that it needs.",
  Picture: "For blogs that strip scripts and iframes: upload the picture, and link it to the puzzle.",
};
type Way = keyof typeof WAYS;

const MODES = [
  ["solve", "ready to edit and solve"],
  ["play", "for play, with no spoilers"],
  ["show", "solved"],
] as const;

const PICTURE_PIXELS = 1200;

@define("interlock-share")
export class Share extends FamilyView {
  static override styles = [
    FamilyView.styles,
    css`
      textarea { font-size: 0.875em; word-break: break-all; }
      .thumbnail { width: 6em; }
      .row > .actions { flex: 1; }
    `,
  ];

  @state() private way: Way = "Link";
  @state() private mode: Mode | undefined;
  @state() private hostedAt = "";
  @state() private problem: string | undefined;

  /** In someone else's page, the address is theirs, and no playground is there. */
  private get ownPage(): string | undefined {
    return document.querySelector("interlock-playground") ? location.href.split("#")[0] : undefined;
  }

  private get sharing(): Sharing {
    const { ownPage = "" } = this;
    const own = isPublic(ownPage) || this.way === "Link" ? ownPage : "";
    return {
      document: this.document,
      mode: this.mode ?? this.workspace.mode,
      page: this.hostedAt.trim() || own || "index.html",
    };
  }

  private snippet(): string {
    const { sharing, way } = this;
    if (way === "Picture") return pictureSnippet(sharing, fileName(this.document.title, "png"));
    return { Link: linkOf, Iframe: iframeSnippet, Script: scriptSnippet }[way](sharing);
  }

  private async save(extension: string, make: () => string | Promise<string | Blob>): Promise<void> {
    try {
      saveFile(this.document.title, extension, await make());
      this.problem = undefined;
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  override render() {
    const { way, sharing } = this;
    const snippet = this.snippet();
    const ways = (Object.keys(WAYS) as Way[]).map((way) => [way, way] as const);
    return html`<div class="stack">
      ${segments("Way to share", way, ways, (way) => (this.way = way))}
      <p class="note">${WAYS[way]}</p>
      ${way === "Picture" ? this.renderPicture() : nothing}
      ${choiceField<Mode>("It opens", sharing.mode, MODES, (mode) => (this.mode = mode))}
      ${textArea(way === "Link" ? "Link" : "HTML", snippet, undefined, { rows: 3 })}
      <div class="actions">
        ${copyButton(way === "Link" ? "Copy the link" : "Copy the HTML", () => snippet)}
        ${way === "Link" ? button("Save as text", () => this.save("txt", () => textOf(this.puzzle, this.document.title)), { icon: "save" }) : nothing}
      </div>
      ${problemNote(this.problem)} ${this.renderHosting()}
    </div>`;
  }

  private renderPicture() {
    const { document } = this;
    const svg = () => svgText(familyOf(document.puzzle).picture(document), document.title, PICTURE_PIXELS);
    return html`<div class="row">
      ${thumbnail(document)}
      <div class="actions">
        ${button("Save as PNG", () => this.save("png", () => pngOf(svg())), { icon: "save" })}
        ${button("Save as SVG", () => this.save("svg", svg), { icon: "save" })}
      </div>
    </div>`;
  }

  private renderHosting() {
    const { ownPage } = this;
    const isLocal = !isPublic(ownPage ?? "");
    const why = ownPage ? "This page is on your own computer or network, so its address" : "This page’s address";
    return html`${isLocal && !isPublic(this.hostedAt.trim()) ? html`<p class="card note">${why} will not open the puzzle for others. Put the two files below on your site, and say where.</p>` : nothing}
      <details ?open=${isLocal}>
        <summary>Host it yourself</summary>
        <div class="stack">
          <div class="actions">
            ${button("Save index.html", () => saveFile("index", "html", pageFile()), { icon: "save" })}
            ${button("Save interlock.js", () => saveFile("interlock", "js", scriptFile()), { icon: "save" })}
          </div>
          ${textField("Address of index.html on your site", this.hostedAt, (address) => (this.hostedAt = address))}
        </div>
      </details>`;
  }
}
