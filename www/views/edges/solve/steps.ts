import { css, html, nothing } from "lit";
import type { Placed } from "../../../api/index.ts";
import { isAsPublished } from "../../../document/document.ts";
import { marked, msg, t, translated } from "../../../language/index.ts";
import { Draft } from "../../draft.ts";
import { define, FamilyView, type MenuEntry, property } from "../../family.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { renderMarked } from "../../ui/status.ts";
import { captionStyles, captions } from "../controls/caption.ts";
import { sceneDrawing } from "../draw/drawing.ts";
import { labelsIn, polygonIn, type Scene, sceneOf, singleScene } from "../draw/scene.ts";
import { whereabouts } from "../draw/whereabouts.ts";
import { type Cell, mentionOfCell, polygonOf } from "../model/geometry/layout.ts";
import { AS_ENTERED, describeTurn, turnedOver } from "../model/geometry/polygon.ts";
import { photoOfCards } from "../model/photo.ts";
import { angleIn, type EdgesDocument } from "../model/puzzle.ts";
import "../controls/board.ts";

/** Leads through a solution of `solved`, one piece at a time. `doubt` is told at which cell it does not fit. */
export function stepByStep(
  solved: EdgesDocument,
  cells: readonly Placed[],
  doubt: (cell: number) => void,
): MenuEntry<EdgesDocument> {
  return {
    label: msg`Step by step`,
    icon: "next",
    dialog: (workspace, close) =>
      workspace.document.puzzle === solved.puzzle
        ? html`<interlock-edges-steps
            class="roomy"
            .workspace=${workspace}
            .cells=${cells}
            @done=${close}
            @doubt=${({ detail }: CustomEvent<number>) => doubt(detail)}
          ></interlock-edges-steps>`
        : html`<p>${t`The puzzle has changed. Solve it again to follow the new answer.`}</p>`,
  };
}

const FACING: Record<string, string> = { top: msg`up`, bottom: msg`down` };

/** Which piece, which way up and where, in words and in pictures. */
@define("interlock-edges-steps")
export class EdgesSteps extends FamilyView<EdgesDocument> {
  static override styles = [
    captionStyles,
    css`
      .stage { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr); gap: 0.25em; align-items: center; --stage-height: max(10em, 100svh - 28em); }
      .pictured { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); }
      .pictured .move { grid-area: 2 / 1 / 3 / 3; grid-auto-flow: column; justify-content: center; align-items: center; }
      .pictured .move > svg:not(.icon) { width: clamp(3.5em, 100svh - 36em, 6em); }
      .pictured .move .icon { rotate: none; }
      .whereabouts { border-radius: var(--radius); forced-color-adjust: none; }
      .move { display: grid; justify-items: center; }
      .move > svg:not(.icon) { width: 100%; forced-color-adjust: none; }
      .three > svg:not(.icon) { max-height: calc(var(--stage-height) / 4.5); }
      .move .icon { rotate: 90deg; color: var(--muted); }
      .words { min-height: 10.5em; overflow-wrap: anywhere; }
      ol { display: grid; gap: 0.35em; margin: 0.4em 0 0; padding-left: 1.3em; }
      .actions { flex-wrap: nowrap; }
      .actions > :not(.icon-only) { padding-inline: 0.5em; }
      :host { container-type: inline-size; }
      @container (min-width: 46em) { .stage { --stage-height: max(10em, 100svh - 14em); } }
    `,
  ];

  @property({ attribute: false }) cells: readonly Placed[] = [];
  private readonly draft = new Draft(this, "steps", { cell: 0 }, () => this.cells);

  /** The cell that is being filled. */
  private get cell(): number {
    return this.draft.value.cell;
  }

  override firstUpdated(): void {
    void this.focusOn(".primary");
  }

  private go(cell: number): void {
    this.draft.set({ cell });
  }

  private finish(): void {
    this.draft.clear();
    this.fire("done");
  }

  override render() {
    const { cell, cells } = this;
    const placed = cells[cell];
    if (!placed) return undefined;
    const scene: Scene = {
      ...sceneOf(this.document),
      cells: cells.map((placed, at) => (at <= cell ? placed : null)),
      locked: true,
      highlighted: [cell],
    };
    const last = cell === cells.length - 1;
    const held = polygonOf(scene.layout, placed.piece);
    const faceDown = singleScene(scene, { ...turnedOver(AS_ENTERED, held), piece: placed.piece });
    const onPhoto = whereabouts(
      this.document,
      placed.piece,
      cells.slice(0, cell).map(({ piece }) => piece),
    );
    return html`<div class="panes">
      <div class="stage ${onPhoto ? "pictured" : ""}">
        ${onPhoto}
        <div class="move ${placed.flipped ? "three" : ""}" aria-hidden="true">
          ${sceneDrawing(singleScene(scene, placed.piece))} ${icon("next")}
          ${placed.flipped ? [sceneDrawing(faceDown), icon("next")] : nothing}
          ${sceneDrawing(singleScene(scene, placed, polygonIn(scene, cell)))}
        </div>
        <interlock-board label=${t`The board so far`} .scene=${scene}></interlock-board>
      </div>
      <div class="side">
        <div class="words" role="status">
          <h3>${t`Step ${cell + 1} of ${cells.length}`}</h3>
          <ol>${this.instructions(scene, placed).map((text) => html`<li>${text}</li>`)}</ol>
        </div>
        ${captions(scene.legend)}
        <div class="foot"><div class="actions">
          ${iconButton(t`Previous step`, "previous", () => this.go(cell - 1), { disabled: cell === 0 })}
          ${isAsPublished(this.document) ? nothing : button(t`This doesn’t fit`, () => this.fire("doubt", cell))}
          ${button(last ? t`Done` : t`Next step`, () => (last ? this.finish() : this.go(cell + 1)), { kind: "primary" })}
        </div></div>
      </div>
    </div>`;
  }

  private instructions(scene: Scene, placed: Placed) {
    const { cell, cells } = this;
    const { layout, legend } = scene;
    const { polygon, across } = layout.cells[cell] as Cell;
    const [first, second] = (labelsIn(scene, cell) ?? []).map((label) => legend.name(label));
    const [firstWay, secondWay] = polygon.sides.map(({ name }) => translated(FACING[name] ?? name));
    const sides = this.puzzle.pieces[placed.piece]?.map((label) => legend.name(label)).join(", ");
    // Of the neighbours that are laid, the latest is the one to the left, if there is one.
    const latest = Math.max(...across.map((met) => (met && met.cell < cell ? met.cell : -1)));
    const neighbour = cells[latest];
    const isBeside = layout.cells[latest]?.row === layout.cells[cell]?.row;
    const where = mentionOfCell(layout, cell);
    const turn = describeTurn(angleIn(layout, placed, cell));
    const isPictured = photoOfCards(this.document);
    return [
      isPictured
        ? marked`Take <b>piece ${placed.piece + 1}</b>, which is marked on your photo.`
        : marked`Take <b>piece ${placed.piece + 1}</b>: ${sides}.`,
      ...(placed.flipped ? [marked`Turn it <b>face down</b> from left to right, like the page of a book.`] : []),
      isPictured
        ? marked`Hold it as shown: <b>${turn}</b>.`
        : marked`Hold it ${turn}: <b>${first}</b> faces ${firstWay}, and ${second} ${secondWay}.`,
      !neighbour
        ? marked`Put it in <b>${where}</b>.`
        : isBeside
          ? marked`Put it in <b>${where}</b>, to the right of piece ${neighbour.piece + 1}.`
          : marked`Put it in <b>${where}</b>, below piece ${neighbour.piece + 1}.`,
    ].map(renderMarked);
  }
}
