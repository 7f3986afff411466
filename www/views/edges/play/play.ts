import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { pictureUrl } from "../../../document/pictures.ts";
import { language, plural, t } from "../../../language/index.ts";
import { define, FamilyView, query, state } from "../../family.ts";
import { button } from "../../ui/controls.ts";
import { Enlarger } from "../../ui/enlarge.ts";
import { Search } from "../../ui/search.ts";
import { type Status, statusRegion } from "../../ui/status.ts";
import { sentences, wordError } from "../../ui/wording.ts";
import type { Board } from "../controls/board.ts";
import { sceneDrawing } from "../draw/drawing.ts";
import { legendOf } from "../draw/legend.ts";
import { textOf } from "../draw/looks/words.ts";
import { boardScene, geometryOf, sceneOf, singleScene } from "../draw/scene.ts";
import { inlineText } from "../draw/texts/inline.ts";
import { centreOf, layoutOf, polygonOf, type Spot } from "../model/geometry/layout.ts";
import { turned, turnedOver } from "../model/geometry/polygon.ts";
import { spreadOut } from "../model/geometry/spread.ts";
import { type EdgesDocument, isEntered, isFixed } from "../model/puzzle.ts";
import { pictureIn } from "../model/texts.ts";
import { taskOf, textsOf } from "../model/wordings.ts";
import { type Carried, Drag } from "./drag.ts";
import { describeFit, describePosition, type Game, type Lie, type Position, positionOf, withLie } from "./game.ts";
import { findHint, type Hint, type HintKind, hintDialog } from "./hints.ts";
import { playStyles } from "./play.css.ts";
import { type Press, UNITS_IN_EM } from "./tray.ts";
import "../controls/board.ts";
import "./tray.ts";

/** Play by hand: a board, a tray of pieces, and hints only when they are asked for. */
@define("interlock-edges-play")
export class EdgesPlay extends FamilyView<EdgesDocument> {
  static override styles = playStyles;

  private readonly search = new Search<Hint>(this, () => this.document);
  private readonly drag = new Drag(this, (carried) => this.drop(carried));
  private readonly enlarger = new Enlarger(this, true);

  /** The piece that Turn and Flip work on. */
  @state() private held: number | undefined;
  /** The held piece has only just been chosen, so choosing another's cell swaps the two. */
  @state() private lifted = false;
  @state() private asking = false;
  /** What was said of a game. It is shown until that game changes, or a piece is chosen. */
  @state() private news: { readonly of: unknown; readonly hint: Hint } | undefined;

  private judged: EdgesDocument | undefined;
  private position!: Position;
  /** Why the puzzle cannot be played. */
  private fault: (() => string) | undefined;

  @query("interlock-board") private board!: Board;

  private get lie(): Lie | undefined {
    return this.held === undefined ? undefined : this.position.game.lies[this.held];
  }

  private get hint(): Hint | undefined {
    return this.news?.of === this.document.play ? this.news?.hint : undefined;
  }

  override willUpdate(): void {
    if (this.judged === this.document) return;
    if (this.judged?.puzzle !== this.puzzle) this.held = this.news = undefined;
    this.judged = this.document;
    try {
      this.position = positionOf(this.document);
      this.fault = undefined;
    } catch (error) {
      this.fault = () =>
        isEntered(this.puzzle) ? wordError(error, legendOf(this.document).names) : t`Some sides are still blank.`;
    }
  }

  private setGame(play: Game | undefined): void {
    this.change({ play });
    if (!positionOf({ ...this.document, play }).solved) return;
    this.held = undefined;
    this.workspace.solved();
  }

  private lay(lie: Lie): void {
    [this.held, this.lifted] = [lie.piece, false];
    this.setGame(withLie(this.position.game, lie));
  }

  private hold(piece: number | undefined): void {
    const fixed = piece !== undefined && isFixed(this.puzzle, piece);
    const hint = fixed && { words: () => ({ detail: t`Piece ${piece + 1} is fixed.` }) };
    this.news = hint ? { of: this.document.play, hint } : undefined;
    if (!fixed) [this.held, this.lifted] = [piece, true];
  }

  private readonly turn = () =>
    this.lie && this.puzzle.rotate !== false && this.lay(turned(this.lie, layoutOf(this.puzzle).turns));
  private readonly flip = () =>
    this.lie &&
    this.puzzle.flip &&
    this.lay(turnedOver(this.lie, polygonOf(layoutOf(this.puzzle), this.lie.cell ?? this.lie.piece)));
  private readonly takeBack = () => this.lie && this.lie.cell !== null && this.lay({ ...this.lie, cell: null });

  private choosePiece(piece: number): void {
    if (piece !== this.held) this.hold(piece);
    else if (this.puzzle.rotate === false) this.hold(this.lifted ? undefined : piece);
    else this.turn();
  }

  private chooseCell(cell: number): void {
    const { lie } = this;
    if (cell >= this.position.cells.length) return;
    const there = this.position.cells[cell]?.piece;
    const swaps = there !== this.held && (this.lifted || lie?.cell === null);
    if (there !== undefined && (!lie || !swaps || isFixed(this.puzzle, there))) this.choosePiece(there);
    else if (lie) this.lay({ ...lie, cell });
  }

  /** In a host's page, or a tray that scrolls, a finger drags only the piece that it has already chosen. */
  private press({ piece, event, scrolls }: Press): void {
    const mayScroll = event.pointerType === "touch" && (scrolls || !this.workspace.controls) && piece !== this.held;
    if (!mayScroll && !isFixed(this.puzzle, piece)) this.drag.press(piece, event);
  }

  private pressBoard(event: PointerEvent): void {
    const piece = this.position.cells[this.board.cellAt(event.clientX, event.clientY) ?? -1]?.piece;
    if (piece !== undefined) this.press({ piece, event, scrolls: this.enlarger.on });
  }

  private drop({ piece, clientX, clientY }: Carried): void {
    const cell = this.board.cellAt(clientX, clientY) ?? null;
    const lie = this.position.game.lies[piece];
    const isSpare = cell !== null && cell >= this.position.cells.length;
    const blocked = isSpare || this.puzzle.fixed?.some((entry) => entry.cell === cell);
    if (!lie || blocked || cell === lie.cell) this.hold(piece);
    else this.lay({ ...lie, cell });
  }

  override hear(event: KeyboardEvent): void {
    if (!this.lie) return;
    const { turn, flip, takeBack } = this;
    const keys = { r: turn, f: flip, delete: takeBack, backspace: takeBack, escape: () => this.hold(undefined) };
    const act = Object.entries(keys).find(([key]) => key === event.key.toLowerCase())?.[1];
    if (act) event.preventDefault();
    act?.();
  }

  private async ask(kind?: HintKind): Promise<void> {
    this.asking = false;
    if (!kind) return;
    const { puzzle, position } = this;
    const hint = await this.search.run((options) => findHint(kind, puzzle, position.game, options));
    if (!hint) return;
    // A piece that has to go is put in the player's hand, ready to be taken back.
    this.held = hint.game ? undefined : position.cells[hint.cell ?? -1]?.piece;
    this.lifted = false;
    this.news = { of: hint.game ?? this.document.play, hint };
    if (hint.game) this.setGame(hint.game);
  }

  private get hasHints(): boolean {
    return this.document.hints !== false;
  }

  private status(): Status {
    const { hint, lie, position, puzzle } = this;
    if (this.search.error) return { detail: this.search.error };
    if (hint && (!position.solved || hint.cell === undefined)) return hint.words();
    const isLaid = lie && lie.cell !== null && !this.lifted;
    if (!lie || position.solved || (isLaid && !this.hasHints)) return describePosition(position, this.hasHints);
    if (isLaid) return { detail: describeFit(position, lie, layoutOf(puzzle)) };
    if (puzzle.rotate === false) return { detail: t`Choose a place for piece ${lie.piece + 1}.` };
    return { detail: t`Choose a place for piece ${lie.piece + 1}, or choose it again to turn it.` };
  }

  override render() {
    if (this.fault) return this.renderFault(this.fault());
    const { game, solved } = this.position;
    const started = game.lies.some(({ piece, cell }) => cell !== null && !isFixed(this.puzzle, piece));
    const again = () => {
      this.hold(undefined);
      this.setGame(undefined);
    };
    return html`${this.renderTask()}
      <div class="panes">
        <div class="stage ${solved ? "solved" : ""}">${this.hasTexts ? this.renderEnlargeable() : this.renderBoard()}</div>
        <div class="side">
          ${solved ? nothing : [this.renderTray(), this.renderTexts(), this.renderTools()]}
          <div class="said">${this.renderHinted()}${statusRegion(this.status())}</div>
          ${this.search.renderProgress(t`Looking for a hint`)}
          <div class=${solved ? "actions" : "again"}>
            ${button(solved ? t`Play again` : t`Start again`, again, { kind: solved ? "primary" : "quiet", disabled: !started })}
          </div>
          ${solved ? nothing : this.renderKeys()}
        </div>
      </div>
      ${this.drag.carried ? this.renderCarried(this.drag.carried) : nothing}
      ${this.asking ? hintDialog(this.withheld(), (kind) => this.ask(kind)) : nothing}`;
  }

  /** With texts the tray is one row that scrolls, so the pieces in it are counted here. */
  private renderTask() {
    const { document, position } = this;
    const task = taskOf(document);
    if (!task) return nothing;
    const left = position.cells.filter((placed) => !placed).length;
    const lacksPictures = textsOf(document)
      .flatMap((text) => pictureIn(text) ?? [])
      .some(({ id }) => !pictureUrl(id));
    return html`<p class="instructions">${inlineText(task)} ${position.solved ? nothing : html`<b>${t`${plural(left, "piece")} left.`}</b>`}</p>
      ${lacksPictures ? html`<p class="card note">${t`The pictures of this puzzle are not in its link. Ask for it as a file.`}</p>` : nothing}`;
  }

  /** The card that a hint has just placed, as it must lie. */
  private renderHinted() {
    const { game, cell = -1 } = this.hint ?? {};
    const placed = game && !this.position.solved && this.position.cells[cell];
    if (!placed) return nothing;
    const scene = singleScene(sceneOf(this.document), placed, polygonOf(layoutOf(this.puzzle), cell));
    return html`<span class="thumbnail" aria-hidden="true">${sceneDrawing({ ...scene, numbered: false })}</span>`;
  }

  /** An embed that is set to play keeps the whole answer to itself. */
  private withheld(): HintKind[] {
    const centreFixed = this.puzzle.fixed?.some(({ cell }) => cell === centreOf(layoutOf(this.puzzle)));
    return [...(this.workspace.controls ? [] : ["rest" as const]), ...(centreFixed ? ["centre" as const] : [])];
  }

  private renderFault(fault: string) {
    return html`<div class="stack">
      ${statusRegion({ headline: t`This cannot be played as it is`, detail: fault })}
      ${this.workspace.controls ? button(t`Edit pieces`, () => this.workspace.setMode("solve"), { icon: "edit" }) : nothing}
    </div>`;
  }

  private get hasTexts(): boolean {
    return legendOf(this.document).hasTexts;
  }

  private renderEnlargeable() {
    const { width } = spreadOut({ cells: layoutOf(this.puzzle).cells }, 0, 0);
    return this.enlarger.render(this.renderBoard(), width / UNITS_IN_EM);
  }

  /** What the chosen piece says, at the size of the page's own text. */
  private renderTexts() {
    if (!this.hasTexts) return nothing;
    const { legend, pieces } = sceneOf(this.document);
    const texts = pieces[this.held ?? -1]?.flatMap((label) => legend.half(label) ?? []).map(textOf) ?? [];
    return html`<ul class="texts" aria-label=${t`Texts of the chosen piece`}>
      ${texts.map((text) => (text ? html`<li>${inlineText(text)}</li>` : nothing))}
    </ul>`;
  }

  private renderBoard() {
    const { position, lie } = this;
    const { carried } = this.drag;
    const vacated = carried && position.game.lies[carried.piece]?.cell;
    const placedByHint = this.hint?.game && this.hint.cell;
    const marked = carried ? this.board.cellAt(carried.clientX, carried.clientY) : placedByHint;
    const cells = position.cells.map((placed, cell) => (cell === vacated ? null : placed));
    const marksSeams = this.hasHints && !position.solved;
    const scene = () => ({
      ...(position.solved ? boardScene(this.document, cells) : { ...sceneOf(this.document), cells, locked: true }),
      seams: marksSeams ? position.seams.filter(({ cell, other }) => ![cell, other].includes(vacated ?? -1)) : [],
      highlighted: marked === undefined || position.solved ? [] : [marked],
    });
    const cell = carried ? null : (lie?.cell ?? null);
    return html`<interlock-board
      targets="cells"
      .travelMs=${220}
      .scene=${guard([position, language(), vacated, marked], scene)}
      .selected=${guard([cell], () => (cell === null ? undefined : { cell, side: 0 }))}
      @choose=${({ detail }: CustomEvent<Spot>) => this.chooseCell(detail.cell)}
      @pointerdown=${this.pressBoard}
    ></interlock-board>`;
  }

  private renderTray() {
    return html`<interlock-tray
      .scene=${guard([this.document, language()], () => sceneOf(this.document))}
      .lies=${this.position.game.lies}
      .held=${this.held}
      .carried=${this.drag.carried?.piece}
      @choose=${({ detail }: CustomEvent<number>) => this.choosePiece(detail)}
      @press=${({ detail }: CustomEvent<Press>) => this.press(detail)}
    ></interlock-tray>`;
  }

  private renderTools() {
    const { lie } = this;
    const { rotate = true, flip } = this.puzzle;
    return html`<div class="tools ${rotate && flip ? "crowded" : ""} ${this.hasTexts ? "docked" : ""}">
      ${rotate ? button(t`Turn`, this.turn, { icon: "turn", disabled: !lie }) : nothing}
      ${flip ? button(t`Flip`, this.flip, { icon: "flip", disabled: !lie }) : nothing}
      ${button(t`Take back`, this.takeBack, { icon: "undo", disabled: !lie || lie.cell === null })}
      ${this.hasHints ? button(t`Hint`, () => (this.asking = true), { icon: "hint" }) : nothing}
    </div>`;
  }

  private renderKeys() {
    const { rotate = true, flip } = this.puzzle;
    return html`<p class="note keys-note">
      ${sentences(t`Arrow keys move and Enter chooses.`, rotate && t`R turns.`, flip && t`F flips.`, t`Delete takes back.`)}
    </p>`;
  }

  private renderCarried({ piece, clientX, clientY }: Carried) {
    const { left, top } = this.getBoundingClientRect();
    const { width, height } = this.board.getBoundingClientRect();
    const { game } = this.position;
    const scene = singleScene(sceneOf(this.document), game.lies[piece] ?? piece);
    const board = geometryOf(this.board.scene);
    const size = Math.max(56, geometryOf(scene).width * Math.min(width / board.width, height / board.height));
    return html`<div
      class="carried-piece"
      aria-hidden="true"
      .style=${`left: ${clientX - left}px; top: ${clientY - top}px; width: ${size}px`}
    >${guard([game, piece], () => sceneDrawing(scene))}</div>`;
  }
}
