/** Tiles as a picture. A cell is 100 units wide. */

import { nothing, svg, type TemplateResult } from "lit";
import type { SlidingSolution } from "../../api/index.ts";
import { svgDrawing } from "../ui/drawing.ts";
import { GAP, goalOf, type SlidingDocument } from "./model.ts";

export const CELL = 100;
export const RIM = 14;
export const TRAY = "#3d2f25";
export const INK = "#241b14";

export interface Arrangement {
  readonly rows: number;
  readonly cols: number;
  readonly tiles: readonly number[];
  readonly goal: readonly number[];
}

/** By tile. They run like a rainbow over the rows of the goal, so that what is sorted can be seen from afar. */
export function coloursOf({ rows, cols, goal }: Arrangement): string[] {
  const colours: string[] = [];
  goal.forEach((tile, cell) => {
    const [down, across] = [Math.floor(cell / cols) / (rows - 1), (cell % cols) / (cols - 1)];
    colours[tile] =
      `hsl(${Math.round(12 + 195 * down)} ${Math.round(82 - 30 * down)}% ${Math.round(71 + 13 * across)}%)`;
  });
  return colours;
}

export function fontSizeOf({ tiles }: Arrangement): number {
  return [52, 48, 40, 33][String(tiles.length - 1).length - 1] ?? 33;
}

export function cornerOf(cell: number, cols: number): [x: number, y: number] {
  return [(cell % cols) * CELL, Math.floor(cell / cols) * CELL];
}

export function viewBoxOf({ rows, cols }: Arrangement): string {
  return `${-RIM} ${-RIM} ${cols * CELL + 2 * RIM} ${rows * CELL + 2 * RIM}`;
}

export function drawTray({ rows, cols }: Arrangement) {
  return svg`<rect x=${-RIM} y=${-RIM} width=${cols * CELL + 2 * RIM} height=${rows * CELL + 2 * RIM} rx="22" fill=${TRAY} />`;
}

export function drawTile(tile: number, colour: string | undefined, fontSize: number) {
  return svg`<rect x="3" y="3" width="94" height="94" rx="11" fill=${colour ?? nothing} />
    <path d="M3 81v5a11 11 0 0 0 11 11h72a11 11 0 0 0 11-11v-5a11 11 0 0 1-11 11H14A11 11 0 0 1 3 81" opacity=".22" />
    <text x="50" y=${48 + fontSize * 0.35} font-size=${fontSize} fill=${INK}>${tile}</text>`;
}

/** The tiles as they are set, or as a solution leaves them. */
export function portrait({ puzzle }: SlidingDocument, solution?: SlidingSolution): TemplateResult {
  const board = { ...puzzle, goal: goalOf(puzzle) };
  const [colours, fontSize] = [coloursOf(board), fontSizeOf(board)];
  const draw = (tile: number, cell: number) =>
    svg`<g transform="translate(${cornerOf(cell, board.cols).join(" ")})">${drawTile(tile, colours[tile], fontSize)}</g>`;
  const tiles = (solution ? board.goal : board.tiles).map((tile, cell) => (tile === GAP ? nothing : draw(tile, cell)));
  return svgDrawing(viewBoxOf(board), [drawTray(board), tiles]);
}
