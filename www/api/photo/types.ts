import type { Edges, Tiling } from "#engine";

/** RGBA, row by row, as in `ImageData`. */
export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

export interface Card {
  /** The index of its image. */
  image: number;
  /** Three, four or six, clockwise, in pixels. Side k lies between corner k and the next. */
  corners: [x: number, y: number][];
}

export interface PhotoOptions {
  /** A board of squares. Without these, the cards are counted, and may have any shape. */
  rows?: number | undefined;
  cols?: number | undefined;
  /** Where the cards are, if that is known. They are used as they are. */
  cards?: Card[] | undefined;
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface PhotoReading<Puzzle = (Edges & { kind: "edges" }) | Tiling> {
  /** Piece i is `cards[i]`. */
  puzzle: Puzzle;
  cards: Card[];
  /** The sides that a person should look at, the least sure first. */
  doubts: { piece: number; side: number }[];
}
