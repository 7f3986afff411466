import { css, html, nothing } from "lit";
import { generate, type Sliding } from "../../api/index.ts";
import { read } from "../../api/text.ts";
import { msg, plural, t } from "../../language/index.ts";
import { Draft } from "../draft.ts";
import { define, FamilyView, type MenuEntry, state } from "../family.ts";
import { Typed } from "../typed.ts";
import { button, numberField, segments } from "../ui/controls.ts";
import { randomSeed } from "../ui/search.ts";
import type { Gesture } from "./board.ts";
import {
  GAP,
  goalOf,
  mendingSwap,
  ordered,
  played,
  reversed,
  SIZES,
  type SlidingDocument,
  withBoard,
  withSwapped,
} from "./model.ts";
import "./board.ts";

export const setup: MenuEntry<SlidingDocument> = {
  label: msg`Size, start and goal`,
  icon: "settings",
  dialog: (workspace, close) =>
    html`<interlock-sliding-setup .workspace=${workspace} @done=${close}></interlock-sliding-setup>`,
};

type End = "tiles" | "goal";

/** Any position that can be slid to `goal`, each as likely as another. */
export async function scrambled(rows: number, cols: number, goal: number[]): Promise<number[]> {
  const { puzzle } = await generate({ kind: "sliding", rows, cols, seed: randomSeed() });
  // Swapping two given tiles pairs each position that reaches one half of all goals with one that reaches the other.
  return mendingSwap({ ...puzzle, goal }) ? withSwapped(puzzle.tiles, [1, 2]) : puzzle.tiles;
}

/** The boards of other sizes, each with its moves. A file may hold anything there. */
function boardsAside({ aside }: SlidingDocument): Pick<SlidingDocument, "puzzle" | "play">[] {
  try {
    const boards = (aside as SlidingDocument[]).map(({ puzzle, play }) => ({ puzzle, play }));
    for (const { puzzle } of boards) mendingSwap(puzzle);
    return boards;
  } catch {
    return [];
  }
}

function asText(tiles: number[], cols: number): string {
  const width = String(tiles.length - 1).length;
  const words = tiles.map(
    (tile, cell) => `${tile === GAP ? "_" : tile}`.padStart(width) + ((cell + 1) % cols ? " " : "\n"),
  );
  return words.join("").trimEnd();
}

/** Each change is made at once, and can be undone. */
@define("interlock-sliding-setup")
export class SlidingSetup extends FamilyView<SlidingDocument> {
  static override styles = css`.stage { --stage-height: 12em; } textarea { white-space: pre; }`;

  private readonly draft = new Draft<{ end: End }>(this, "sliding end", { end: "tiles" });
  /** The scramble that the last change of size brought, which is not worth setting aside. */
  private dealt: Sliding | undefined;
  /** The first tile of a swap. */
  @state() private marked: number | undefined;
  private readonly typed = new Typed(
    this,
    "tiles",
    () => asText(this.tiles, this.puzzle.cols),
    (text) => this.read(text),
  );

  private get end(): End {
    return this.draft.value.end;
  }

  private get tiles(): number[] {
    return this.end === "tiles" ? this.puzzle.tiles : goalOf(this.puzzle);
  }

  private set(change: Partial<Sliding>, group?: string): void {
    this.setBoard({ ...this.puzzle, ...change }, group);
  }

  /** The moves that were made by hand are of the old board. */
  private setBoard(puzzle: Sliding, group?: string): void {
    const [changed, { length }] = [withBoard(this.document, puzzle), played(this.document).moves];
    this.marked = undefined;
    if (length > 0) this.workspace.discard(changed, t`Took back ${plural(length, "move")}.`);
    else this.workspace.change(changed, group);
  }

  private async resize(rows: number, cols: number): Promise<void> {
    const tiles = await scrambled(rows, cols, ordered(rows * cols));
    const { document, puzzle } = this;
    const all = boardsAside(document);
    const earlier = all.find((it) => it.puzzle.rows === rows && it.puzzle.cols === cols);
    const own = puzzle === this.dealt && !document.play ? [] : [{ puzzle, play: document.play }];
    const aside = [...own, ...all.filter((it) => it !== earlier)];
    const dealt: Sliding = { kind: "sliding", rows, cols, tiles };
    const changed = { ...withBoard(document, dealt), ...earlier, aside };
    [this.dealt, this.marked] = [dealt, undefined];
    if (earlier) this.workspace.change(changed);
    else
      this.workspace.discard(
        changed,
        t`A scrambled ${rows}×${cols} board took the place of the ${puzzle.rows}×${puzzle.cols}.`,
      );
  }

  private choose(tile: number | undefined, tiles: number[]): void {
    if (this.marked === undefined || tile === undefined) this.marked = tile;
    else if (tile === this.marked) this.marked = undefined;
    else this.set({ [this.end]: withSwapped(tiles, [this.marked, tile]) });
  }

  /** A start of another size brings its size with it. */
  private async read(text: string): Promise<string> {
    const { rows, cols } = this.puzzle;
    const isFlat = !text.trim().includes("\n");
    const typed = (await read(text, { kind: "sliding", ...(isFlat && { rows, cols }) })).puzzle as Sliding;
    if (typed.rows === rows && typed.cols === cols) this.set({ [this.end]: typed.tiles }, "typing");
    else if (this.end === "tiles") this.setBoard(typed, "typing");
    else throw new Error(t`That is ${typed.rows}×${typed.cols}, and the board is ${rows}×${cols}.`);
    return asText(typed.tiles, typed.cols);
  }

  override render() {
    const { puzzle, end } = this;
    const { rows, cols } = puzzle;
    const goal = goalOf(puzzle);
    const [tiles, other] = end === "tiles" ? [puzzle.tiles, goal] : [goal, puzzle.tiles];
    const name = end === "tiles" ? t`Start` : t`Goal`;
    const swap = mendingSwap(puzzle);
    const setEnd = (end: End) => {
      this.draft.set({ end });
      this.marked = undefined;
    };
    const tap = ({ detail }: CustomEvent<Gesture>) => detail.move || this.choose(tiles[detail.cell ?? -1], tiles);
    return html`<div class="stack">
      <div class="fields">
        ${numberField(t`Rows`, rows, SIZES, (rows) => this.resize(rows, cols))}
        ${numberField(t`Columns`, cols, SIZES, (cols) => this.resize(rows, cols))}
      </div>
      ${segments<End>(
        t`What to set`,
        end,
        [
          ["tiles", t`Start`],
          ["goal", t`Goal`],
        ],
        setEnd,
      )}
      ${this.typed.renderField(end === "tiles" ? t`Type the start, or swap tiles below` : t`Type the goal, or swap tiles below`, { rows: Math.min(rows, 4) })}
      <div class="stage">
        <interlock-tiles picking label=${name} .arrangement=${{ rows, cols, tiles, goal }} .marked=${this.marked} @gesture=${tap}></interlock-tiles>
      </div>
      <div class="segments">
        ${button(t`Ordered`, () => this.set({ [end]: ordered(tiles.length) }))}
        ${button(t`Reversed`, () => this.set({ [end]: reversed(tiles.length) }))}
        ${button(t`Scrambled`, async () => this.set({ [end]: await scrambled(rows, cols, other) }))}
      </div>
      <div class="row">
        <p class="note" role="status">${swap ? t`The goal cannot be reached from this start.` : t`Choose two tiles to swap them.`}</p>
        ${swap ? button(t`Swap ${swap[0]} and ${swap[1]} at the start`, () => this.set({ tiles: withSwapped(puzzle.tiles, swap) })) : nothing}
      </div>
      ${this.typed.renderFoot()}
    </div>`;
  }
}
