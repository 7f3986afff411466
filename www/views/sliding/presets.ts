import type { Sliding } from "../../api/index.ts";
import { newDocument } from "../../document/document.ts";
import { msg } from "../../language/index.ts";
import { mendingSwap, ordered, reversed, type SlidingDocument, withSwapped } from "./model.ts";

export const BACKSLIDE = "backslide";
const LISTED = 10;

const found: Sliding[] = [];

/** The first boards that meet the terms of Enigma 1444, by rows + columns and then by rows. */
export function reversibleBoards(): Sliding[] {
  for (let around = 6; found.length < LISTED; around++) {
    for (let rows = 3; rows <= around / 2; rows++) {
      const cells = rows * (around - rows);
      const sum = (cells * (cells - 1)) / 2;
      const board: Sliding = {
        kind: "sliding",
        rows,
        cols: around - rows,
        tiles: ordered(cells),
        goal: reversed(cells),
      };
      if (sum % 2 !== 0 && sum % 3 !== 0 && !mendingSwap(board)) found.push(board);
    }
  }
  return found.slice(0, LISTED);
}

export function backslide(index = 0): SlidingDocument {
  const credit = msg`Enigma 1444, New Scientist 2605 (2007); solved by Jim Randell on Enigmatic Code (2013).`;
  return newDocument({
    title: msg`Backslide`,
    credit,
    preset: BACKSLIDE,
    puzzle: reversibleBoards()[index] as Sliding,
  });
}

function square(title: string, credit: string, tiles: number[]): SlidingDocument {
  const side = Math.sqrt(tiles.length);
  return newDocument({ title, credit, puzzle: { kind: "sliding", rows: side, cols: side, tiles } });
}

const IN_ORDER = msg`Slide the tiles into order, with the gap last.`;

export const presets: Record<string, () => SlidingDocument> = {
  "8-puzzle": () => square(msg`8-puzzle`, IN_ORDER, [7, 2, 4, 5, 0, 6, 8, 3, 1]),
  "15-puzzle": () => square(msg`15-puzzle`, IN_ORDER, [5, 1, 12, 7, 9, 14, 3, 4, 2, 0, 15, 8, 13, 6, 10, 11]),
  "14-15-puzzle": () =>
    square(msg`The 14-15 swap`, msg`The craze of 1880: put 14 and 15 in order.`, withSwapped(ordered(16), [14, 15])),
  [BACKSLIDE]: () => backslide(),
};
