import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { titleOf } from "../../../document/document.ts";
import { hostedAt, isPublic, ownPage, pageMeant } from "../../../document/page-address.ts";
import { local } from "../../../document/storage.ts";
import { msg, plural, t } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView } from "../../family.ts";
import { button, checkField, choiceField, inWords, numberField, problemNote, textField } from "../../ui/controls.ts";
import { Search } from "../../ui/search.ts";
import { sentences, wordError } from "../../ui/wording.ts";
import { legendOf } from "../draw/legend.ts";
import { facesOf } from "../model/photo.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { taskOf } from "../model/wordings.ts";
import { type Code, codeFor, codeSheet, type LinkKind } from "./code-sheet.ts";
import { Measure } from "./measure-field.ts";
import { pairSheets } from "./pair-sheets.ts";
import { answerSheet, frameSheets, largestSize, type Print, pieceSheets, smallestText } from "./puzzle-sheets.ts";
import { PAPERS, type Paper, Printer } from "./sheet.ts";
import { type Version, versionsOf } from "./versions.ts";
import { canBeShaped, type Sides, usualWidth, workpieceOf } from "./workpiece.ts";

const SMALLEST = 15;
const MOST_PREVIEWED = 3;
const VERSIONS = { min: 1, max: 9 };
const PAPER_CHOICES = (Object.keys(PAPERS) as Paper[]).map((paper) => [paper, paper] as const);
const LINKS = [
  [null, msg`none`],
  ["hints", msg`with hints`],
  ["no hints", msg`hints off`],
] as const;

interface Choices {
  readonly paper: Paper;
  readonly withAnswer: boolean;
  readonly link: LinkKind | null;
}

const LAST_PAPER = "interlock/paper";

function usualPaper(): Paper {
  const last = ownPage() && local.get(LAST_PAPER);
  if (last && Object.hasOwn(PAPERS, last)) return last as Paper;
  return /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4";
}

function sidesOnPaper(document: EdgesDocument): Sides {
  const { lookName } = legendOf(document);
  if (lookName === "tabs" && canBeShaped(document)) return "shaped";
  return lookName === "tabs" || lookName === "words" ? "written" : "pictured";
}

@define("interlock-edges-paper")
export class PaperSheets extends FamilyView<EdgesDocument> {
  static override styles = css`
    /* Of a fixed height, so that the fields do not move as pages come and go. */
    .stage { display: flex; align-items: center; justify-content: center; gap: 0.5em; height: 14em; padding: 0.6em; }
    .stage > svg { width: auto; min-width: 0; height: auto; max-height: 100%; padding: 0.4em; background: #ffffff; box-shadow: 0 1px 4px #0000004d; forced-color-adjust: none; }
  `;

  private readonly choices = new Draft<Choices>(this, "print/paper", {
    paper: usualPaper(),
    withAnswer: true,
    link: null,
  });
  /** What suits one puzzle only. */
  private readonly own = new Draft<{ size?: number; versions: number; hasOwnCards?: boolean }>(
    this,
    "print/size",
    { versions: 1 },
    () => this.puzzle,
  );
  private readonly search = new Search<Version[]>(this, () => JSON.stringify([this.document, this.own.value.versions]));
  private readonly coding = new Search<Code>(this, () =>
    JSON.stringify([this.document, this.choices.value.link, this.page]),
  );
  private readonly printer = new Printer(this);
  private composed: ReturnType<PaperSheets["compose"]> | undefined;

  /** A guest leaves its host's storage alone. */
  private choosePaper(paper: Paper): void {
    this.choices.set({ paper });
    if (!this.workspace.isGuest) local.set(LAST_PAPER, paper);
  }

  private get page(): string {
    return pageMeant(hostedAt.get()) || ownPage() || "";
  }

  override willUpdate(): void {
    const { document, page } = this;
    const { link } = this.choices.value;
    if (this.search.untried)
      void this.search.run((options, show) => versionsOf(document, this.own.value.versions, options, show));
    if (link && page && this.coding.untried) void this.coding.run(() => codeFor(document, link, page));
  }

  private printOf({ document, shuffled }: Version, size: number, at: number, all: Version[]): Print {
    const { legend } = workpieceOf(document, sidesOnPaper(document));
    const [title, instructions, { paper }] = [titleOf(this.document), taskOf(this.document), this.choices.value];
    const faces = this.own.value.hasOwnCards ? facesOf(document) : undefined;
    return {
      ...shuffled,
      title,
      instructions,
      legend,
      faces,
      paper,
      size,
      version: all.length > 1 ? at + 1 : undefined,
    };
  }

  /** The sheets as the choices now have them. */
  private compose() {
    const { document, puzzle, search } = this;
    const { paper, withAnswer, link } = this.choices.value;
    const sides = sidesOnPaper(document);
    const { legend } = workpieceOf(document, sides);
    const max = largestSize(paper, puzzle, legend);
    const min = Math.min(SMALLEST, max);
    const usual = usualWidth(puzzle, sides === "shaped" ? 37 : 58, legend.hasTexts);
    const size = new Measure(this.own.value.size ?? Math.min(max, usual), { min, max });

    const versions = search.answer ?? [];
    const prints = versions.map((version, at) => this.printOf(version, size.nearest, at, versions));
    const pieces = prints.flatMap((print) => [...pieceSheets(print), ...frameSheets(print)]);
    const code = link && this.coding.answer ? [codeSheet(paper, document, this.coding.answer)] : [];
    const solved = prints.flatMap((print, at) => (versions[at]?.cells ? answerSheet(print, versions[at].cells) : []));
    const answers = withAnswer ? [...solved, ...pairSheets(paper, document)] : [];
    return { size, min, max, prints, pieces, answers, sheets: [...pieces, ...code, ...answers] };
  }

  /** After the searches have dropped what is stale. */
  override update(changed: PropertyValues): void {
    this.composed = this.search.failure ? undefined : this.compose();
    this.printer.load(this.composed?.sheets ?? [], this.choices.value.paper);
    super.update(changed);
  }

  override render() {
    const { document, search } = this;
    if (!this.composed) return problemNote(wordError(search.failure, legendOf(document).names));
    const { paper, withAnswer, link } = this.choices.value;
    const { size, min, max, prints, pieces, answers, sheets } = this.composed;
    return html`<div class="stack">
      <div class="stage" role="img" aria-label=${t`Preview of the sheets`}>${sheets.slice(0, MOST_PREVIEWED)}</div>
      <div class="fields">
        ${choiceField(t`Paper`, paper, PAPER_CHOICES, (paper) => this.choosePaper(paper))}
        ${size.render(t`Piece, in mm`, t`On this paper a piece can be ${min} to ${max} mm wide.`, (size) => this.own.set({ size }))}
        ${document.list ? numberField(t`Versions`, this.own.value.versions, VERSIONS, (versions) => this.own.set({ versions })) : nothing}
        ${choiceField(t`QR code to play it`, link, inWords(LINKS), (link) => this.choices.set({ link }))}
      </div>
      ${link ? this.renderAddress() : nothing}
      ${checkField(t`Print the answer too`, withAnswer, (withAnswer) => this.choices.set({ withAnswer }))}
      ${facesOf(document) ? checkField(t`With my own cards`, !!this.own.value.hasOwnCards, (hasOwnCards) => this.own.set({ hasOwnCards })) : nothing}
      <p class="note" role="status">${prints[0] ? this.describe(prints[0], pieces, answers) : ""}</p>
      ${search.renderProgress(t`Solving`)}
      <div class="foot">${button(t`Print`, () => window.print(), { kind: "primary", icon: "print", disabled: !size.isAllowed || pieces.length === 0 })}</div>
    </div>`;
  }

  private describe(print: Print, pieces: TemplateResult[], answers: TemplateResult[]): string {
    const { answer = [], running, stopped } = this.search;
    const points = smallestText(print);
    return sentences(
      t`${plural(pieces.length, "page")} to cut out.`,
      answers.length > 0 ? t`The answer takes ${answers.length} more.` : "",
      !running && !stopped && !answer[0]?.cells ? t`It has no solution.` : "",
      ...answer.map(({ unique }, at) => (unique === false ? t`Version ${at + 1} has more than one solution.` : "")),
      points === undefined ? "" : t`The smallest text is ${points} pt.`,
      t`Print at 100%.`,
    );
  }

  private renderAddress() {
    const rehost = (address: string) => {
      hostedAt.set(address);
      this.requestUpdate();
    };
    const notes = sentences(
      isPublic(this.page) ? "" : t`A phone cannot open this copy of Interlock. Give the address of one that is online.`,
      this.document.pictures?.length
        ? t`A QR code does not include the pictures. Share or embed offers a file that does.`
        : "",
    );
    const needsAddress = hostedAt.get() || !isPublic(ownPage() ?? "");
    return html`${needsAddress ? textField(t`Address of Interlock`, hostedAt.get(), rehost, { placeholder: "https://example.org/interlock/" }) : nothing}
      ${problemNote(this.coding.error ?? notes)}`;
  }
}
