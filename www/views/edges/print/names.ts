/** How a loose piece is known: by a number, or among texts by a letter. */

import { svg } from "lit";
import type { Legend } from "../draw/legend.ts";
import { writing } from "../draw/looks/look.ts";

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
