import type { ReactiveControllerHost } from "lit";
import type { Gesture } from "./board.ts";
import { type Board, goalOf, Position, played, type SlidingDocument } from "./model.ts";
import { Playback } from "./playback.ts";

/** Where the player is, and the moves that are shown from there. A solution stays for as long as they follow it by hand. */
export class Route {
  /** The board from which the playback sets out. It is another object whenever a solution of it has gone stale. */
  start!: Board;
  /** All the moves made by hand, and the board after them. */
  made = "";
  reached!: Board;
  readonly playback: Playback;
  /** The moves that led to `start`. */
  before = "";
  private source: SlidingDocument | undefined;

  constructor(host: ReactiveControllerHost) {
    this.playback = new Playback(host);
  }

  /** The tiles that are on show. */
  get tiles(): readonly number[] {
    return this.playback.tiles ?? this.start.tiles;
  }

  /** The moves from the puzzle's own start to the end of the playback. */
  get length(): number {
    return this.before.length + this.playback.moves.length;
  }

  follow(document: SlidingDocument): void {
    const { source, before } = this;
    const { puzzle } = document;
    if (source === document) return;
    const isSame = source?.puzzle === puzzle;
    const { moves, tiles } = played(document);
    [this.source, this.made] = [document, moves];
    this.reached = { ...puzzle, tiles, goal: isSame ? this.reached.goal : goalOf(puzzle) };
    const isOnRoute = isSame && moves.startsWith(before) && this.playback.moves.startsWith(moves.slice(before.length));
    if (isOnRoute) this.rejoin();
    else this.setOut();
  }

  /** Takes the playback to where the player is. */
  rejoin(): void {
    this.playback.jump(this.made.length - this.before.length);
  }

  /** Whether the playback shows another position than the player's. */
  get isAhead(): boolean {
    return this.before.length + this.playback.at !== this.made.length || this.playback.running;
  }

  /** Starts anew from where the player is. */
  setOut(): void {
    [this.start, this.before] = [{ ...this.reached }, this.made];
    this.playback.load(this.start);
  }

  /** Whether the player has gone some way along it. */
  get isFollowed(): boolean {
    return this.made !== this.before;
  }

  /** All the moves, and the tiles, after a gesture that moves any. In the midst of a playback, it goes on from there. */
  after({ cell, move, far }: Gesture): { play: string; tiles: number[] } | undefined {
    const position = new Position({ ...this.start, tiles: [...this.tiles] });
    const line = cell === undefined ? "" : position.movesFrom(cell);
    const room = position.room(move ?? "");
    const moves = !move || line.startsWith(move) ? line : move.repeat(far ? room : Math.min(room, 1));
    for (const move of moves) position.slide(move);
    return moves ? { play: this.before + this.playback.played + moves, tiles: position.tiles } : undefined;
  }
}
