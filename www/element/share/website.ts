import { css, html, nothing } from "lit";
import { shownTitle } from "../../document/document.ts";
import { hostedAt, isPublic, ownPage, pageMeant } from "../../document/page-address.ts";
import { TABS_MARK } from "../../document/photo.ts";
import { msg, t, translated } from "../../language/index.ts";
import { define, state } from "../../views/family.ts";
import { button, choiceField, inWords, segments, textArea, textField } from "../../views/ui/controls.ts";
import { copyButton } from "../../views/ui/copy-button.ts";
import { LocalizedElement, property } from "../../views/ui/localized.ts";
import { fileName, saveFile } from "../../views/ui/save-file.ts";
import { pageFile, scriptFile } from "./hosting.ts";
import { iframeSnippet, pictureSnippet, puzzleLinkOf, type Sharing, scriptSnippet } from "./snippets.ts";
import "./ruler.ts";

type Way = "iframe" | "script" | "picture";

const WAYS = [
  ["iframe", msg`Iframe`],
  ["script", msg`Script`],
  ["picture", msg`Picture`],
] as const;

const ADVICE: Record<Way, string> = {
  iframe: msg`Paste this into a post. It works on most blogs.`,
  script: msg`Paste this into a page that allows scripts. The puzzle takes the height that it needs.`,
  picture: msg`For blogs that strip scripts and iframes: upload the PNG from above, and link it to the puzzle.`,
};

const THEMES = [
  [undefined, msg`as the reader prefers`],
  ["light", msg`light`],
  ["dark", msg`dark`],
] as const;

/** The HTML for a post, and the files to host. It fires `rehost` when the person says where they are, and `save-cards`. */
@define("interlock-website")
export class Website extends LocalizedElement {
  static override styles = css`textarea { font-size: 0.875em; word-break: break-all; }`;

  @property({ attribute: false }) sharing!: Sharing;
  @state() private way: Way = "iframe";
  @state() private theme: Sharing["theme"];
  /** Of the iframe, in pixels. */
  @state() private height = 760;
  /** The fold stays as the person leaves it, while they type in it. */
  private readonly mustHost = !isPublic(ownPage() ?? "") || hostedAt.get() !== "";

  private snippet(): string {
    const own = ownPage() ?? "";
    const page = pageMeant(hostedAt.get()) || (isPublic(own) ? own : "index.html");
    const sharing = { ...this.sharing, page, theme: this.theme };
    if (this.way === "picture") return pictureSnippet(sharing, fileName(shownTitle(sharing.document), "png"));
    return this.way === "iframe" ? iframeSnippet(sharing, this.height) : scriptSnippet(sharing);
  }

  override render() {
    const { way, sharing } = this;
    const snippet = this.snippet();
    const measure = ({ detail }: CustomEvent<number>) => (this.height = detail);
    return html`<div class="stack">
      ${segments<Way>(t`Kind of HTML`, way, inWords(WAYS), (way) => (this.way = way))}
      <p class="note">${translated(ADVICE[way])}</p>
      ${choiceField<Sharing["theme"]>(t`Theme`, this.theme, inWords(THEMES), (theme) => (this.theme = theme))}
      ${textArea("HTML", snippet, undefined, { rows: 3 })}
      <div class="actions">${copyButton(t`Copy the HTML`, () => snippet)}</div>
      ${sharing.cards && way !== "picture" ? this.renderCards(sharing.cards.replace(TABS_MARK, "")) : nothing}
      ${way === "iframe" ? html`<interlock-ruler link=${puzzleLinkOf(sharing)} mode=${sharing.mode} @measure=${measure}></interlock-ruler>` : nothing}
      ${this.renderHosting()}
    </div>`;
  }

  private renderCards(file: string) {
    return html`<p class="note">${t`Put this file on your site, beside index.html and interlock.js.`}</p>
      <div class="actions">${button(t`Save ${file}`, () => this.fire("save-cards"), { icon: "save" })}</div>`;
  }

  private renderHosting() {
    const rehost = (address: string) => {
      hostedAt.set(address);
      this.dispatchEvent(new Event("rehost"));
    };
    return html`<details ?open=${this.mustHost}>
      <summary>${t`Host it yourself`}</summary>
      <div class="stack">
        <p class="note">${t`Put these two files in one folder of your site, and say where.`}</p>
        <div class="actions">
          ${button(t`Save index.html`, async () => saveFile("index", "html", await pageFile()), { icon: "save" })}
          ${button(t`Save interlock.js`, async () => saveFile("interlock", "js", await scriptFile()), { icon: "save" })}
        </div>
        ${textField(t`Address of index.html on your site`, hostedAt.get(), rehost)}
      </div>
    </details>`;
  }
}
