import { css, html, nothing } from "lit";
import { LONGEST_TITLE } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { Flow } from "../../draft.ts";
import { define, FamilyView, property, query, state } from "../../family.ts";
import { button, checkField, problemNote, textArea, textField } from "../../ui/controls.ts";
import { randomSeed, Search } from "../../ui/search.ts";
import { lossNote, type Status, statusRegion } from "../../ui/status.ts";
import { sentences } from "../../ui/wording.ts";
import { outlineStyles } from "../controls/board-picker.ts";
import { loadFor } from "../draw/texts/typeset.ts";
import { FIRST_FORM, faultOf } from "../model/form.ts";
import { type Lesson, type Made, MOST_PAIRS, make, type Pair, tidied } from "../model/lesson.ts";
import { LONGEST_SIDE } from "../model/maths/limits.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { gridOf } from "../model/spelling.ts";
import { boardChoice, boardChoiceStyles, choiceOf, gridFor } from "./boards.ts";
import {
  describeRivals,
  describeUse,
  type Finding,
  findingIn,
  findingInRow,
  headingFinding,
  mayBeHeading,
  pointToNotes,
} from "./findings.ts";
import type { PairImport } from "./import.ts";
import { type Entries, flowNameOf, type Listing, type ListingEvent, next } from "./listing.ts";
import type { PairRows } from "./pair-rows.ts";
import "./import.ts";
import "./pair-rows.ts";

const linesOf = (text: string) =>
  text
    .split(/[\n\t]/)
    .map(tidied)
    .filter((line) => line);

/** A list of questions and answers, a board that suits it, and the proof that they have one solution. */
@define("interlock-classroom")
export class Classroom extends FamilyView {
  static override styles = [
    boardChoiceStyles,
    outlineStyles,
    css`
      h3 { margin-top: 0.4em; font-size: 1.125em; }
      .status strong { font-size: 1em; }
      .status span { font-size: 0.8125em; }
      .foot .actions button { flex-basis: 0; padding-inline: 0.5em; }
    `,
  ];

  /** It works on the open document's list, and not on a new one. */
  @property({ type: Boolean }) editing = false;
  /** A file to read at once. */
  @property({ attribute: false }) file: File | undefined;
  private flow!: Flow<Listing, ListingEvent>;
  private readonly seed = randomSeed();
  @state() private isLoading = false;

  /** The lesson as JSON, but for its title and instructions, on which the search does not depend. */
  private subject = "";
  private readonly search = new Search<Made>(this, () => this.subject);
  @query("interlock-pair-import") private importer!: PairImport;
  @query("interlock-pair-rows") private table!: PairRows;

  override connectedCallback(): void {
    super.connectedCallback();
    const first = (): Listing => ({ at: "untouched", entries: this.untouched });
    this.flow = new Flow(this, flowNameOf(this.editing ? this.document.list : undefined), first, next);
  }

  override firstUpdated(): void {
    if (this.file) void this.importer.readFile(this.file);
  }

  private get untouched(): Entries {
    const edited: Partial<EdgesDocument> = this.editing ? (this.document as EdgesDocument) : {};
    const { title = "", instructions = "", list, puzzle } = edited;
    return {
      title,
      instructions,
      pasted: "",
      rows: list?.pairs ?? [],
      distractors: list?.distractors.join("\n") ?? "",
      repeats: list?.repeats ?? false,
      board: list && puzzle ? choiceOf(gridOf(puzzle), list.pairs.length) : null,
      seed: list?.seed ?? this.seed,
      hasNoHeading: this.editing,
    };
  }

  private get entries(): Entries {
    return this.flow.state.entries;
  }

  /** Until the teacher has said what it is, the first row has no place on the board. */
  private get hasHeading(): boolean {
    return !this.entries.hasNoHeading && mayBeHeading(this.entries.rows);
  }

  private get lesson(): Lesson {
    const { title, instructions, rows, distractors, repeats, board, seed } = this.entries;
    const pairs = rows
      .slice(this.hasHeading ? 1 : 0)
      .map(([question, answer]): Pair => [tidied(question), tidied(answer)])
      .filter(([question, answer]) => question || answer);
    const list = { pairs, distractors: linesOf(distractors).slice(0, MOST_PAIRS), repeats, seed };
    return { title: tidied(title), instructions: tidied(instructions), list, grid: gridFor(board, pairs.length) };
  }

  /** What is typed and taken out again leaves nothing to go on with. */
  private send(event: ListingEvent): void {
    this.flow.send(event);
    const { at, entries } = this.flow.state;
    if (at === "typing" && JSON.stringify(entries) === JSON.stringify(this.untouched)) this.flow.clear();
  }

  private set(change: Partial<Entries>): void {
    this.send({ type: "set", change });
  }

  override willUpdate(): void {
    const { lesson } = this;
    const { list, grid } = lesson;
    const loading = !this.isLoading && loadFor([...list.pairs.flat(), ...list.distractors]);
    if (loading) {
      this.isLoading = true;
      void loading.then(() => (this.isLoading = false));
    }
    this.subject = JSON.stringify([list, grid]);
    const isReady = list.pairs.length > 0 && list.pairs.flat().every((text) => text) && !this.boardFault;
    if (isReady && this.search.untried)
      void this.search.run((options) => make({ ...lesson, instructions: "" }, options));
  }

  private get boardFault(): string | undefined {
    return faultOf({ ...FIRST_FORM, ...this.lesson.grid });
  }

  private finish(made: Made, then?: "play" | "print"): void {
    const { workspace } = this;
    const { title, instructions } = this.lesson;
    this.flow.clear();
    const document = { ...made.document, title: title || t`Classroom puzzle`, ...(instructions && { instructions }) };
    if (this.editing) {
      workspace.change(document);
      this.fire("done");
    } else workspace.open(document);
    if (then) workspace.setMode("play");
    if (then === "print") this.fire(then);
  }

  private status(findings: (Finding | undefined)[], rimFault: string | undefined): Status {
    const { lesson, search } = this;
    const rowsWhere = (test: (row: Pair, at: number) => unknown) =>
      this.entries.rows.flatMap((row, at) => (test(row, at) ? at + 1 : []));
    const [faulty, flagged] = [true, false].map((blocks) => rowsWhere((_, at) => findings[at]?.blocks === blocks));
    const problem = pointToNotes(faulty) || rimFault || this.boardFault || search.error;
    if (problem) return { headline: t`Not ready`, detail: problem };
    if (!search.answer) return {};
    const used = rowsWhere((row) => tidied(row.join("")));
    const { unique } = search.answer;
    const rivals =
      unique === undefined
        ? t`So many texts are equal that the solutions could not be counted.`
        : !unique && describeRivals(lesson, used);
    const detail = sentences(rivals, describeUse(lesson, used), pointToNotes(flagged));
    if (unique === undefined) return { headline: t`It may have more than one solution`, detail };
    return { headline: unique ? t`One solution, proved` : t`More than one solution`, detail };
  }

  override render() {
    const { title, instructions, pasted, rows, distractors, repeats, board } = this.entries;
    const { list, grid } = this.lesson;
    const { state } = this.flow;
    const send = ({ detail }: CustomEvent<ListingEvent>) => this.send(detail);
    const findings = rows.map((row) => (this.isLoading ? undefined : findingInRow(row, grid)));
    if (this.hasHeading) findings[0] = headingFinding();
    const onRim = list.distractors.flatMap((text) => (this.isLoading ? [] : (findingIn(text, grid) ?? [])));
    const rimFault = onRim.find(({ blocks }) => blocks)?.words;
    const isBlocked = this.isLoading || rimFault || findings.some((finding) => finding?.blocks);
    return html`<div class="stack">
      ${textField(t`Title`, title, (title) => this.set({ title }), { maxLength: LONGEST_TITLE })}
      ${textField(t`Instructions`, instructions, (instructions) => this.set({ instructions }), { maxLength: LONGEST_SIDE, placeholder: t`Lay the pieces so that each text meets the one that goes with it.` })}
      <interlock-pair-import .listing=${state} @send=${send}></interlock-pair-import>
      <interlock-pair-rows
        .rows=${rows}
        .findings=${findings}
        .removed=${state.at === "removed" ? state.row : undefined}
        @send=${send}
        @columns=${({ detail }: CustomEvent<string>) => this.importer.read(detail)}
      ></interlock-pair-rows>
      <p class="note">${t`Type maths as x^2, 3/4 or sqrt(2), or in LaTeX. Long texts wrap, and shrink to 7 pt.`}</p>
      ${list.pairs.length > 0 ? html`<h3>${t`Board`}</h3>${boardChoice(board, list.pairs.length, (board) => this.set({ board }))}` : nothing}
      <details ?open=${this.editing && !!this.document.list?.distractors.length}>
        <summary>${t`Distractors on the rim`}</summary>
        ${textArea(t`Texts that match nothing, one on each line`, distractors, (distractors) => this.set({ distractors }))}
        ${problemNote(rimFault ?? sentences(onRim[0]?.words, onRim[0]?.readings?.join(" | ")))}
        ${checkField(t`Repeat questions on the rest of the rim`, repeats, (repeats) => this.set({ repeats }))}
      </details>
      ${this.renderClear()}
      <div class="foot">
        ${statusRegion(pasted.trim() ? {} : this.status(findings, rimFault))} ${this.search.renderProgress(t`Counting solutions`)}
        ${this.renderActions(isBlocked ? undefined : this.search.answer, findings)}
      </div>
    </div>`;
  }

  private renderClear() {
    const { at } = this.flow.state;
    if (at === "untouched") return nothing;
    if (at === "pasted over") return lossNote(t`Some cells are pasted over.`, () => this.send({ type: "put back" }));
    if (at === "cleared")
      return lossNote(this.editing ? t`Your changes are dropped.` : t`The list is cleared.`, () =>
        this.send({ type: "put back" }),
      );
    return html`<div>${button(this.editing ? t`Drop my changes` : t`Clear the list`, () => this.send({ type: "clear", to: this.untouched }), { kind: "quiet" })}</div>`;
  }

  private renderActions(made: Made | undefined, findings: (Finding | undefined)[]) {
    if (this.entries.pasted.trim()) return button(t`Add to the list`, () => this.importer.read(), { kind: "primary" });
    const faulty = findings.findIndex((finding) => finding?.blocks);
    if (faulty >= 0) return button(t`Go to row ${faulty + 1}`, () => this.table.focusCell(faulty));
    if (this.editing) {
      return html`<div class="actions">
        ${button(t`Save and print`, () => made && this.finish(made, "print"), { disabled: !made })}
        ${button(t`Save`, () => made && this.finish(made), { kind: "primary", disabled: !made })}
      </div>`;
    }
    return html`<div class="actions">
      ${button(t`Make it and play`, () => made && this.finish(made, "play"), { disabled: !made })}
      ${button(t`Make it and print`, () => made && this.finish(made, "print"), { kind: "primary", disabled: !made })}
    </div>`;
  }
}
