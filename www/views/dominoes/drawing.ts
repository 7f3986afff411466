/** Dominoes as pictures. A cell is 100 units wide. */

import { nothing, svg, type TemplateResult } from "lit";
import type { Dominoes, DominoesSolution, Placement } from "../../api/index.ts";
import { svgDrawing } from "../ui/drawing.ts";
import { type Domino, type DominoesDocument, tallyOf } from "./model.ts";

export const CELL = 100;
const INK = "#26211d";

/** For each number, which of the nine places of an end have a pip, counted row by row. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

export function centreOf(cell: number, size: number): [x: number, y: number] {
  return [((cell % size) + 0.5) * CELL, (Math.floor(cell / size) + 0.5) * CELL];
}

/** An end that lies across has its pips turned with it. Beyond nine, a number reads better than pips. */
function drawEnd(pips: number, [x, y]: [number, number], isAcross: boolean) {
  const places = PIPS[pips];
  if (places === undefined) return svg`<text x=${x} y=${y + 17} font-size="48" fill=${INK}>${pips}</text>`;
  const dots = Array.from(places, (place) => {
    const [across, down] = [(Number(place) % 3) - 1, Math.floor(Number(place) / 3) - 1];
    return `M${x + 24 * (isAcross ? -down : across)} ${y + 24 * (isAcross ? across : down)}h0`;
  });
  return svg`<path d=${dots.join("")} stroke=${INK} stroke-width="17" stroke-linecap="round" />`;
}

function drawDomino([first, second]: Domino, [from, to]: readonly [number, number], size: number) {
  const [one, other] = [centreOf(from, size), centreOf(to, size)];
  const isAcross = one[1] === other[1];
  const [x, y] = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
  return svg`<g transform="translate(${x} ${y}) rotate(${isAcross ? 0 : 90})">
      <rect x="-94" y="-43" width="192" height="92" rx="13" fill="#b7a98d" transform="translate(${isAcross ? "-2 0" : "1 -3"})" />
      <rect x="-96" y="-46" width="192" height="92" rx="13" fill="#fffcf2" stroke="#8d7f69" stroke-width="2" />
      <path d="M0-34V34" stroke="#6d6150" stroke-width="3" />
      <circle r="5" fill="#b8923a" />
    </g>
    ${drawEnd(first, one, isAcross)}${drawEnd(second, other, isAcross)}`;
}

export function drawHollow(cell: number, size: number) {
  const [x, y] = centreOf(cell, size);
  return svg`<rect x=${x - 45} y=${y - 45} width="90" height="90" rx="10" fill="#80746133" stroke="#807461" stroke-opacity=".6" stroke-width="2" stroke-dasharray="7 7" />`;
}

export function drawPlacements({ size, dominoes }: Dominoes, placements: readonly Placement[]) {
  return placements.map(({ domino, cells }) =>
    dominoes[domino] ? drawDomino(dominoes[domino], cells, size) : nothing,
  );
}

export function dominoDrawing(domino: Domino): TemplateResult {
  return svgDrawing(`0 0 ${2 * CELL} ${CELL}`, drawDomino(domino, [0, 1], 2));
}

/** The figure, laid with the dominoes as they come, or as a solution has them. */
export function portrait({ puzzle }: DominoesDocument, solution?: DominoesSolution): TemplateResult {
  const { cells } = tallyOf(puzzle, []);
  const inTurn = (_: unknown, domino: number): Placement => ({
    domino,
    cells: cells.slice(2 * domino, 2 * domino + 2) as [number, number],
  });
  const placements = solution?.placements ?? puzzle.dominoes.slice(0, cells.length / 2).map(inTurn);
  const hollows = cells.slice(2 * placements.length).map((cell) => drawHollow(cell, puzzle.size));
  const side = puzzle.size * CELL;
  return svgDrawing(`0 0 ${side} ${side}`, [hollows, drawPlacements(puzzle, placements)]);
}
