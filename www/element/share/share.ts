import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { textOf } from "../../api/text.ts";
import { type Mode, shownTitle, withoutHints } from "../../document/document.ts";
import { hostedAt, isPublic, ownPage, pageMeant } from "../../document/page-address.ts";
import { type Photo, withoutPhoto } from "../../document/photo.ts";
import { msg, t } from "../../language/index.ts";
import { define, FamilyView, type MenuEntry, state } from "../../views/family.ts";
import { familyOf } from "../../views/index.ts";
import { portraitOf } from "../../views/portraits.ts";
import { button, checkField, choiceField, problemNote, textArea } from "../../views/ui/controls.ts";
import { copyButton } from "../../views/ui/copy-button.ts";
import { pngOf, saveFile } from "../../views/ui/save-file.ts";
import { svgText } from "../../views/ui/svg-text.ts";
import { wordError } from "../../views/ui/wording.ts";
import { cardsAddress, saveCards } from "./cards-file.ts";
import { puzzleFile } from "./hosting.ts";
import { linkOf, type Sharing } from "./snippets.ts";
import "./website.ts";

export const share: MenuEntry = {
  label: msg`Share or embed`,
  icon: "share",
  dialog: (workspace) => html`<interlock-share .workspace=${workspace}></interlock-share>`,
};

type Offered = Exclude<Mode, "show">;

const PICTURE_PIXELS = 1200;

/** The link and the picture; and behind a fold, all that a website needs. */
@define("interlock-share")
export class Share extends FamilyView {
  static override styles = css`
    textarea { font-size: 0.875em; word-break: break-all; }
    .thumbnail { width: 6em; }
    .row > .actions { flex: 1; }
  `;

  @state() private chosen: Offered | undefined;
  /** The one tick: in play it turns hints off, and else it has the solution on show. */
  @state() private ticked: boolean | undefined;
  @state() private hasOwnCards = false;
  @state() private hasNumbers = true;
  @state() private isForWebsite = false;
  @state() private problem: string | undefined;

  private get opening(): Offered {
    const { mode } = this.workspace;
    return this.chosen ?? (mode === "show" ? "solve" : mode);
  }

  private get isTicked(): boolean {
    const { mode, solution } = this.workspace;
    return !!this.tick() && (this.ticked ?? (mode === "show" || (mode === "figure" && !!solution)));
  }

  private tick(): string | undefined {
    const { opening, workspace } = this;
    if (opening === "play") return familyOf(this.puzzle).canWithholdHints ? t`With hints off, for pupils` : undefined;
    if (opening === "watch" || (opening === "figure" && !workspace.solution)) return undefined;
    return workspace.solution ? t`With this solution` : t`With a solution`;
  }

  private get sharing(): Sharing {
    const { opening, isTicked, document } = this;
    const shared = { ...withoutPhoto(document), ...(!this.hasNumbers && { numbers: false as const }) };
    return {
      document: opening === "play" && isTicked ? withoutHints(shared) : shared,
      mode: opening === "solve" && isTicked ? "show" : opening,
      solution: opening !== "play" && isTicked ? this.workspace.solution : undefined,
      page: pageMeant(hostedAt.get()) || ownPage() || "index.html",
      cards: this.faces && this.hasOwnCards ? cardsAddress(document, this.faces) : undefined,
    };
  }

  private get faces(): Photo | undefined {
    const { photo, puzzle } = this.document;
    return photo?.shots.length && "pieces" in puzzle && puzzle.pieces.length === photo.cards.length ? photo : undefined;
  }

  private openings(): (readonly [Offered, string])[] {
    return [
      ["solve", t`ready to edit and solve`],
      ["play", t`for play, with no spoilers`],
      ...(familyOf(this.puzzle).watch ? [["watch", t`to watch it being solved`] as const] : []),
      ["figure", t`as a figure, with no buttons`],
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
    const [link, tick, { faces }] = [linkOf(sharing), this.tick(), this];
    const saveOwn = () => faces && saveCards(this.document, faces).catch((error) => (this.problem = wordError(error)));
    const fold = ({ target }: { target: HTMLDetailsElement }) => (this.isForWebsite ||= target.open);
    return html`<div class="stack">
      ${choiceField(t`It opens`, this.opening, this.openings(), (opening) => ([this.chosen, this.ticked] = [opening, false]))}
      ${tick ? checkField(tick, this.isTicked, (is) => (this.ticked = is)) : nothing}
      ${textArea(t`Link`, link, undefined, { rows: 2 })}
      ${isPublic(sharing.page) ? nothing : html`<p class="card note">${t`This address will not open the puzzle for others. To host it yourself, see “For a website”.`}</p>`}
      ${this.document.photo ? html`<p class="note">${t`Your photo stays on this device. A link shows drawings in its colours.`}</p>` : nothing}
      ${sharing.document.pictures?.length ? this.renderWebPage(sharing) : nothing}
      <div class="actions">
        ${copyButton(t`Copy the link`, () => link)}
        ${button(t`Save as text`, () => this.save("txt", () => textOf(this.puzzle, shownTitle(this.document))), { icon: "save" })}
      </div>
      ${faces ? this.renderCardChoices() : nothing}
      ${this.renderPicture(sharing)} ${problemNote(this.problem)}
      <details @toggle=${fold}>
        <summary>${t`For a website`}</summary>
        ${this.isForWebsite ? html`<interlock-website .sharing=${sharing} @save-cards=${saveOwn} @rehost=${() => this.requestUpdate()}></interlock-website>` : nothing}
      </details>
    </div>`;
  }

  private renderWebPage({ document, mode }: Sharing) {
    return html`<div class="card stack">
      <p class="note">${t`A link does not include the pictures. Hand out this file, which holds them and opens in any browser.`}</p>
      ${button(t`Save as a web page`, () => this.save("html", () => puzzleFile(document, mode)), { icon: "save", kind: "primary" })}
    </div>`;
  }

  private renderCardChoices() {
    return html`<div>
      ${checkField(t`With my own cards`, this.hasOwnCards, (is) => (this.hasOwnCards = is))}
      ${checkField(t`With numbers on the cards`, this.hasNumbers, (is) => (this.hasNumbers = is))}
    </div>`;
  }

  private renderPicture({ document, solution, cards }: Sharing) {
    const { faces } = this;
    const portrait = () => portraitOf(cards && faces ? { ...document, photo: faces } : document, solution);
    const svg = () => svgText(portrait(), shownTitle(document), PICTURE_PIXELS);
    return html`<div class="row">
      <span class="thumbnail" aria-hidden="true">${guard([this.document, this.hasNumbers, solution, cards], portrait)}</span>
      <div class="actions">
        ${button(t`Save as PNG`, () => this.save("png", () => pngOf(svg())), { icon: "save" })}
        ${button(t`Save as SVG`, () => this.save("svg", svg), { icon: "save" })}
      </div>
    </div>`;
  }
}
