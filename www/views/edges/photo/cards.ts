import { css, html, nothing } from "lit";
import type { Card } from "../../../api/photo/types.ts";
import type { Mode } from "../../../document/document.ts";
import type { Photo } from "../../../document/photo.ts";
import { plural, t } from "../../../language/index.ts";
import { define, FamilyView, property, query, state } from "../../family.ts";
import { button, iconButton, segments } from "../../ui/controls.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { Collage } from "../draw/collage.ts";
import { photoButton, photoChoice } from "./choice.ts";
import { readDocument } from "./documents.ts";
import { Job } from "./job.ts";
import { blobOf, MOST_SHOTS, storeShots } from "./shots.ts";
import { countOf, SIZES, type WorkEvent, workFlow } from "./work.ts";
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

  @state() private isEnlarged = false;
  @query("details") private otherWays!: HTMLDetailsElement;
  private readonly flow = workFlow(this);
  private readonly job = new Job(this);

  private get grid(): Card | undefined {
    const { step } = this.flow.state;
    return "grid" in step ? step.grid : undefined;
  }

  private get chosen(): number | undefined {
    const { step } = this.flow.state;
    return step.at === "outlining" ? step.chosen : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { files, photo } = this;
    if (files.length > 0) this.take("take", files);
    else this.send(photo ? { type: "reopen", photo } : { type: "choose", card: undefined });
  }

  /** Tells the reducer, and starts the search for cards if the work has come to that. */
  private send(event: WorkEvent): void {
    const { chosen } = this;
    this.flow.send(event);
    if (this.chosen !== chosen) this.isEnlarged = false;
    const { step, shots, size } = this.flow.state;
    if (step.at !== "finding") return;
    this.job.start(t`Looking for the cards`, async (signal) => {
      try {
        const cards = await runTask(signal, "find", await Promise.all(shots.map(blobOf)), ...size, step.grid);
        this.flow.send({ type: "found", cards });
      } finally {
        // A dialog that was closed looks again when it is next opened.
        if (this.isConnected) this.flow.send({ type: "give up" });
      }
    });
  }

  private take(type: "take" | "retake" | "add", files: readonly File[]): void {
    this.job.start(t`Opening the photo`, async (signal) => {
      const count = files.length + (type === "add" ? this.flow.state.shots.length : 0);
      if (count > MOST_SHOTS)
        throw new Error(t`That is ${count} photos. Choose one of all the cards, or one of each, up to ${MOST_SHOTS}.`);
      this.send({ type, shots: await storeShots(files, count === 1, signal) });
    });
  }

  private read(mode: Mode): void {
    this.job.start(t`Reading the sides`, async (signal) => {
      const document = await readDocument(this.flow.state, signal);
      this.flow.clear();
      this.workspace.open(document, mode);
      if (document.photo?.doubts.length) this.fire("doubt");
    });
  }

  private status(): Status {
    const { grid } = this;
    const { step, shots, size, cards } = this.flow.state;
    const count = countOf(size);
    if (this.job.running) return {};
    if (grid) {
      const headline = cards.length > 0 ? t`Set the corners` : t`No cards found`;
      return { headline, detail: t`If they lie in a grid, move these four corners to its outer corners.` };
    }
    if (step.at === "gathering") {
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
    if (cards.length > count)
      return { headline: t`${cards.length} of ${count} cards`, detail: t`Choose a larger size.` };
    if (cards.length < count) {
      const detail = cards.length > 0 ? t`Add the others, or change the size.` : "";
      return { headline: t`${cards.length} of ${count} cards`, detail };
    }
    return {
      headline: t`${plural(count, "card")}`,
      detail: t`If an outline is off, choose it. Leave the cards as they lie.`,
    };
  }

  override render() {
    const { grid } = this;
    const { step, shots, size, cards } = this.flow.state;
    if (step.at === "choosing") {
      return html`<div class="stack">${this.job.running ? nothing : photoChoice((files) => this.take("take", files))}${this.job.render()}</div>`;
    }

    return html`<div class="panes">
      <div class="stage" ?inert=${this.job.running}>
        <interlock-outlines
          .collage=${new Collage(shots)}
          .cards=${grid ? [grid] : cards}
          .chosen=${grid ? 0 : this.chosen}
          .isGrid=${!!grid}
          .filledBy=${this.isEnlarged ? "chosen" : !grid && cards.length === countOf(size) ? "cards" : "all"}
          @choose=${({ detail }: CustomEvent<number>) => this.send({ type: "choose", card: detail })}
          @move=${({ detail }: CustomEvent<Card>) => this.send({ type: "move", to: detail })}
        ></interlock-outlines>
      </div>
      <div class="side">
        <div class="news">${statusRegion(this.status())}${this.job.render()}</div>
        <div class="stack" ?inert=${this.job.running}>${this.renderChoices()}</div>
        <div class="foot"><div class="actions">${this.chosen === undefined ? this.renderNext() : this.renderTools()}</div></div>
      </div>
    </div>`;
  }

  private renderTools() {
    return [
      iconButton(t`Enlarge`, "zoom", () => (this.isEnlarged = !this.isEnlarged), { pressed: this.isEnlarged }),
      button(t`Remove card`, () => this.send({ type: "remove card" })),
      button(t`Done`, () => this.send({ type: "choose", card: undefined }), { kind: "primary" }),
    ];
  }

  private renderChoices() {
    const { grid } = this;
    const { shots, size, earlier } = this.flow.state;
    const sizes = SIZES.map((it) => [countOf(it), it.join("×")] as const);
    return html`${segments(t`Size`, countOf(size), sizes, (count) => this.send({ type: "resize", count }))}
      <details @toggle=${() => this.otherWays.open && this.otherWays.scrollIntoView({ block: "nearest" })}>
        <summary>${t`Other ways`}</summary>
        <div class="stack" @click=${this.foldOtherWays}>
          ${grid ? nothing : this.renderRetake()}
          ${earlier.length > 0 ? button(t`Back to the earlier photo`, () => this.send({ type: "go back" })) : nothing}
          ${shots.length === 1 ? photoButton(t`Add a photo of each other card`, (files) => this.take("add", files)) : nothing}
          ${shots.length === 1 && !grid ? button(t`Set the corners of a grid`, () => this.send({ type: "set grid" })) : nothing}
          ${grid ? button(t`Outline the cards one by one`, () => this.send({ type: "drop grid" })) : nothing}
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
    return photoButton(t`Another photo`, (files) => this.take("retake", files), { disabled: this.job.running });
  }

  /** While a job runs, these keep their place, so that a second tap falls on nothing else. */
  private renderNext() {
    const { grid } = this;
    const { shots, size, cards } = this.flow.state;
    const [count, disabled] = [countOf(size), this.job.running];
    const primary = { kind: "primary", disabled } as const;
    if (grid) return [this.renderRetake(), button(t`Cut into cards`, () => this.send({ type: "find" }), primary)];
    if (shots.length > count) return nothing;
    if (shots.length > 1 && shots.length < count)
      return photoButton(t`Add a photo`, (files) => this.take("add", files), primary);
    if (disabled || cards.length === count) {
      return [
        button(t`Play, with hints`, () => this.read("play"), { disabled }),
        button(t`Solve`, () => this.read("solve"), primary),
      ];
    }
    if (cards.length > count) return nothing;
    const add = () => this.send({ type: "add card" });
    return cards.length > 0
      ? button(t`Add a card`, add, primary)
      : [button(t`Add a card`, add), button(t`Find the cards`, () => this.send({ type: "find" }), primary)];
  }
}
