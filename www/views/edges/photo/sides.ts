import { css, html, nothing } from "lit";
import type { SymbolNames } from "../../../document/document.ts";
import type { Photo } from "../../../document/photo.ts";
import { plural, t } from "../../../language/index.ts";
import { define, FamilyView, state } from "../../family.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { keypad, keypadStyles } from "../controls/keys.ts";
import { loadCrops, sideDrawing } from "../draw/faces.ts";
import { legendOf } from "../draw/legend.ts";
import { labelDrawing } from "../draw/piece.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { photoOfCards, spotOf } from "../model/photo.ts";
import { describeSpot, type EdgesDocument } from "../model/puzzle.ts";
import { mateOf, splitLabel } from "../model/symbols.ts";
import { settled, withPaired, withSideMoved } from "./corrections.ts";

/** Every side as a crop, beside the half that it was taken for. It fires `done` and `outlines`. */
@define("interlock-photo-sides")
export class PhotoSides extends FamilyView<EdgesDocument> {
  static override styles = [
    keypadStyles,
    css`
      section { display: grid; grid-template-columns: 5em 1fr; column-gap: 0.6em; padding: 0.4em; border-radius: var(--radius); background: var(--mat); }
      h4 { grid-column: 1 / -1; font-size: 0.8125em; }
      section button { position: relative; padding: 0; border: 0; border-radius: 0.2em; background: none; }
      section svg { display: block; width: 100%; forced-color-adjust: none; }
      .half:first-of-type { align-self: end; align-items: end; }
      .half { border-radius: 0; align-self: start; align-items: start; }
      .crops { display: grid; grid-template-columns: repeat(auto-fill, minmax(3.3em, 1fr)); gap: 0 0.25em; align-content: center; }
      .crops ~ .crops { box-shadow: 0 -1px var(--outline); }
      .doubt svg { outline: 3px solid #e0a800; }
      .doubt b { position: absolute; top: -0.15em; right: -0.25em; width: 1.3em; border-radius: 50%; background: #ffd75e; color: #221c17; font-size: 0.875em; line-height: 1.3; }
      .foot { z-index: 1; }
      .keys { padding-top: 0.5em; border-top: 1px solid var(--line); }
      .asked { display: grid; grid-template-columns: 8em 1fr; gap: 0.3em 0.75em; align-items: center; }
      .asked:has(button) > svg { grid-row: span 2; }
      .keypad { max-height: 40svh; margin: -4px; padding: 4px; overflow-y: auto; }
      .keypad small, .keypad b { display: none; }
    `,
  ];

  /** A side that is to move, by its number; or a label that is to meet another. */
  @state() private chosen: number | string | undefined;
  /** Pictures with doubts come first, and then keep their places. */
  private doubted: Set<string> | undefined;

  private isLoading = false;

  override willUpdate(): void {
    const { document } = this;
    this.isLoading = !!loadCrops(document)?.then(() => this.requestUpdate());
    this.doubted ??= new Set(document.photo?.doubts.map((side) => splitLabel(this.labels[side] ?? "").id));
  }

  /** The document before each correction that was made here. */
  private readonly past: EdgesDocument[] = [];

  private get labels(): string[] {
    return this.puzzle.pieces.flat();
  }

  private async choose(chosen: number | string | undefined): Promise<void> {
    const before = this.chosen;
    this.chosen = chosen === before ? undefined : chosen;
    await this.updateComplete;
    const name = typeof before === "number" ? `side ${before}` : `${before}`;
    const next = this.chosen === undefined ? `[data-name="${CSS.escape(name)}"]` : '.keypad [aria-pressed="true"]';
    this.renderRoot.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }

  private correct(document: EdgesDocument): void {
    if (document !== this.document) {
      this.past.push(this.document);
      this.workspace.change(document);
    }
    void this.choose(undefined);
  }

  private renderFoot(photo: Photo) {
    const undo = () => this.workspace.change(this.past.pop() ?? this.document);
    const next = this.workspace.mode === "play" ? t`Play` : t`Show the answer`;
    return html`<div class="actions">
      ${iconButton(t`Undo`, "undo", undo, { disabled: this.past.length === 0 })}
      ${button(next, () => this.finish(photo), { kind: "primary" })}
    </div>`;
  }

  private finish({ doubts }: Photo): void {
    if (doubts.length > 0) this.workspace.change(settled(this.document, doubts));
    this.fire("done");
  }

  private status({ doubts }: Photo): Status {
    const detail = t`Each row should show one thing, and the two large halves should join. Choose whatever is wrong.`;
    return doubts.length > 0 ? { headline: t`${plural(doubts.length, "side")} to check`, detail } : { detail };
  }

  override render() {
    const photo = photoOfCards(this.document);
    if (!photo) return html`<p>${t`The open puzzle was not read from a photo.`}</p>`;
    if (this.isLoading) return nothing;
    const legend = legendOf(this.document);

    const rank = ({ id }: SymbolNames) => (this.doubted?.has(id) ? 0 : 1);
    return html`<div class="stack">
      ${statusRegion(this.status(photo))}
      ${legend.symbols.toSorted((a, b) => rank(a) - rank(b)).map((symbol) => this.renderPicture(photo, symbol))}
      ${button(t`Change the outlines`, () => this.fire("outlines"), { kind: "quiet", icon: "previous" })}
      <div class="foot">${this.chosen === undefined ? this.renderFoot(photo) : this.renderKeys(photo, this.chosen)}</div>
    </div>`;
  }

  private renderPicture(photo: Photo, symbol: SymbolNames) {
    const legend = legendOf(this.document);
    const sure = [...this.labels.keys()].filter((side) => !photo.doubts.includes(side));
    const row = (label: string) => html`
      <button type="button" class="half" data-name=${label} aria-label=${legend.name(label)} aria-pressed=${this.chosen === label} @click=${() => this.choose(label)}>
        ${labelDrawing(legend, label)}
      </button>
      <div class="crops" role="group" aria-label=${legend.name(label)}>
        ${[...photo.doubts, ...sure].filter((side) => this.labels[side] === label).map((side) => this.renderSide(photo, side, label))}
      </div>`;
    return html`<section aria-label=${t`Picture ${symbol.name}`}><h4 aria-hidden="true">${symbol.name}</h4>${legend.labelsOf(symbol).map(row)}</section>`;
  }

  private renderSide(photo: Photo, side: number, label: string) {
    const isDoubted = photo.doubts.includes(side);
    const name = describeSpot(layoutOf(this.puzzle), spotOf(photo, side));
    return html`<button
      type="button"
      class=${isDoubted ? "doubt" : nothing}
      data-name="side ${side}"
      aria-label=${isDoubted ? t`${name}, in doubt` : name}
      aria-pressed=${this.chosen === side}
      @click=${() => this.choose(side)}
    >${sideDrawing(photo, side, label.startsWith("+")) ?? name}${isDoubted ? html`<b aria-hidden="true">?</b>` : nothing}</button>`;
  }

  private renderKeys(photo: Photo, chosen: number | string) {
    const { document } = this;
    const legend = legendOf(document);
    if (typeof chosen === "string") {
      return html`<div class="keys stack">
        <div class="asked">${labelDrawing(legend, chosen)}<p>${t`Which half joins this one?`}</p></div>
        ${keypad(legend, (label) => this.correct(withPaired(document, chosen, label)), mateOf(chosen))}
      </div>`;
    }
    const move = (label?: string) => this.correct(withSideMoved(document, photo, chosen, label));
    const label = this.labels[chosen] ?? "";
    return html`<div class="keys stack">
      <div class="asked">${sideDrawing(photo, chosen, label.startsWith("+"))}<p>${t`Which is this?`}</p>${button(t`None of these`, () => move())}</div>
      ${keypad(legend, move, label)}
    </div>`;
  }
}
