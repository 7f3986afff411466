import { html, nothing } from "lit";
import { generate } from "../../../api/index.ts";
import { msg, t } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView } from "../../family.ts";
import { button, checkField, choiceField, inWords, problemNote, segments } from "../../ui/controls.ts";
import { randomSeed, Search } from "../../ui/search.ts";
import { boardFields, frameField } from "../controls/board-picker.ts";
import { LOOK_CHOICES } from "../draw/looks/index.ts";
import { type Form, faultOf } from "../model/form.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { choicesFor, documentOf, FIRST_WISH, specOf, type Wish } from "./wish.ts";
import "../controls/difficulty.ts";

const LOOKS_WITH_ART = LOOK_CHOICES.filter(([look]) => look !== "words");

const LEVELS = [
  [undefined, msg`Any`],
  ["easy", msg`Easy`],
  ["medium", msg`Medium`],
  ["hard", msg`Hard`],
] as const;

/** Makes a puzzle with one solution, and opens it for play. It fires `classroom` for one of questions and answers. */
@define("interlock-edges-new")
export class NewPuzzle extends FamilyView {
  private readonly draft = new Draft(this, "wish", FIRST_WISH);
  private readonly search = new Search<EdgesDocument>(this, () => this.wish);

  private get wish(): Wish {
    return this.draft.value;
  }

  private set(change: Partial<Wish>): void {
    this.draft.set(change);
  }

  private async make(): Promise<void> {
    const { wish } = this;
    const made = await this.search.run(async (options) =>
      documentOf(wish, (await generate(specOf(wish, randomSeed()), options)).puzzle),
    );
    if (made) this.workspace.open(made, "play");
  }

  override render() {
    const { form, look, difficulty, symbols, frame, rotate, twoTabs, uniqueFlipped } = this.wish;
    const counts = Array.from({ length: 96 }, (_, less) => [less + 1, `${less + 1}`] as const);
    const reshape = (form: Form) => this.set({ form });
    const offered = choicesFor(this.wish);
    const fault = faultOf(form);
    return html`<div class="stack">
      ${button(t`From questions and answers, for a class`, () => this.fire("classroom"), { icon: "text" })}
      ${boardFields(form, reshape)}
      <div class="fields">
        ${choiceField(t`Look`, look, inWords(LOOKS_WITH_ART), (look) => this.set({ look }))}
        ${choiceField(t`Symbols`, symbols, [[undefined, t`to suit`], ...counts], (symbols) => this.set({ symbols }))}
      </div>
      <div class="field">
        <span>${t`Difficulty`}</span>
        ${segments<Wish["difficulty"]>(t`Difficulty`, difficulty, inWords(LEVELS), (difficulty) => this.set({ difficulty }))}
      </div>
      <interlock-difficulty></interlock-difficulty>
      <details>
        <summary>${t`Frame, turning and flipping`}</summary>
        ${offered.frame ? checkField(t`Plain edges make a frame`, frame, (frame) => this.set({ frame })) : nothing}
        ${frameField(form, reshape)}
        ${offered.rotate ? checkField(t`Pieces may be turned`, rotate, (rotate) => this.set({ rotate })) : nothing}
        ${offered.twoTabs ? checkField(t`Two tabs and two sockets on each piece`, twoTabs, (twoTabs) => this.set({ twoTabs })) : nothing}
        ${offered.uniqueFlipped ? checkField(t`One solution even with flipped pieces`, uniqueFlipped, (uniqueFlipped) => this.set({ uniqueFlipped })) : nothing}
      </details>
      <div class="foot">
        ${problemNote(fault ?? this.search.error)} ${this.search.renderProgress(t`Making it`)}
        ${button(t`Make it and play`, () => this.make(), { kind: "primary", disabled: !!fault })}
      </div>
    </div>`;
  }
}
