import { css, html, nothing } from "lit";
import type { Answer, Question } from "#photo-engine";
import type { Photo } from "../../../document/photo.ts";
import { plural, t } from "../../../language/index.ts";
import { define, FamilyView, property, state } from "../../family.ts";
import { type ButtonOptions, button, iconButton } from "../../ui/controls.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { loadCrops, sideDrawing } from "../draw/faces.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { photoOfCards, spotOf } from "../model/photo.ts";
import { describeSpot, type EdgesDocument } from "../model/puzzle.ts";
import { answersTo } from "./answers.ts";
import { readAgain } from "./documents.ts";
import { Job } from "./job.ts";

/**
 * Asks one thing at a time about the sides in doubt, and has the photo read again with each answer. It fires `done` when
 * none is left or the person has had enough, `overview` for all the sides, and `outlines` for the step before.
 */
@define("interlock-photo-questions")
export class PhotoQuestions extends FamilyView<EdgesDocument> {
  static override styles = css`
    svg { display: block; width: 100%; overflow: hidden; forced-color-adjust: none; }
    .asked { width: min(62%, 32svh); margin-inline: auto; padding: 0.3em; border-radius: var(--radius); background: var(--mat); }
    .choices { display: grid; grid-template-columns: repeat(2, minmax(0, 21svh)); justify-content: center; gap: 0.5em; }
    .choices svg + svg, .choices svg:has(+ svg) { max-height: 13svh; }
    .asked + .choices { grid-template-columns: repeat(2, minmax(0, 27svh)); }
    .choices button { display: grid; gap: 0; padding: 0.3em; background: var(--mat); }
    .asked:has(+ .many) { width: min(36%, 19svh); }
    .asked + .many { grid-template-columns: repeat(3, minmax(0, 15svh)); }
    .choices [aria-pressed="true"] { position: relative; outline: 3px solid var(--accent); outline-offset: -3px; }
    .choices [aria-pressed="true"]::after { content: "✓"; position: absolute; inset: auto 0 0 auto; padding: 0 0.4em; border-radius: var(--radius) 0; background: var(--accent); color: var(--on-accent); }
    .news { min-height: 3.2em; }
  `;

  /** Two sides that met in the answer, and that the person says do not fit. It starts by asking about them. */
  @property({ attribute: false }) seam: readonly [number, number] | undefined;

  /** The document before each answer that was given here. */
  @state() private past: readonly EdgesDocument[] = [];
  /** Of the choices of a question that takes many. */
  @state() private ticked: readonly number[] = [];
  private readonly job = new Job(this);

  private get question(): Question | undefined {
    const { seam } = this;
    if (seam && this.past.length === 0)
      return { side: seam[0], relation: "joins", choices: [seam[1]], takesMany: false };
    return this.document.photo?.question;
  }

  override firstUpdated(): void {
    if (!this.question) this.think([]);
  }

  private think(answers: readonly Answer[]): void {
    const { document } = this;
    const photo = photoOfCards(document);
    if (!photo) return;
    this.job.start(t`Thinking again`, async (signal) => {
      const read = await readAgain({ ...document, photo }, { answers }, signal);
      this.past = answers.length > 0 ? [...this.past, document] : this.past;
      this.ticked = [];
      this.workspace.change(read);
      if (!read.photo?.question) this.fire("done");
    });
  }

  private answer(question: Question, chosen: readonly number[], { detail }: Partial<MouseEvent> = {}): void {
    // The second half of a double tap is no answer to the next question.
    if (this.job.running || (detail ?? 0) > 1) return;
    const { seam } = this;
    if (!seam || this.past.length > 0) this.think(answersTo(question, chosen));
    else if (chosen.length > 0) this.fire("overview");
    // Either of the two may be the misread one.
    else
      this.think(
        [seam, seam.toReversed()].map(([a = 0, b = 0]) => ({ sides: [a, b], relation: "joins", holds: false })),
      );
  }

  back(): boolean {
    const last = this.past.at(-1);
    this.job.stop();
    [this.past, this.ticked] = [this.past.slice(0, -1), []];
    if (last) this.workspace.change(last);
    else this.fire(this.seam ? "done" : "outlines");
    return true;
  }

  private status({ doubts }: Photo): Status {
    const { relation, choices, takesMany } = this.question ?? {};
    if (!choices) return {};
    const [one, many] =
      relation === "same"
        ? [t`Are these the same?`, t`Which is the same as this?`]
        : [t`Do these join?`, t`Which two join?`];
    const detail = doubts.length > 0 ? t`${plural(doubts.length, "side is", "sides are")} unsure.` : "";
    return { headline: takesMany ? t`Tick all that are like this` : choices.length === 1 ? one : many, detail };
  }

  override render() {
    const photo = photoOfCards(this.document);
    if (!photo) return html`<p>${t`The open puzzle was not read from a photo.`}</p>`;
    if (loadCrops(this.document)?.then(() => this.requestUpdate())) return nothing;
    const { question } = this;
    const disabled = this.job.running;
    return html`<div class="stack">
      <div class="news">${disabled ? nothing : statusRegion(this.status(photo))}${this.job.render()}</div>
      ${question ? this.renderQuestion(photo, question) : nothing}
      <div class="foot">${question ? this.renderReplies(question) : nothing}<div class="actions">
        ${iconButton(t`Back`, "previous", () => this.back(), { disabled })}
        ${button(t`All sides`, () => this.fire("overview"), { kind: "quiet" })}
        ${button(t`Skip the rest`, () => this.fire("done"), { kind: "quiet" })}
      </div></div>
    </div>`;
  }

  private renderQuestion(photo: Photo, question: Question) {
    const { side, relation, choices, takesMany } = question;
    const name = (side: number) => describeSpot(layoutOf(this.puzzle), spotOf(photo, side));
    const isTab = (side: number) => photo.margin > 0 && !!this.puzzle.pieces.flat()[side]?.startsWith("+");
    const alone = (side: number) => sideDrawing(photo, side, isTab(side), true);
    const joined = (other: number) => {
      const [upper, lower] = isTab(other) ? [other, side] : [side, other];
      return [sideDrawing(photo, upper, true, true), sideDrawing(photo, lower, false, true)];
    };
    const draw = relation === "same" ? alone : joined;
    const asked =
      relation === "same" && html`<div class="asked" role="img" aria-label=${name(side)}>${alone(side)}</div>`;
    const { ticked } = this;
    const [only] = choices;
    if (only !== undefined && choices.length === 1) {
      const label = asked ? name(only) : `${name(side)}; ${name(only)}`;
      return html`${asked || nothing}<div class="asked" role="img" aria-label=${label}>${draw(only)}</div>`;
    }
    const choose = (other: number, event: MouseEvent) => {
      if (!takesMany) this.answer(question, [other], event);
      else this.ticked = ticked.includes(other) ? ticked.filter((it) => it !== other) : [...ticked, other];
    };
    const choice = (other: number) =>
      html`<button type="button" aria-label=${name(other)} aria-pressed=${takesMany ? ticked.includes(other) : nothing} @click=${(event: MouseEvent) => choose(other, event)}>${draw(other)}</button>`;
    return html`${asked || nothing}
      <div class="choices ${choices.length > 4 ? "many" : ""}" role="group" aria-label=${name(side)}>${choices.map(choice)}</div>`;
  }

  private renderReplies(question: Question) {
    const [{ choices, takesMany }, { ticked, job }] = [question, this];
    const reply = (label: string, chosen: readonly number[], options?: ButtonOptions) =>
      button(label, () => this.answer(question, chosen), { disabled: job.running, ...options });
    if (choices.length === 1) return html`<div class="actions">${reply(t`No`, [])}${reply(t`Yes`, choices)}</div>`;
    return html`<div class="actions">
      ${ticked.length > 0 ? reply(t`Those are all`, ticked, { kind: "primary" }) : reply(t`None of these`, [])}
      ${takesMany ? reply(t`All of these`, choices) : nothing}
    </div>`;
  }
}
