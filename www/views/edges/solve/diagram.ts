/** A solution as plain text: a box for each cell with its labels, its piece and its turn, and then a key. */

import type { Placed } from "../../../api/index.ts";
import { shownTitle } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { listOf, sentences } from "../../ui/wording.ts";
import { legendOf } from "../draw/legend.ts";
import { charactersOf, isWide } from "../model/characters.ts";
import { type Cell, layoutOf } from "../model/geometry/layout.ts";
import { asPlaced } from "../model/geometry/polygon.ts";
import { angleIn, type EdgesDocument, piecesOf, sparesOf } from "../model/puzzle.ts";

/** Each label stands where its side's name says. */
const ABOVE = ["upper left", "top", "upper right"];
const BELOW = ["lower left", "bottom", "lower right"];

export function diagram(document: EdgesDocument, cells: readonly Placed[]): string {
  const pieces = piecesOf(document.puzzle);
  const layout = layoutOf(document.puzzle);
  const labelWidth = Math.max(...pieces.flat().map(widthOf));
  const middleWidth = `#${pieces.length}F`.length + 2;
  const width = 2 * labelWidth + middleWidth + 2;
  const indent = indenter(layout.cells, width + 1);
  const boxes = layout.cells.map((cell, at) => {
    const placed = cells[at] as Placed;
    const labels = asPlaced(pieces[placed.piece] ?? [], placed);
    const on = (name: string) => labels[cell.polygon.sides.findIndex((side) => side.name === name)] ?? "";
    const line = (names: string[]) => names.map(on).filter(Boolean).join("   ");
    const middle = centre(`#${placed.piece + 1}${placed.flipped ? "F" : ""}`, middleWidth);
    const angle = (angleIn(layout, placed, at) + 360) % 360;
    const across = centre(on("left"), labelWidth) + middle + centre(on("right"), labelWidth);
    const lines = [line(ABOVE), across, angle ? `${angle}°` : "", line(BELOW)];
    return { row: cell.row, start: indent(cell), lines: lines.map((text) => centre(text, width)) };
  });

  /** Boxes that touch share the character between them. */
  const join = (parts: (readonly [start: number, inside: string])[], edge: string) =>
    parts.reduce((line, [start, inside]) => {
      const spare = start - widthOf(line);
      return `${spare < 0 ? line.slice(0, spare) : line + " ".repeat(spare)}${edge}${inside}${edge}`;
    }, "");
  const ruleOver = (row: number) => {
    const starts = boxes.filter((box) => box.row === row || box.row === row - 1).map(({ start }) => start);
    const parts = starts.sort((a, b) => a - b).map((start) => [start, "-".repeat(width)] as const);
    return join(parts, "+");
  };
  const rows = [...new Set(boxes.map(({ row }) => row))];
  const board = rows.flatMap((row) => {
    const inRow = boxes.filter((box) => box.row === row);
    const parts = (line: number) => inRow.map(({ start, lines }) => [start, lines[line] ?? ""] as const);
    return [ruleOver(row), ...[0, 1, 2, 3].map((line) => join(parts(line), "|"))];
  });
  return [shownTitle(document), ...board, ruleOver((rows.at(-1) ?? 0) + 1), ...key(document, cells), ""].join("\n");
}

/** Where each cell's box starts, if neighbours in a row are `pitch` characters apart. */
function indenter(cells: readonly Cell[], pitch: number): (cell: Cell) => number {
  const strides = cells.flatMap(({ row, col, across }) =>
    across.flatMap((met) => (met && cells[met.cell]?.row === row ? Math.abs((cells[met.cell]?.col ?? 0) - col) : [])),
  );
  const left = Math.min(...cells.map(({ col }) => col));
  return ({ col }) => Math.floor(((col - left) * pitch) / (strides[0] ?? 1));
}

function key(document: EdgesDocument, cells: readonly Placed[]): string[] {
  const legend = legendOf(document);
  const used = new Set(piecesOf(document.puzzle).flat());
  const named = legend.labels.filter((label) => used.has(label) && legend.name(label) !== label);
  const flipped = cells.some(({ flipped }) => flipped) ? t`F: first turn it face down, left to right.` : "";
  const spares = sparesOf(document.puzzle, cells).map((piece) => `#${piece + 1}`);
  return [
    sentences(t`#: the piece, with its turn clockwise.`, flipped),
    spares.length > 0 ? t`Left over: ${listOf(spares)}.` : "",
    named.map((label) => `${label} ${legend.name(label)}`).join(", "),
  ].filter((line) => line);
}

/** In the columns of a fixed-width font. */
function widthOf(text: string): number {
  return charactersOf(text).reduce((width, character) => width + (isWide(character) ? 2 : 1), 0);
}

function centre(text: string, width: number): string {
  const spare = width - widthOf(text);
  return " ".repeat(Math.floor(spare / 2)) + text + " ".repeat(Math.ceil(spare / 2));
}
