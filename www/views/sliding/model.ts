/** The words in which the page speaks of a sliding puzzle, and how tiles move on it. */

import { withEngineNow } from "../../api/engine.ts";
import type { Sliding } from "../../api/index.ts";
import { newDocument, type PuzzleDocument } from "../../document/document.ts";
import { t } from "../../language/index.ts";

/** Its `play` is the moves made by hand. */
export type SlidingDocument = PuzzleDocument<Sliding>;

/** A puzzle with its goal written out. */
export type Board = Sliding & { goal: number[] };

export const GAP = 0;

/** For a board's rows, and for its columns. */
export const SIZES = { min: 2, max: 100 };

/** The way that a tile travels. */
export type Move = "U" | "D" | "L" | "R";

export const BACK = { U: "D", D: "U", L: "R", R: "L" } as const;

export interface Step {
  readonly tile: number;
  readonly move: Move;
}

export function describeStep({ tile, move }: Step): string {
  return { U: t`Slide ${tile} up.`, D: t`Slide ${tile} down.`, L: t`Slide ${tile} left.`, R: t`Slide ${tile} right.` }[
    move
  ];
}

/** The move that is nearest to a way across the screen. */
export function moveAlong(down: number, across: number): Move {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}

/** 1, 2, 3 and so on, with the gap last. */
export function ordered(cells: number): number[] {
  return Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
}

/** The highest tile first, and the gap still last. */
export function reversed(cells: number): number[] {
  return Array.from({ length: cells }, (_, cell) => cells - 1 - cell);
}

export function goalOf({ tiles, goal }: Sliding): number[] {
  return goal ?? ordered(tiles.length);
}

export function isGoal({ goal }: Board, tiles: readonly number[]): boolean {
  return goal.every((tile, cell) => tile === tiles[cell]);
}

/** Another board, with no move made. A preset's title, credit and riddle are of its own board. */
export function withBoard({ title, credit, aside }: SlidingDocument, puzzle: Sliding): SlidingDocument {
  return newDocument({ title: credit ? t`Sliding puzzle` : title, puzzle, ...(!!aside && { aside }) });
}

export function withSwapped(tiles: readonly number[], [one, other]: readonly [number, number]): number[] {
  return tiles.map((tile) => (tile === one ? other : tile === other ? one : tile));
}

/** Tiles that can be slid. */
export class Position {
  readonly rows: number;
  readonly cols: number;
  readonly tiles: number[];
  private gap: number;

  constructor({ rows, cols, tiles }: Pick<Sliding, "rows" | "cols" | "tiles">) {
    [this.rows, this.cols, this.tiles, this.gap] = [rows, cols, [...tiles], tiles.indexOf(GAP)];
  }

  /** How many tiles lie in line to move that way. */
  room(move: string): number {
    const [row, col] = [Math.floor(this.gap / this.cols), this.gap % this.cols];
    if (move === "U" || move === "D") return move === "U" ? this.rows - 1 - row : row;
    return move === "L" ? this.cols - 1 - col : move === "R" ? col : 0;
  }

  /** Gives the tile that moved, or `GAP` if none could. */
  slide(move: string): number {
    if (this.room(move) === 0) return GAP;
    const from = this.gap + (move === "U" ? this.cols : move === "D" ? -this.cols : move === "L" ? 1 : -1);
    const tile = this.tiles[from] ?? GAP;
    this.tiles[this.gap] = tile;
    this.tiles[from] = GAP;
    this.gap = from;
    return tile;
  }

  /** The moves that slide the tile in `cell`, and all between it and the gap. None if they are not in line. */
  movesFrom(cell: number): string {
    const down = Math.floor(cell / this.cols) - Math.floor(this.gap / this.cols);
    const across = (cell % this.cols) - (this.gap % this.cols);
    if (down !== 0 && across !== 0) return "";
    return moveAlong(-down, -across).repeat(Math.abs(down + across));
  }
}

/** Where the player has got to. The puzzle may have been edited since, so only the moves that still work count. */
export function played({ puzzle, play }: SlidingDocument): { moves: string; tiles: number[] } {
  const position = new Position(puzzle);
  const moves = typeof play === "string" ? play : "";
  let made = 0;
  while (position.slide(moves.charAt(made)) !== GAP) made++;
  return { moves: moves.slice(0, made), tiles: position.tiles };
}

/** The number of each tile that moves, in turn. */
export function asTileNumbers(start: Sliding, moves: string): string {
  const position = new Position(start);
  return Array.from(moves, (move) => position.slide(move)).join(" ");
}

/** Two tiles whose swap would let the goal be reached. Nothing if it can be already. */
export function mendingSwap(puzzle: Sliding): [number, number] | undefined {
  return withEngineNow((engine) => engine.mendingSwap(puzzle)) ?? undefined;
}
