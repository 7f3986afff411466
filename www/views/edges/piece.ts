/** One piece, drawn about the origin, 1000 units wide. Boards, trays, keys and sheets are made of these. */

import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { svgPicture } from "../ui/picture.ts";
import type { Legend } from "./legend.ts";
import { type Drawing, type Half, inFrom, type Look, type Tone, writing } from "./looks/look.ts";
import { type Four, type Piece, SIDES } from "./model.ts";

/** A piece whose sides show these labels. A blank side shows a question mark. */
export function drawPiece(legend: Legend, labels: Piece, tone: Tone = "front"): SVGTemplateResult {
  const { look } = legend;
  const halves = labels.map((label) => legend.half(label)) as Four<Half | undefined>;
  return svg`${look.body(halves, tone)}${SIDES.map((side) => {
    const half = halves[side];
    return half ? look.side(half, side) : writing("?", inFrom(side, 130), 160, look.ink);
  })}`;
}

/** One label on a strip of its piece, as for a key. Set above its mate, a "+" half makes the whole picture. */
export function labelPicture(legend: Legend, label: string): TemplateResult {
  const { look } = legend;
  const half = legend.half(label);
  const tab = half && look.sticksOut?.(half);
  const side = half?.sign === 1 && !tab ? 2 : 0;
  const halves = SIDES.map((each) => (each === side ? half : undefined)) as Four<Half | undefined>;
  const top = tab ? -835 : side === 2 ? 130 : -550;
  return svgPicture(`-260 ${top} 520 420`, [look.body(halves, "front"), half ? look.side(half, side) : nothing]);
}

const RING = 146;

/** The piece's number, and round it an arrow that goes as far as the piece is turned. */
export function drawNumber(look: Look, piece: number, turns = 0): SVGTemplateResult {
  const disc = look.disc
    ? svg`<circle r=${turns ? RING + 50 : 118} fill=${look.disc} stroke=${look.ink} stroke-opacity=".3" stroke-width="8" />`
    : nothing;
  const number = writing(`${piece + 1}`, [0, 0], look.disc ? 150 : 180, look.ink, look.disc ? 190 : 225);
  return svg`${disc}${number}${turns ? drawTurn(look, turns) : nothing}`;
}

/** Three quarters clockwise is drawn as the quarter anticlockwise that a hand would make. */
function drawTurn({ ink }: Look, turns: number): Drawing {
  const end = turns === 2 ? `0 ${RING}` : `${RING} 0`;
  return svg`<g transform="scale(${turns === 3 ? -1 : 1} 1)" fill=${ink}>
    <path d="M0 ${-RING}A${RING} ${RING} 0 0 1 ${end}" fill="none" stroke=${ink} stroke-width="20" stroke-linecap="round" />
    <path d="M${RING - 40} -14h76l-46 68z" transform="rotate(${turns === 2 ? 90 : 0})" />
  </g>`;
}

/** The F of a piece that is face down. */
export const FACE_DOWN = svg`<circle cx="335" cy="-335" r="112" fill="#ffd75e" stroke="#221c17" stroke-width="10" />
  ${writing("F", [337, -335], 165, "#221c17")}`;

/** The padlock of a piece that must lie as it does. */
export const FIXED = svg`<g transform="translate(-345 -345)">
  <circle r="102" fill="#fffaf0" stroke="#221c17" stroke-width="10" />
  <path d="M-30-10V-28a30 30 0 0 1 60 0V-10" fill="none" stroke="#221c17" stroke-width="16" />
  <rect x="-50" y="-12" width="100" height="70" rx="12" fill="#221c17" />
</g>`;
