import { css, html, svg } from "lit";
import { WORK } from "../../../document/drafts.ts";
import { t, translated } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView, query, state } from "../../family.ts";
import { button, checkField, iconButton, numberField, problemNote } from "../../ui/controls.ts";
import { isChoosing } from "../../ui/keyboard.ts";
import { statusRegion } from "../../ui/status.ts";
import { boardFields } from "../controls/board-picker.ts";
import { CHOSEN, Collage, type Corner, drawBadge } from "../draw/collage.ts";
import { FIRST_FORM, faultOf } from "../model/form.ts";
import { SHAPES } from "../model/geometry/grid.ts";
import { blankDocument, letterOf, type Mark } from "./documents.ts";
import { Job } from "./job.ts";
import { nudgeOf, pointOf } from "./placing.ts";
import { workFlow } from "./work.ts";

const MOST_MARKS = 48;
/** Of a ring's radius, in the collage's units, for each step of its size. */
const RADIUS_STEP = 10;

/** The person points at each half picture once, and those crops become the keys for entry by hand. */
@define("interlock-photo-keys")
export class PhotoKeys extends FamilyView {
  static override styles = css`
    :host { container-type: inline-size; }
    .stage { padding: 0.25em; --stage-height: max(13em, 100svh - 24em); }
    .stage > svg { cursor: crosshair; forced-color-adjust: none; }
    svg:not(:focus-visible) { outline: none; }
    svg:not(:focus-visible) .cursor { display: none; }
    .status { min-height: 4.6em; align-content: start; }
    @container (min-width: 46em) { .stage { --stage-height: max(13em, 100svh - 12em); } }
  `;

  private readonly work = workFlow(this);
  private readonly draft = new Draft(
    this,
    `${WORK}photo keys`,
    { points: [] as Corner[], size: 5, alike: false, form: FIRST_FORM },
    () => this.work.state.shots,
  );
  private readonly job = new Job(this);
  /** Where Enter marks. */
  @state() private cursor: Corner = [300, 300];
  @query(".stage > svg") private picture!: SVGSVGElement;

  back(): boolean {
    this.fire("outlines");
    return true;
  }

  private get collage(): Collage {
    return new Collage(this.work.state.shots);
  }

  /** The picture that the mark with this index shows. */
  private pictureOf(mark: number): number {
    return this.draft.value.alike ? mark : mark >> 1;
  }

  private mark(point: Corner): void {
    const { points } = this.draft.value;
    const isRepeat = points.some(([x, y]) => Math.hypot(x - point[0], y - point[1]) < RADIUS_STEP);
    if (this.collage.shotAt(point) >= 0 && !isRepeat && points.length < MOST_MARKS)
      this.draft.set({ points: [...points, point] });
  }

  private onKey(event: KeyboardEvent): void {
    const nudge = nudgeOf(event, 10);
    if (!nudge && !isChoosing(event)) return;
    event.preventDefault();
    if (nudge) this.cursor = [this.cursor[0] + nudge[0], this.cursor[1] + nudge[1]];
    else this.mark(this.cursor);
  }

  private start(): void {
    const { collage } = this;
    const { points, size, alike, form } = this.draft.value;
    const marks = points.map((place, at): Mark => {
      const image = collage.shotAt(place);
      const label = `${alike ? "" : at % 2 ? "-" : "+"}${this.pictureOf(at) + 1}`;
      return { label, image, point: collage.toShot(image, place), radius: collage.pixelsIn(image, this.radius(size)) };
    });
    this.job.start(t`Making the keys`, async (signal) => {
      const document = await blankDocument(collage.shots, marks, form, signal);
      this.draft.clear();
      this.work.clear();
      this.workspace.open(document, "solve");
    });
  }

  private radius(size: number): number {
    return (size * RADIUS_STEP * Math.max(this.collage.width, this.collage.height)) / 1000;
  }

  override render() {
    const { collage } = this;
    const { points, size, alike, form } = this.draft.value;
    const unit = Math.max(collage.width, collage.height) / 100;
    const ring = ([x, y]: Corner, colour: string) =>
      svg`<circle cx=${x} cy=${y} r=${this.radius(size)} fill="none" stroke=${colour} stroke-width=${0.7 * unit} />`;
    const isHalfway = !alike && points.length % 2 === 1;
    const letter = letterOf(this.pictureOf(points.length));
    const detail = isHalfway
      ? t`Now point at its other half, on any piece.`
      : alike
        ? t`Point at a side that shows a new colour or picture.`
        : t`Point at one half of a new picture, on any piece.`;
    const problem = faultOf(form);
    const disabled = isHalfway || this.pictureOf(points.length) < 2 || !!problem || this.job.running;
    return html`<div class="panes">
      <div class="stage">
        <svg
          viewBox="0 0 ${collage.width} ${collage.height}"
          role="application"
          tabindex="0"
          aria-label=${t`Your photo. Arrow keys move a ring, and Enter marks what is in it.`}
          @click=${(event: MouseEvent) => this.mark(pointOf(event, this.picture))}
          @keydown=${this.onKey}
        >
          ${collage.drawShots()}
          ${points.map(([x, y], at) => [ring([x, y], CHOSEN), drawBadge(letterOf(this.pictureOf(at)), [x + this.radius(size), y - this.radius(size)], 0.8 * unit, CHOSEN)])}
          <g class="cursor">${ring(this.cursor, "#2f7bff")}</g>
        </svg>
      </div>
      <div class="side">
        ${statusRegion({ headline: t`Picture ${letter}`, detail })}
        <details>
          <summary>${t`Shape: ${translated(SHAPES[form.shape].title)}`}</summary>
          ${boardFields(form, (form) => this.draft.set({ form }))}
        </details>
        ${checkField(t`Equal sides meet: there are no halves`, alike, (alike) => this.draft.set({ alike }))}
        ${numberField(t`Size of the rings`, size, { min: 2, max: 15 }, (size) => this.draft.set({ size }))}
        <div class="foot">
          ${problemNote(problem)} ${this.job.render()}
          <div class="actions">
            ${iconButton(t`Take back the last ring`, "erase", () => this.draft.set({ points: points.slice(0, -1) }), { disabled: points.length === 0 })}
            ${button(t`Enter the pieces`, () => this.start(), { kind: "primary", disabled })}
          </div>
        </div>
      </div>
    </div>`;
  }
}
