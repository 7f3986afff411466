import { css, html, nothing } from "lit";
import { MOST_CARDS } from "../../../api/photo/checks.ts";
import type { Card } from "../../../api/photo/types.ts";
import type { Mode } from "../../../document/document.ts";
import type { Shot } from "../../../document/photo.ts";
import { plural, t } from "../../../language/index.ts";
import { define, FamilyView, property, query, state } from "../../family.ts";
import { type ButtonOptions, button, iconButton, problemNote } from "../../ui/controls.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { boardFields, frameField } from "../controls/board-picker.ts";
import { Collage } from "../draw/collage.ts";
import { type Form, faultOf, formOf } from "../model/form.ts";
import { keyOf } from "../model/geometry/grid.ts";
import { photoOfCards } from "../model/photo.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { photoButton, photoChoice } from "./choice.ts";
import { readAgain, readDocument } from "./documents.ts";
import { Job } from "./job.ts";
import { cellsOf, inMiddle, outerCorners } from "./placing.ts";
import { blobOf, MOST_SHOTS, storeShots } from "./shots.ts";
import { formFor, isBatch, missingFrom, type WorkEvent, workFlow } from "./work.ts";
import { runTask } from "./worker.ts";
import "./outlines.ts";

/** A batch of fewer photos is more often unfinished than a whole box. */
const USUAL_BOX = 7;

/**
 * From photos to a puzzle: it finds and counts the cards, lets the person put them right, and opens what it reads from
 * them. It then fires `read`, with whether sides are in doubt. It fires `by-hand` if the person would rather enter them,
 * and `start` for the step before.
 */
@define("interlock-photo-cards")
export class PhotoCards extends FamilyView<EdgesDocument> {
  static override styles = css`
    :host { container-type: inline-size; }
    .stage { padding: 0.25em; --stage-height: max(13em, 100svh - 23em); }
    .panes:has(.side > .stack > label) .stage { --stage-height: max(13em, 100svh - 26.5em); }
    /* The dialog grows upwards, so a change of height here would move the photo from under a finger. */
    .news { min-height: 4.8em; }
    .actions { flex-wrap: nowrap; align-items: stretch; }
    .actions button { padding-inline: 0.6em; }
    @container (min-width: 46em) { .stage { --stage-height: max(13em, 100svh - 12em) !important; } }
  `;

  /** What the person has just taken, chosen, dropped or pasted, and the board that they expect. */
  @property({ attribute: false }) files: readonly File[] = [];
  @property({ attribute: false }) form: Form | undefined;
  /** The outlines of the open puzzle are to be put right. */
  @property({ attribute: false }) reopens = false;

  @state() private isEnlarged = false;
  @query("details") private otherWays!: HTMLDetailsElement;
  private readonly flow = workFlow(this);
  private readonly job = new Job(this);

  private get chosen(): number | undefined {
    const { step } = this.flow.state;
    return step.at === "outlining" ? step.chosen : undefined;
  }

  /** The outline of the whole board, while that is what the person sets. */
  private get outer(): Card | undefined {
    const { step, shots, form, outer } = this.flow.state;
    if ((step.at !== "cornering" && step.at !== "cutting") || faultOf(form)) return undefined;
    return outer[keyOf(form)] ?? inMiddle(outerCorners(form), shots[0] as Shot, 0);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const photo = this.reopens && photoOfCards(this.document);
    if (this.files.length > 0) this.take("take", this.files);
    else if (!photo) this.send({ type: "choose", card: undefined });
    else this.send({ type: "reopen", attempt: { shots: photo.shots, cards: photo.cards, form: formOf(this.puzzle) } });
  }

  back(): boolean {
    const { step, cards } = this.flow.state;
    if (this.chosen !== undefined) this.send({ type: "choose", card: undefined });
    else if (step.at === "cornering" && cards.length > 0) this.send({ type: "drop corners" });
    else this.fire("start");
    return true;
  }

  /** Tells the reducer, and starts the search for cards if the work has come to that. */
  private send(event: WorkEvent): void {
    const { chosen } = this;
    this.flow.send(event);
    if (this.chosen !== chosen) this.isEnlarged = false;
    const { outer } = this;
    const { step, shots, form } = this.flow.state;
    if (step.at !== "finding" && step.at !== "cutting") return;
    this.job.start(t`Looking for the cards`, async (signal) => {
      try {
        const blobs = await Promise.all(shots.map(blobOf));
        const corners = () => ({ image: 0, corners: outerCorners(form) });
        const found = outer
          ? { cards: await runTask(signal, "cut", blobs[0] as Blob, cellsOf(form), corners(), outer) }
          : await runTask(signal, "find", blobs);
        this.flow.send({ type: "found", ...found });
      } finally {
        // A dialog that was closed looks again when it is next opened.
        if (this.isConnected) this.flow.send({ type: "give up" });
      }
    });
  }

  private take(type: "take" | "add" | "retake card", files: readonly File[]): void {
    this.job.start(t`Opening the photo`, async (signal) => {
      const count = files.length + (type === "add" ? this.flow.state.shots.length : 0);
      if (count > MOST_SHOTS)
        throw new Error(t`That is ${count} photos. Choose one of all the cards, or one of each, up to ${MOST_SHOTS}.`);
      this.send({ type, shots: await storeShots(files, type === "take" && count === 1, signal), form: this.form });
    });
  }

  private read(form: Form, mode: Mode): void {
    this.job.start(t`Reading the sides`, async (signal) => {
      const { shots, cards } = this.flow.state;
      const [outlined, { document: open }] = [{ shots, cards, form }, this];
      const photo = open.photo?.shots.some(({ id }) => shots.some((shot) => shot.id === id)) && photoOfCards(open);
      const document = await (photo
        ? readAgain({ ...open, photo }, { outlined }, signal)
        : readDocument(outlined, signal));
      this.flow.clear();
      if (photo) {
        this.workspace.change(document);
        this.workspace.setMode(mode);
      } else this.workspace.open(document, mode);
      this.fire("read", !!document.photo?.doubts.length);
    });
  }

  /** The board that the cards fill. */
  private get filled(): Form | undefined {
    return this.flow.state.cards.length <= MOST_CARDS ? formFor(this.flow.state) : undefined;
  }

  private status(): Status {
    const work = this.flow.state;
    const { step, cards } = work;
    if (this.job.running) return {};
    if (step.at === "cornering") {
      const headline = cards.length > 0 ? t`Set the corners` : t`No cards found`;
      return {
        headline,
        detail: t`If they lie together as a board, move these corners to its outer corners, inside any tray.`,
      };
    }
    if (this.chosen !== undefined) {
      return {
        headline: t`Card ${this.chosen + 1}`,
        detail: t`Drag a corner, or choose it and then its place. Arrow keys work too.`,
      };
    }
    const [headline, missing] = [t`${plural(cards.length, "card")}`, missingFrom(work)];
    if (isBatch(work) && (missing > 0 || cards.length < USUAL_BOX))
      return { headline, detail: t`Add a photo of each other card.` };
    if (this.filled) return { headline, detail: t`If an outline is off, choose it. Leave the cards as they lie.` };
    if (missing > 0) return { headline, detail: t`Is one missing? A box usually has ${cards.length + missing}.` };
    return { headline, detail: t`Is one of these no card? Choose it, to remove it.` };
  }

  override render() {
    const { outer } = this;
    const { step, shots, cards } = this.flow.state;
    if (step.at === "choosing") {
      return html`<div class="stack">${this.job.running ? nothing : photoChoice((files) => this.take("take", files))}${this.job.render()}</div>`;
    }
    return html`<div class="panes">
      <div class="stage" ?inert=${this.job.running}>
        <interlock-outlines
          .collage=${new Collage(shots)}
          .cards=${outer ? [outer] : cards}
          .chosen=${outer ? 0 : this.chosen}
          .isBoard=${!!outer}
          .filledBy=${this.isEnlarged ? "chosen" : !outer && this.filled ? "cards" : "all"}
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
    const hasOwnPhoto = this.flow.state.shots.length > 1;
    return [
      iconButton(t`Enlarge`, "zoom", () => (this.isEnlarged = !this.isEnlarged), { pressed: this.isEnlarged }),
      hasOwnPhoto ? photoButton(t`Retake`, (files) => this.take("retake card", files)) : nothing,
      button(t`Remove card`, () => this.send({ type: "remove card" })),
      button(t`Done`, () => this.send({ type: "choose", card: undefined }), { kind: "primary" }),
    ];
  }

  private renderChoices() {
    const { step, shots, cards, form, earlier } = this.flow.state;
    const reshape = (form: Form) => this.send({ type: "reshape", form });
    const [isCornering, isSingle] = [step.at === "cornering", shots.length === 1];
    const board = html`${boardFields(this.filled && !isCornering ? this.filled : form, reshape)}${problemNote(faultOf(form))}`;
    // Triangles and hexagons often come in such a tray, and squares seldom.
    const mayHaveFrame = form.printedFrame || (cards[0]?.corners.length ?? 4) !== 4;
    return html`${isCornering ? board : mayHaveFrame ? frameField(form, reshape) : nothing}
      <details @toggle=${() => this.otherWays.open && this.otherWays.scrollIntoView({ block: "nearest" })}>
        <summary>${t`Other ways`}</summary>
        <div class="stack">
          <div class="stack" @click=${this.foldOtherWays}>
            ${isCornering ? nothing : this.renderRetake()}
            ${earlier.length > 0 ? button(t`Back to the earlier photo`, () => this.send({ type: "go back" })) : nothing}
            ${this.renderAdd(isSingle ? t`Add a photo of each other card` : t`Add a photo`)}
            ${isSingle && !isCornering ? button(t`Add a card`, () => this.send({ type: "add card" })) : nothing}
            ${isSingle && !isCornering ? button(t`Set the corners of the board`, () => this.send({ type: "set corners" })) : nothing}
            ${isCornering ? button(t`Outline the cards one by one`, () => this.send({ type: "drop corners" })) : nothing}
            ${button(t`Enter by hand, in any shape`, () => this.fire("by-hand"))}
          </div>
          ${isCornering ? nothing : board} ${mayHaveFrame && !isCornering ? nothing : frameField(form, reshape)}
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
    const label = this.flow.state.shots.length > 1 ? t`Start again` : t`Another photo`;
    return photoButton(label, (files) => this.take("take", files), { disabled: this.job.running });
  }

  private renderAdd(label: string, options?: ButtonOptions) {
    return photoButton(label, (files) => this.take("add", files), options);
  }

  /** While a job runs, these keep their place, so that a second tap falls on nothing else. */
  private renderNext() {
    const work = this.flow.state;
    const { step, cards } = work;
    const [form, disabled] = [this.filled, this.job.running];
    const primary = { kind: "primary", disabled } as const;
    const read = (label: string, mode: Mode, options: ButtonOptions) =>
      button(label, () => form && this.read(form, mode), options);
    const find = (label: string) =>
      button(label, () => this.send({ type: "find" }), { ...primary, disabled: disabled || !!faultOf(work.form) });
    if (step.at === "cornering" || step.at === "cutting") return [this.renderRetake(), find(t`Cut into cards`)];
    if (isBatch(work) && (!form || cards.length < USUAL_BOX)) {
      return [
        form ? read(t`That is all: solve`, "solve", { disabled }) : nothing,
        this.renderAdd(t`Add a photo`, primary),
      ];
    }
    if (form || disabled) return [read(t`Play, with hints`, "play", { disabled }), read(t`Solve`, "solve", primary)];
    const add = (options?: ButtonOptions) => button(t`Add a card`, () => this.send({ type: "add card" }), options);
    if (cards.length === 0) return [add(), find(t`Find the cards`)];
    return [this.renderRetake(), missingFrom(work) > 0 ? add(primary) : nothing];
  }
}
