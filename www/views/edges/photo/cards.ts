import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Card } from "../../../api/photo/types.ts";
import type { Mode } from "../../../document/document.ts";
import type { Photo, Shot } from "../../../document/photo.ts";
import { plural, t } from "../../../language/index.ts";
import { define, FamilyView } from "../../family-view.ts";
import { button, iconButton } from "../../ui/buttons.ts";
import { segments } from "../../ui/fields.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { Collage } from "../draw/collage.ts";
import { photoButton, photoChoice } from "./choice.ts";
import { readDocument } from "./documents.ts";
import { Job } from "./job.ts";
import { blobOf, MOST_SHOTS, storeShots } from "./shots.ts";
import { countOf, middleSquare, newCard, SIZES, sizeFor, workDraft } from "./work.ts";
import { runTask } from "./worker.ts";
import "./outlines.ts";

/**
 * From photos to a puzzle: it finds the cards, lets the person put them right, and opens what it reads from them.
 * It fires `doubt` if sides then need a look, and `by-hand` if the person would rather enter the pieces.
 */
@define("interlock-photo-cards")
export class PhotoCards extends FamilyView {
  static override styles = css`
    :host { container-type: inline-size; }
    .stage { padding: 0.25em; --stage-height: max(13em, 100svh - 26.5em); }
    /* The dialog grows upwards, so a change of height here would move the photo from under a finger. */
    .news { min-height: 4.8em; }
    .actions { flex-wrap: nowrap; align-items: stretch; }
    .actions > .icon-only { flex: none; }
    .actions button { padding-inline: 0.6em; }
    @container (min-width: 46em) { .stage { --stage-height: max(13em, 100svh - 12em); } }
  `;

  /** What the person has just taken, chosen, dropped or pasted. */
  @property({ attribute: false }) files: readonly File[] = [];
  /** The photo of a puzzle that has been read, whose outlines are to be put right. */
  @property({ attribute: false }) photo: Photo | undefined;
  @state() private chosen: number | undefined;
  @state() private isEnlarged = false;
  @query("details") private otherWays!: HTMLDetailsElement;
  private readonly draft = workDraft(this);
  private readonly job = new Job(this);

  override willUpdate(): void {
    if (this.hasUpdated) return;
    const { files, photo } = this;
    if (photo && photo.shots[0]?.id !== this.draft.value.shots[0]?.id) {
      this.draft.set({ shots: photo.shots, cards: photo.cards, size: sizeFor(photo.cards.length), grid: undefined });
    }
    const { cards, grid } = this.draft.value;
    if (files.length > 0) this.take(files, []);
    else if (cards.length === 0 && !grid) this.find();
  }

  private take(files: readonly File[], earlier: readonly Shot[]): void {
    void this.job.run(t`Opening the photo`, async (signal) => {
      const count = earlier.length + files.length;
      if (count > MOST_SHOTS)
        throw new Error(t`That is ${count} photos. Choose one of all the cards, or one of each, up to ${MOST_SHOTS}.`);
      const shots = [...earlier, ...(await storeShots(files, count === 1, signal))];
      const { size } = this.draft.value;
      const isKept = count === 1 || (earlier.length > 0 && count <= countOf(size));
      this.draft.set({ shots, size: isKept ? size : sizeFor(count) });
      this.find();
    });
  }

  /** With a `grid`, the cards are its cells. */
  private find(grid?: Card): void {
    this.choose(undefined);
    this.draft.set({ cards: [], grid });
    const { shots, size } = this.draft.value;
    if (shots.length !== 1 && shots.length !== countOf(size)) return;
    void this.job.run(t`Looking for the cards`, async (signal) => {
      const cards = await runTask(signal, "find", await Promise.all(shots.map(blobOf)), ...size, grid);
      if (cards.length > 0) this.draft.set({ cards, grid: undefined });
      else if (shots.length > 1) this.draft.set({ cards: shots.map(middleSquare) });
      else this.setGrid();
    });
  }

  private setGrid(): void {
    this.choose(undefined);
    this.draft.set({ grid: this.draft.value.shots.map(middleSquare)[0] });
  }

  private read(mode: Mode): void {
    void this.job.run(t`Reading the sides`, async (signal) => {
      const document = await readDocument(this.draft.value, signal);
      this.draft.clear();
      this.workspace.open(document, mode);
      if (document.photo?.doubts.length) this.fire("doubt");
    });
  }

  private choose(chosen: number | undefined): void {
    if (chosen !== this.chosen) [this.chosen, this.isEnlarged] = [chosen, false];
  }

  private setCards(cards: readonly Card[], chosen?: number): void {
    this.draft.set({ cards });
    this.choose(chosen);
  }

  private status(): Status {
    const { shots, size, cards, grid } = this.draft.value;
    const count = countOf(size);
    if (this.job.running) return {};
    if (grid) {
      const headline = cards.length > 0 ? t`Set the corners` : t`No cards found`;
      return { headline, detail: t`If they lie in a grid, move these four corners to its outer corners.` };
    }
    if (shots.length !== 1 && shots.length !== count) {
      const detail =
        shots.length < count ? t`Add a photo of each other card, or change the size.` : t`Choose a larger size.`;
      return { headline: t`${shots.length} photos for ${count} cards`, detail };
    }
    if (this.chosen !== undefined) {
      return {
        headline: t`Card ${this.chosen + 1}`,
        detail: t`Drag a corner, or choose it and then its place. Arrow keys work too.`,
      };
    }
    if (cards.length !== count) {
      const detail = cards.length > 0 ? t`Add the others, or change the size.` : "";
      return { headline: t`${cards.length} of ${count} cards`, detail };
    }
    return {
      headline: t`${plural(count, "card")}`,
      detail: t`If an outline is off, choose it. Leave the cards as they lie.`,
    };
  }

  override render() {
    const { shots, size, cards, grid } = this.draft.value;
    if (shots.length === 0) {
      return html`<div class="stack">${this.job.running ? nothing : photoChoice((files) => this.take(files, []))}${this.job.render()}</div>`;
    }
    const move = ({ detail: card }: CustomEvent<Card>) =>
      this.draft.set(grid ? { grid: card } : { cards: this.draft.value.cards.with(this.chosen ?? 0, card) });
    return html`<div class="panes">
      <div class="stage" ?inert=${this.job.running}>
        <interlock-outlines
          .collage=${new Collage(shots)}
          .cards=${grid ? [grid] : cards}
          .chosen=${grid ? 0 : this.chosen}
          .isGrid=${!!grid}
          .focusOn=${this.isEnlarged ? "chosen" : !grid && cards.length === countOf(size) ? "cards" : "all"}
          @choose=${({ detail }: CustomEvent<number>) => grid || this.choose(detail)}
          @move=${move}
        ></interlock-outlines>
      </div>
      <div class="side">
        <div class="news">${statusRegion(this.status())}${this.job.render()}</div>
        <div class="stack" ?inert=${this.job.running}>${this.renderChoices()}</div>
        <div class="foot"><div class="actions">${this.chosen === undefined ? this.renderNext() : this.renderTools(this.chosen)}</div></div>
      </div>
    </div>`;
  }

  private renderTools(chosen: number) {
    return [
      iconButton(t`Enlarge`, "zoom", () => (this.isEnlarged = !this.isEnlarged), { pressed: this.isEnlarged }),
      button(t`Remove card`, () => this.setCards(this.draft.value.cards.toSpliced(chosen, 1))),
      button(t`Done`, () => this.choose(undefined), { kind: "primary" }),
    ];
  }

  private renderChoices() {
    const { shots, size, cards, grid } = this.draft.value;
    const resize = (count: number) => {
      if (count === countOf(size)) return;
      this.draft.set({ size: sizeFor(count) });
      // Corners that the person asked to set stay, for a grid of the new size.
      if (!grid || cards.length === 0) this.find();
    };
    return html`${segments(
      t`Size`,
      countOf(size),
      SIZES.map((it) => [countOf(it), it.join("×")]),
      resize,
    )}
      <details @toggle=${() => this.otherWays.open && this.otherWays.scrollIntoView({ block: "nearest" })}>
        <summary>${t`Other ways`}</summary>
        <div class="stack" @click=${this.foldOtherWays}>
          ${grid ? nothing : this.renderRetake()}
          ${shots.length === 1 ? photoButton(t`Add a photo of each other card`, (files) => this.take(files, shots)) : nothing}
          ${shots.length === 1 && !grid ? button(t`Set the corners of a grid`, () => this.setGrid()) : nothing}
          ${grid ? button(t`Outline the cards one by one`, () => this.draft.set({ grid: undefined, cards: cards.slice(0, countOf(size)) })) : nothing}
          ${button(t`Enter by hand, in any shape`, () => this.fire("by-hand"))}
        </div>
      </details>`;
  }

  /** Once one is chosen, the photo needs the room. */
  private foldOtherWays(): void {
    this.otherWays.open = false;
    this.otherWays.querySelector("summary")?.focus({ preventScroll: true });
    this.scrollIntoView();
  }

  private renderRetake() {
    return photoButton(t`Another photo`, (files) => this.take(files, []), { disabled: this.job.running });
  }

  /** While a job runs, these keep their place, so that a second tap falls on nothing else. */
  private renderNext() {
    const work = this.draft.value;
    const { shots, size, cards, grid } = work;
    const [count, disabled] = [countOf(size), this.job.running];
    const primary = { kind: "primary", disabled } as const;
    if (grid) return [this.renderRetake(), button(t`Cut into cards`, () => this.find(grid), primary)];
    if (shots.length > count) return nothing;
    if (shots.length > 1 && shots.length < count)
      return photoButton(t`Add a photo`, (files) => this.take(files, shots), primary);
    if (disabled || cards.length === count) {
      return [
        button(t`Play, with hints`, () => this.read("play"), { disabled }),
        button(t`Solve`, () => this.read("solve"), primary),
      ];
    }
    const add = () => this.setCards([...cards, newCard(work)], cards.length);
    return cards.length > 0
      ? button(t`Add a card`, add, primary)
      : [button(t`Add a card`, add), button(t`Find the cards`, () => this.find(), primary)];
  }
}
