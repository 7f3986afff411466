import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { t } from "../../../language/index.ts";
import { arrowOf } from "../../ui/keyboard.ts";
import { define, LocalizedElement, property, state } from "../../ui/localized.ts";
import { sceneDrawing } from "../draw/drawing.ts";
import { describeSides, geometryOf, type Scene, singleScene } from "../draw/scene.ts";
import type { Lie } from "./game.ts";

/** Up to this many pieces are all in view, and each keeps its place. More close ranks, and scroll. */
const MOST_IN_VIEW = 16;

/** At this scale, the texts on a piece can be read. */
export const UNITS_IN_EM = 145;

export interface Press {
  readonly piece: number;
  readonly event: PointerEvent;
  /** A finger that moves from here may mean to scroll the tray. */
  readonly scrolls: boolean;
}

/**
 * The pieces that are not on the board. It is one tab stop, and the arrow keys move within it.
 * It fires `choose` with a piece, and `press` with a `Press`.
 */
@define("interlock-tray")
export class Tray extends LocalizedElement {
  static override styles = css`
    :host { display: block; user-select: none; -webkit-user-select: none; }
    div { display: grid; grid-template-columns: repeat(auto-fill, minmax(3.6em, 1fr)); gap: 0.15em; }
    .scrolls { max-height: 10em; margin: -5px; padding: 5px; overflow-y: auto; }
    button, span { aspect-ratio: 1; padding: 0; border-radius: calc(var(--radius) * 0.7); }
    button { position: relative; border-color: transparent; background: none; cursor: grab; }
    i { display: contents; font-style: normal; }
    button.carried { opacity: 0.25; }
    span { margin: 12%; background: var(--wash); }
    i > svg { width: 100%; aspect-ratio: 1; forced-color-adjust: none; filter: drop-shadow(0 1px 1px #00000059); }
    .scrolls i > svg { filter: none; }
    /* Texts need large pieces, so on a phone these stand in one row, which scrolls sideways. */
    .texts { grid-template-columns: none; grid-auto-flow: column; grid-auto-columns: var(--piece); gap: 0; max-height: none; overflow: auto hidden; }
    .texts button, .texts i > svg { aspect-ratio: auto; }
    @container (min-width: 46em) {
      div { grid-template-columns: repeat(var(--across), 1fr); }
      .scrolls { max-height: calc(var(--stage-height) - 10em); }
      .texts { grid-template-columns: repeat(auto-fill, minmax(calc(0.85 * var(--piece)), 1fr)); grid-auto-flow: row; max-height: calc(var(--stage-height) - 10em); overflow: hidden auto; }
    }
  `;

  @property({ attribute: false }) scene!: Scene;
  @property({ attribute: false }) lies: readonly Lie[] = [];
  @property({ attribute: false }) held: number | undefined;
  @property({ attribute: false }) carried: number | undefined;
  /** The tab stop is this piece, or the next that is in the tray. */
  @state() private cursor = 0;

  private get loose(): Lie[] {
    return this.lies.filter(({ cell }) => cell === null);
  }

  private get scrolls(): boolean {
    return this.lies.length > MOST_IN_VIEW || this.hasTexts;
  }

  private get hasTexts(): boolean {
    return this.scene.legend.hasTexts;
  }

  private async step(event: KeyboardEvent, from: Lie): Promise<void> {
    const arrow = arrowOf(event);
    if (!arrow) return;
    event.preventDefault();
    const { loose } = this;
    this.cursor = (loose[loose.indexOf(from) + arrow[0] + arrow[1]] ?? from).piece;
    await this.focusOn('[tabindex="0"]');
  }

  override render() {
    const { loose, scrolls } = this;
    const stop = loose.find(({ piece }) => piece >= this.cursor) ?? loose[0];
    return html`<div
      role="group"
      aria-label=${t`Tray`}
      class=${this.hasTexts ? "scrolls texts" : scrolls ? "scrolls" : nothing}
      .style=${`--across: ${this.lies.length > 9 ? 4 : 3}; --piece: ${geometryOf(singleScene(this.scene, 0)).width / UNITS_IN_EM}em`}
    >
      ${repeat(
        scrolls ? loose : this.lies,
        ({ piece }) => piece,
        (lie) => (lie.cell === null ? this.renderPiece(lie, lie === stop) : html`<span></span>`),
      )}
    </div>`;
  }

  private renderPiece(lie: Lie, isStop: boolean) {
    const { piece, turns, flipped } = lie;
    const scene = singleScene(this.scene, lie);

    return html`<button
      type="button"
      class=${piece === this.carried ? "carried" : nothing}
      tabindex=${isStop ? 0 : -1}
      aria-pressed=${piece === this.held}
      @focus=${() => (this.cursor = piece)}
      @click=${() => this.fire("choose", piece)}
      @pointerdown=${(event: PointerEvent) => this.fire("press", { piece, event, scrolls: this.scrolls })}
      @keydown=${(event: KeyboardEvent) => this.step(event, lie)}
    ><b class="unseen">${flipped ? t`Piece ${piece + 1}, face down (${describeSides(scene)})` : t`Piece ${piece + 1} (${describeSides(scene)})`}</b
      ><i aria-hidden="true">${guard([scene.legend, scene.layout, scene.pieces[piece], turns, flipped], () => sceneDrawing(scene))}</i></button>`;
  }
}
