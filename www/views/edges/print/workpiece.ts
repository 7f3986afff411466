/** A puzzle as it is put on paper or cut out: in one ink, with sides that are shaped or straight. */

import { nothing, svg } from "lit";
import { type Legend, legendOf } from "../draw/legend.ts";
import type { Half, Look } from "../draw/looks/look.ts";
import { cutOf, outlineOf, tabs } from "../draw/looks/tabs.ts";
import { sideText } from "../draw/looks/words.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { type EdgesDocument, piecesOf } from "../model/puzzle.ts";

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
