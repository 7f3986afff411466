/** The words in which the page speaks of an edge-matching puzzle. */

import type { Placed } from "../../../api/index.ts";
import type { PuzzleDocument } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { type Layout, layoutOf, mentionOfCell, nameOfSpot, polygonOf, type Spot } from "./geometry/layout.ts";
import { AS_ENTERED, angleOf, describeTurn } from "./geometry/polygon.ts";
import { type EdgePuzzle, printedOf } from "./spelling.ts";

export type { EdgePuzzle };

export type EdgesDocument = PuzzleDocument<EdgePuzzle>;

/** In characters, for what a symbol or a half is called. */
export const LONGEST_NAME = 64;
export const MOST_PIECES = 1024;

/** Its labels, clockwise. */
export type Piece = readonly string[];

/** The label of a side that has not been entered yet. */
export const BLANK = "";

/**
 * While pieces lie as they were entered, a spot's cell is also its piece. A printed frame is entered as one
 * more piece, in this cell, whose sides are the layout's `rim`.
 */
export const FRAME = -1;

/** What is printed along the rim, where anything is. Without a frame, the list is empty. */
export function frameOf(puzzle: EdgePuzzle): (string | undefined)[] {
  const frame = printedOf(puzzle);
  const printed = new Map(frame.map(({ cell, side, label }) => [`${cell} ${side}`, label]));
  return frame.length > 0 ? layoutOf(puzzle).rim.map(({ cell, side }) => printed.get(`${cell} ${side}`)) : [];
}

export const piecesOf = (puzzle: EdgePuzzle): readonly Piece[] => puzzle.pieces;

/** Every label that the pieces and the frame show. */
export function labelsOf(puzzle: EdgePuzzle): string[] {
  return [...piecesOf(puzzle).flat(), ...frameOf(puzzle).filter((label) => label !== undefined)];
}

export function labelAt(puzzle: EdgePuzzle, { cell, side }: Spot): string | undefined {
  return (cell === FRAME ? frameOf(puzzle) : puzzle.pieces[cell])?.[side];
}

/** Every side with its label, in the order of entry: piece by piece, clockwise, and then the frame. */
export function sidesOf(puzzle: EdgePuzzle): (Spot & { readonly label: string | undefined })[] {
  const sides = (labels: readonly (string | undefined)[], cell: number) =>
    labels.map((label, side) => ({ cell, side, label }));
  return [...piecesOf(puzzle).flatMap(sides), ...sides(frameOf(puzzle), FRAME)];
}

export const isSameSpot = (a: Spot, b: Spot | undefined) => a.cell === b?.cell && a.side === b.side;

/** The side of the frame that lies along an outer side. */
export function frameSpot(puzzle: EdgePuzzle, outer: Spot): Spot {
  return { cell: FRAME, side: layoutOf(puzzle).rim.findIndex((spot) => isSameSpot(spot, outer)) };
}

/** The first blank side, from `after` on and then from the start. */
export function nextBlank(puzzle: EdgePuzzle, after?: Spot): Spot | undefined {
  const sides = sidesOf(puzzle);
  const start = sides.findIndex((spot) => isSameSpot(spot, after)) + 1;
  return [...sides.slice(start), ...sides].find(({ label }) => label === BLANK);
}

/** Whether every side has its label. */
export function isEntered(puzzle: EdgePuzzle): boolean {
  return !labelsOf(puzzle).includes(BLANK);
}

export function isFixed({ fixed = [] }: EdgePuzzle, piece: number): boolean {
  return fixed.some((entry) => entry.piece === piece);
}

export function spareCount(puzzle: EdgePuzzle): number {
  return puzzle.pieces.length - layoutOf(puzzle).cells.length;
}

export const asEntered = (piece: number): Placed => ({ piece, ...AS_ENTERED });

/** The pieces that a board leaves over. */
export function sparesOf({ pieces }: EdgePuzzle, cells: readonly (Placed | null)[]): number[] {
  const used = new Set(cells.map((placed) => placed?.piece));
  return [...pieces.keys()].filter((piece) => !used.has(piece));
}

/** How far a piece in a cell is turned from how it was entered, after any flip. */
export function angleIn(layout: Layout, placed: Placed, cell: number): number {
  return angleOf(placed, polygonOf(layout, placed.piece), polygonOf(layout, cell));
}

/** "piece 7, face down, turned halfway round" */
export function describePlaced(layout: Layout, placed: Placed, cell: number): string {
  const { piece, flipped } = placed;
  const turn = describeTurn(angleIn(layout, placed, cell));
  return flipped ? t`piece ${piece + 1}, face down, ${turn}` : t`piece ${piece + 1}, ${turn}`;
}

/** "Piece 3, top", or "Frame at row 1, column 2, top" */
export function describeSpot(layout: Layout, spot: Spot): string {
  const outer = spot.cell === FRAME && layout.rim[spot.side];
  return outer
    ? t`Frame at ${mentionOfCell(layout, outer.cell)}, ${nameOfSpot(layout, outer)}`
    : t`Piece ${spot.cell + 1}, ${nameOfSpot(layout, spot)}`;
}
