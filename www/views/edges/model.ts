/** The words in which the page speaks of an edge-matching puzzle. */

import type { Edges, Placed } from "../../api/index.ts";
import type { PuzzleDocument } from "../../document/document.ts";

export type EdgesDocument = PuzzleDocument<Edges>;

/** For a board's rows, and for its columns. */
export const BOARD_SIZES = { min: 1, max: 32 };
/** In characters, for what a symbol or a half is called. */
export const LONGEST_NAME = 64;

export const SIDE_NAMES = ["top", "right", "bottom", "left"] as const;
export const SIDES = [0, 1, 2, 3] as const;
export type Side = (typeof SIDES)[number];

export type Four<T> = [top: T, right: T, bottom: T, left: T];
export type Piece = Four<string>;

/** The label of a side that has not been entered yet. */
export const BLANK = "";

/** One side of the piece in one cell. While pieces lie as they were entered, cell and piece agree. */
export interface Spot {
  readonly cell: number;
  readonly side: Side;
}

/** Sides are counted clockwise, and then on to the next cell. */
export const indexOfSpot = ({ cell, side }: Spot): number => 4 * cell + side;
export const spotOfIndex = (index: number): Spot => ({ cell: Math.floor(index / 4), side: (index % 4) as Side });

/** What faces up, right, down and left once a piece lies so. */
export function asPlaced<T>([top, right, bottom, left]: Four<T>, { turns, flipped }: Omit<Placed, "piece">): Four<T> {
  const sides: Four<T> = flipped ? [top, left, bottom, right] : [top, right, bottom, left];
  sides.unshift(...sides.splice(4 - turns));
  return sides;
}

/** Every piece in its own cell, as it was entered. */
export function asEntered({ pieces }: Edges): Placed[] {
  return pieces.map((_, piece) => ({ piece, turns: 0, flipped: false }));
}

export const TURNS = [
  "not turned",
  "turned a quarter clockwise",
  "turned halfway round",
  "turned a quarter anticlockwise",
];

/** "piece 7, face down, turned halfway round" */
export function describePlaced({ piece, turns, flipped }: Placed): string {
  return `piece ${piece + 1}, ${flipped ? "face down, " : ""}${TURNS[turns]}`;
}

export function blankSides({ pieces }: Edges): Spot[] {
  return pieces.flatMap((piece, cell) => SIDES.filter((side) => piece[side] === BLANK).map((side) => ({ cell, side })));
}

export function isFixed({ fixed = [] }: Edges, piece: number): boolean {
  return fixed.some((entry) => entry.piece === piece);
}

/** Whether every side has its label. */
export function isEntered({ pieces }: Edges): boolean {
  return pieces.every((piece) => !piece.includes(BLANK));
}
