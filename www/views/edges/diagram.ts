import type { Placed } from "../../api/index.ts";
import { charactersOf, isWide } from "./characters.ts";
import { legendOf } from "./legend.ts";
import { asPlaced, type EdgesDocument } from "./model.ts";

const TURNS = ["", "90°", "180°", "270°"];

/** A solution as plain text: a box for each cell with its labels, its piece and its turn, and then a key. */
export function diagram(document: EdgesDocument, cells: readonly Placed[]): string {
  const { rows, cols, pieces } = document.puzzle;
  const labelWidth = Math.max(...pieces.flat().map(widthOf));
  const middleWidth = `#${pieces.length}F`.length + 2;
  const width = 2 * labelWidth + middleWidth + 2;
  const boxes = cells.map((placed) => {
    const [top, right, bottom, left] = asPlaced(pieces[placed.piece] ?? ["", "", "", ""], placed);
    const middle = centre(`#${placed.piece + 1}${placed.flipped ? "F" : ""}`, middleWidth);
    const across = centre(left, labelWidth) + middle + centre(right, labelWidth);
    return [top, across, TURNS[placed.turns] ?? "", bottom].map((line) => centre(line, width));
  });
  const rule = `${`+${"-".repeat(width)}`.repeat(cols)}+`;
  const board = Array.from({ length: rows }, (_, row) => {
    const inRow = boxes.slice(row * cols, (row + 1) * cols);
    return [rule, ...[0, 1, 2, 3].map((line) => `|${inRow.map((box) => box[line]).join("|")}|`)];
  });
  return [document.title, ...board.flat(), rule, ...key(document, cells), ""].join("\n");
}

function key(document: EdgesDocument, cells: readonly Placed[]): string[] {
  const legend = legendOf(document);
  const used = new Set(document.puzzle.pieces.flat());
  const named = legend.labels.filter((label) => used.has(label) && legend.name(label) !== label);
  const flipped = cells.some(({ flipped }) => flipped) ? " F: first turn it face down, left to right." : "";
  return [
    `#: the piece, with its turn clockwise.${flipped}`,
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
