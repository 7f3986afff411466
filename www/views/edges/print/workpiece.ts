/** A puzzle as it is put on paper or cut out: shuffled, marked, sized, in one ink, with sides shaped or straight. */

import { nothing, svg } from "lit";
import { withEngineNow } from "../../../api/engine.ts";
import type { Placed } from "../../../api/index.ts";
import { type Legend, legendOf } from "../draw/legend.ts";
import { type Half, type Look, writing } from "../draw/looks/look.ts";
import { cutOf, outlineOf, tabs } from "../draw/looks/tabs.ts";
import { sideText } from "../draw/looks/words.ts";
import { withPieces } from "../model/editing.ts";
import { layoutOf, polygonOf, square } from "../model/geometry/layout.ts";
import { asPlaced, type Polygon, widthOf } from "../model/geometry/polygon.ts";
import { asEntered, type EdgePuzzle, type EdgesDocument, type Piece, piecesOf } from "../model/puzzle.ts";
import { shownPieces } from "../model/wordings.ts";

export const BLACK = "#000000";

/** Whether every symbol but a plain border can have a shape of its own. */
export function canBeShaped(document: EdgesDocument): boolean {
  if (document.list) return false;
  const { symbols } = legendOf({ ...document, look: "tabs" });
  const inner = symbols.filter(({ id }) => id !== document.puzzle.border);
  return inner.length <= tabs.artNames().length && inner.every(({ whole, texts }) => !whole && !texts);
}

/** Tabs and sockets; or straight sides, with their names written or with the art of their own look. */
export type Sides = "shaped" | "written" | "pictured";

export interface Workpiece {
  readonly legend: Legend;
  /** 0 if a side with this label is straight, and otherwise as `pieceOutline` takes it. */
  cut(label: string | undefined): number;
}

export function workpieceOf(document: EdgesDocument, sides: Sides, ink = BLACK): Workpiece {
  const { puzzle } = document;
  const { border } = puzzle;
  const own = legendOf(document);
  // The border comes last, so that it takes no shape from another symbol.
  const symbols = [...own.symbols].sort((a, b) => Number(a.id === border) - Number(b.id === border));
  const base = sides === "shaped" ? legendOf({ ...document, look: "tabs", symbols }) : own;
  const cut = (half: Half | undefined) => (sides === "shaped" ? cutOf(half) : 0);
  // A border that pieces also show inside is a symbol like any other.
  const bordered = piecesOf(puzzle).flatMap((piece) => piece.filter((label) => label === border));
  const isPlain = bordered.length === layoutOf(puzzle).rim.length;
  const look: Look = {
    ...base.look,
    reach: sides === "shaped" ? tabs.reach : 0,
    ink,
    disc: sides === "pictured" && base.look.disc ? "#ffffff" : undefined,
    body: (polygon, halves) =>
      svg`<path d=${outlineOf(polygon, halves.map(cut))} fill="#ffffff" stroke=${ink} stroke-width="6.25" />`,
    side(half, side) {
      if (sides === "pictured") return base.look.side(half, side);
      return cut(half) !== 0 || (isPlain && half.id === border) ? nothing : sideText(half, side, ink);
    },
  };
  const legend = base.withLook(look);
  return { legend, cut: (label) => cut(legend.half(label)) };
}

/** It is the same for paper and for a cutter, so that one answer suits both. */
export interface Shuffled {
  readonly puzzle: EdgePuzzle;
  /** Its pieces as they are drawn. */
  readonly shown: readonly Piece[];
  /** Which piece of the document each is, and how it has been turned. */
  readonly order: readonly Placed[];
}

/** The same puzzle with its pieces in another order and turned, so that how it was set tells nothing. */
export function shuffledForPrint(document: EdgesDocument): Shuffled {
  const { puzzle } = document;
  const order = withEngineNow((engine) => engine.printOrder(puzzle));
  const dealt = (pieces: readonly Piece[]) => order.map((placed) => asPlaced(pieces[placed.piece] ?? [], placed));
  const fixed = puzzle.fixed?.map(({ cell, piece }) => ({
    cell,
    ...asEntered(order.findIndex((placed) => placed.piece === piece)),
  }));
  return {
    puzzle: { ...withPieces(puzzle, dealt(puzzle.pieces)), ...(fixed && { fixed }) },
    shown: dealt(shownPieces(document)),
    order,
  };
}

/** How a printed or cut piece lies when its number is upright: as its cell does, if it is fixed. */
export function uprightOf(puzzle: EdgePuzzle, piece: number): Polygon {
  return polygonOf(layoutOf(puzzle), puzzle.fixed?.find((entry) => entry.piece === piece)?.cell ?? -1);
}

/** How many times wider than a square the puzzle's pieces are, where their tabs and their art are as large. */
export function bulkOf(puzzle: EdgePuzzle): number {
  return widthOf(layoutOf(puzzle).piece) / widthOf(square());
}

/** The least size of text is 7 pt at this many millimetres to a unit. */
const TEXT_SCALE = 0.05;

/** The width to offer in place of a square's. It is between the same width and the same size of art. */
export function usualWidth(puzzle: EdgePuzzle, ofSquare: number, hasTexts = false): number {
  const forTexts = hasTexts ? widthOf(layoutOf(puzzle).piece) * TEXT_SCALE : 0;
  return Math.round(Math.max(forTexts, ofSquare * Math.sqrt(bulkOf(puzzle))));
}

/** Goes under a number, so that a loose 6 is not taken for a 9. */
export const underline = (ink: string) => svg`<rect x="-45" y="78" width="90" height="12" fill=${ink} />`;

/** Neither I nor O, which pass for numbers. */
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

const letterOf = (piece: number): string =>
  (piece < LETTERS.length ? "" : letterOf(Math.floor(piece / LETTERS.length) - 1)) +
  LETTERS.charAt(piece % LETTERS.length);

export const nameOfPiece = (legend: Legend, piece: number) => (legend.hasTexts ? letterOf(piece) : `${piece + 1}`);

/** In a ring, so that it is no part of a formula. The number of its version follows it, to sort mixed sets by. */
export function drawLetter(piece: number, ink: string, version?: number, radius = 52) {
  const letter = writing(`${letterOf(piece)}${version ?? ""}`, [0, 0], 1.2 * radius, ink, 1.6 * radius);
  return svg`<circle r=${radius} fill="none" stroke=${ink} stroke-width="3" /><g font-weight="400">${letter}</g>`;
}
