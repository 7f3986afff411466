/** A puzzle as it is put on paper or cut out: shuffled anew, and drawn in one ink. */

import { nothing, svg } from "lit";
import { withEngineNow } from "../../../api/engine.ts";
import type { Edges } from "../../../api/index.ts";
import { type Legend, legendOf } from "../legend.ts";
import { type Half, type Look, PIECE } from "../looks/look.ts";
import { cutOf, tabs } from "../looks/tabs.ts";
import { sideText } from "../looks/words.ts";
import { asPlaced, type EdgesDocument, type Four, type Piece } from "../model.ts";

export const BLACK = "#000000";

/** Goes under a number, so that a loose 6 is not taken for a 9. */
export const underline = (ink: string) => svg`<rect x="-45" y="78" width="90" height="12" fill=${ink} />`;

/** The same puzzle with its pieces in another order and turned, so that how it was set tells nothing. */
export function shuffledForPrint(puzzle: Edges): Edges {
  const order = withEngineNow((engine) => engine.printOrder(puzzle));
  const pieces = order.map((placed) => asPlaced(puzzle.pieces[placed.piece] as Piece, placed));
  const fixed = puzzle.fixed?.map(({ cell, piece }) => ({
    cell,
    piece: order.findIndex((placed) => placed.piece === piece),
    turns: 0 as const,
    flipped: false,
  }));
  return { ...puzzle, pieces, ...(fixed && { fixed }) };
}

/** Whether every symbol but a frame can have a shape of its own. */
export function canBeShaped(document: EdgesDocument): boolean {
  const { symbols } = legendOf({ ...document, look: "tabs" });
  const inner = symbols.filter(({ id }) => id !== document.puzzle.border);
  return inner.length <= tabs.artNames().length && inner.every(({ whole, texts }) => !whole && !texts);
}

/** Tabs and sockets; or straight sides, with their names written or with the art of their own look. */
export type Sides = "shaped" | "written" | "pictured";

export interface Workpiece {
  readonly legend: Legend;
  /** For each side of a piece: 0 if it is straight, and otherwise as `pieceOutline` takes it. */
  cuts(piece: Piece): Four<number>;
}

export function workpieceOf(document: EdgesDocument, sides: Sides, ink = BLACK): Workpiece {
  const { border } = document.puzzle;
  const own = legendOf(document);
  // The frame comes last, so that it takes no shape from another symbol.
  const symbols = [...own.symbols].sort((a, b) => Number(a.id === border) - Number(b.id === border));
  const base = sides === "shaped" ? legendOf({ ...document, look: "tabs", symbols }) : own;
  const cut = (half: Half | undefined) => (sides === "shaped" ? cutOf(half) : 0);
  // A border that pieces also show inside is a symbol like any other.
  const { rows, cols, pieces } = document.puzzle;
  const isFrame = pieces.flat().filter((label) => label === border).length === 2 * (rows + cols);
  const look: Look = {
    ...base.look,
    reach: sides === "shaped" ? tabs.reach : 0,
    ink,
    disc: sides === "pictured" && base.look.disc ? "#ffffff" : undefined,
    body(halves) {
      const outline = withEngineNow((engine) => engine.pieceOutline(...(halves.map(cut) as Four<number>)));
      return svg`<path d=${outline} fill="#ffffff" stroke=${ink} stroke-width=${PIECE / 160} />`;
    },
    side(half, side) {
      if (sides === "pictured") return base.look.side(half, side);
      return cut(half) !== 0 || (isFrame && half.id === border) ? nothing : sideText(half, side, ink);
    },
  };
  const legend = base.withLook(look);
  return { legend, cuts: (piece) => piece.map((label) => cut(legend.half(label))) as Four<number> };
}
