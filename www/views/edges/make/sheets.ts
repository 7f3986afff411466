/** The pages of a printed puzzle. Each is an `<svg>` in millimetres. */

import { nothing, svg, type TemplateResult } from "lit";
import type { Edges, Placed } from "../../../api/index.ts";
import { svgPicture } from "../../ui/picture.ts";
import { describeCell } from "../../ui/wording.ts";
import type { Legend } from "../legend.ts";
import { PIECE, writing } from "../looks/look.ts";
import { asPlaced, type Piece } from "../model.ts";
import { drawNumber, drawPiece, FACE_DOWN, FIXED } from "../piece.ts";
import { BLACK, underline } from "./workpiece.ts";

export const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] } as const;
export type Paper = keyof typeof PAPERS;

const MARGIN = 12;
const HEAD = 20;
const FOOT = 8;
const GAP = 2;
const RULER = 50;

export interface Print {
  readonly title: string;
  /** Already shuffled. */
  readonly puzzle: Edges;
  readonly legend: Legend;
  readonly paper: Paper;
  /** A piece's width without its tabs, in millimetres. */
  readonly size: number;
}

function roomOn(paper: Paper): [width: number, height: number] {
  const [width, height] = PAPERS[paper];
  return [width - 2 * MARGIN, height - 2 * MARGIN - HEAD - FOOT];
}

const withTabs = ({ look }: Legend) => 1 + (2 * look.reach) / PIECE;

/** The widest piece that fits on a page. */
export function largestSize(paper: Paper, legend: Legend): number {
  return Math.floor((roomOn(paper)[0] - GAP) / withTabs(legend));
}

function sheet({ paper }: Print, heading: string, line: string, content: unknown): TemplateResult {
  const [width, height] = PAPERS[paper];
  const text = (text: string, y: number, size: number) =>
    svg`<g transform="scale(.01)">${writing(text, [50 * width, 100 * y], 100 * size, BLACK, 100 * (width - 2 * MARGIN))}</g>`;
  const page = svg`<rect width=${width} height=${height} fill="#ffffff" />
    ${text(heading, MARGIN + 4, 7)}<g font-weight="400">${text(line, MARGIN + 12.5, 3.6)}</g>${content}
    <path d="M${MARGIN} ${height - MARGIN - 2}v2h${RULER}v-2" fill="none" stroke=${BLACK} stroke-width=".25" />
    <text x=${MARGIN + RULER + 2} y=${height - MARGIN} font-size="3" font-weight="400" text-anchor="start">${RULER} mm, if printed at 100%</text>`;
  return svgPicture(`0 0 ${width} ${height}`, page, [`${width}mm`, `${height}mm`]);
}

function describeRules({ rows, cols, rotate = true, flip, border, fixed = [] }: Edges, legend: Legend): string {
  const [first] = fixed;
  return [
    `Cut out the pieces and lay them ${rows} by ${cols}, so that every seam fits.`,
    rotate ? "" : "Keep the numbers upright.",
    flip ? "They may lie face down." : "",
    border ? `The rim shows “${legend.name(border)}”.` : "",
    first && fixed.length === 1
      ? `Piece ${first.piece + 1} lies upright in ${describeCell(first.cell, cols).toLowerCase()}.`
      : "",
  ].join(" ");
}

/** A fixed piece says where it lies. */
function drawAt(print: Print, placed: Placed, [x, y]: [number, number], size: number) {
  const { legend, puzzle } = print;
  const fixed = puzzle.fixed?.find(({ piece }) => piece === placed.piece);
  return svg`<g transform="translate(${x} ${y}) scale(${size / PIECE})">
    ${drawPiece(legend, asPlaced(puzzle.pieces[placed.piece] as Piece, placed))}${drawNumber(legend.look, placed.piece, placed.turns)}${underline(BLACK)}
    ${placed.flipped ? FACE_DOWN : nothing}${fixed ? [FIXED, writing(describeCell(fixed.cell, puzzle.cols), [0, 160], 50, BLACK)] : nothing}
  </g>`;
}

export function pieceSheets(print: Print): TemplateResult[] {
  const { puzzle, legend, paper, size, title } = print;
  const pitch = size * withTabs(legend) + GAP;
  const [across = 1, down = 1] = roomOn(paper).map((room) => Math.max(1, Math.floor(room / pitch)));
  const left = (PAPERS[paper][0] - (across - 1) * pitch) / 2;
  const pages = Math.ceil(puzzle.pieces.length / (across * down));
  return Array.from({ length: pages }, (_, page) => {
    const pieces = [...puzzle.pieces.keys()].slice(page * across * down, (page + 1) * across * down);
    const drawn = pieces.map((piece, at) => {
      const centre: [number, number] = [
        left + (at % across) * pitch,
        MARGIN + HEAD + (Math.floor(at / across) + 0.5) * pitch,
      ];
      return drawAt(print, { piece, turns: 0, flipped: false }, centre, size);
    });
    return sheet(print, pages > 1 ? `${title} (${page + 1} of ${pages})` : title, describeRules(puzzle, legend), drawn);
  });
}

export function answerSheet(print: Print, cells: readonly Placed[]): TemplateResult {
  const { rows, cols } = print.puzzle;
  const [[width, height], tabs] = [roomOn(print.paper), withTabs(print.legend) - 1];
  const size = Math.min(print.size, width / (cols + tabs), height / (rows + tabs));
  const [left, top] = [(PAPERS[print.paper][0] - (cols - 1) * size) / 2, MARGIN + HEAD + (size * (1 + tabs)) / 2];
  const drawn = cells.map((placed, cell) =>
    drawAt(print, placed, [left + (cell % cols) * size, top + Math.floor(cell / cols) * size], size),
  );
  return sheet(
    print,
    `${print.title}: the answer`,
    "A curved arrow shows how far to turn a piece from where its number is upright.",
    drawn,
  );
}
