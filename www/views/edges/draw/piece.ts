/** One piece, drawn about the origin. Boards, trays, keys and sheets are made of these. */

import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { svgDrawing } from "../../ui/drawing.ts";
import { square } from "../model/geometry/layout.ts";
import { grown, inFrom, type Polygon, turnedBy } from "../model/geometry/polygon.ts";
import { cropDrawing, cropUrl, drawCrop, sideDrawing } from "./faces.ts";
import type { Legend } from "./legend.ts";
import { type Drawing, type Look, type Tone, writing } from "./looks/look.ts";
import { textOf } from "./looks/words.ts";
import { drawText, heightOf } from "./texts/fit.ts";

/** A piece whose sides show these labels. A blank side shows a question mark, and one with no label nothing. */
export function drawPiece(
  legend: Legend,
  polygon: Polygon,
  labels: readonly (string | undefined)[],
  tone: Tone = "front",
): SVGTemplateResult {
  const { look } = legend;
  const halves = labels.map((label) => legend.half(label));
  return svg`${look.body(polygon, halves, tone)}${polygon.sides.map((side, at) => {
    const half = halves[at];
    const crop = legend.pictured && cropUrl(legend.pictured.photo, labels[at]);
    if (crop) return drawCrop(crop, side);
    if (half) return look.side(half, side);
    return labels[at] === undefined ? nothing : writing("?", inFrom(side, 130), 160, look.ink);
  })}`;
}

/** One label on a strip of a square piece, as for a key. Set above its mate, a "+" half makes the whole picture. */
export function labelDrawing(legend: Legend, label: string): TemplateResult {
  const { photo, samples } = legend.pictured ?? {};
  const sample = samples?.find(([own]) => own === label);
  const own = photo && sample && sideDrawing(photo, sample[1], label.startsWith("+"));
  if (own) return own;
  const crop = photo && cropUrl(photo, label);
  if (crop) return cropDrawing(crop);
  const half = legend.half(label);
  if (half && legend.hasTexts) return textDrawing(textOf(half));
  const tab = half && legend.look.sticksOut?.(half);
  const isBelow = half?.sign === 1 && !tab;
  const polygon = square();
  const labels = polygon.sides.map(({ bearing }) => (half && bearing === (isBelow ? 180 : 0) ? label : undefined));
  return svgDrawing(`-260 ${tab ? -835 : isBelow ? 130 : -550} 520 420`, drawPiece(legend, polygon, labels));
}

/** A side's room is wider than a key, so the text is fitted anew. */
function textDrawing(text: string): TemplateResult {
  const room = { width: 480, height: 380, taper: 0, largest: 160 };
  const middle = svg`<g transform="translate(0 ${Math.round(heightOf(text, room) / 2)})">${drawText(text, room, "currentColor")}</g>`;
  return svgDrawing("-260 -210 520 420", middle);
}

const RING = 146;

/** The piece's number, and round it an arrow that goes as far as the piece is turned. */
export function drawNumber(look: Look, piece: number, angle = 0): SVGTemplateResult {
  const disc = look.disc
    ? svg`<circle r=${angle ? RING + 50 : 118} fill=${look.disc} stroke=${look.ink} stroke-opacity=".3" stroke-width="8" />`
    : nothing;
  // Two digits, or three, keep clear of the arrow and its head.
  const number = writing(`${piece + 1}`, [0, 0], look.disc ? 150 : 180, look.ink, angle ? 160 : look.disc ? 190 : 225);
  const drawing = svg`${disc}${number}${angle ? drawTurn(look, angle) : nothing}`;
  return look.numberScale ? svg`<g transform="scale(${look.numberScale})">${drawing}</g>` : drawing;
}

function drawTurn({ ink }: Look, angle: number): Drawing {
  const end = turnedBy([0, -RING], Math.abs(angle)).join(" ");
  return svg`<g transform="scale(${Math.sign(angle)} 1)" fill=${ink}>
    <path d="M0 ${-RING}A${RING} ${RING} 0 0 1 ${end}" fill="none" stroke=${ink} stroke-width="20" stroke-linecap="round" />
    <path d="M${RING - 40} -14h76l-46 68z" transform="rotate(${Math.abs(angle) - 90})" />
  </g>`;
}

/** A badge lies in a corner, clear of what the sides show. */
function inCorner(polygon: Polygon, corner: number, badge: SVGTemplateResult): SVGTemplateResult {
  return svg`<g transform="translate(${grown(polygon, -160)[corner]?.join(" ")})">${badge}</g>`;
}

const FACE_DOWN = svg`<circle r="112" fill="#ffd75e" stroke="#221c17" stroke-width="10" />
  ${writing("F", [2, 0], 165, "#221c17")}`;

const PADLOCK = svg`<circle r="102" fill="#fffaf0" stroke="#221c17" stroke-width="10" />
  <path d="M-30-10V-28a30 30 0 0 1 60 0V-10" fill="none" stroke="#221c17" stroke-width="16" />
  <rect x="-50" y="-12" width="100" height="70" rx="12" fill="#221c17" />`;

export const drawFaceDown = (polygon: Polygon) => inCorner(polygon, 1, FACE_DOWN);

/** For a piece that must lie as it does. */
export const drawFixed = (polygon: Polygon) => inCorner(polygon, 0, PADLOCK);
