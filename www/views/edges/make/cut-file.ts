/** An SVG for laser and craft cutters. One unit is one millimetre. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { withEngineNow } from "../../../api/engine.ts";
import { PIECE, writing } from "../looks/look.ts";
import { type EdgesDocument, SIDES } from "../model.ts";
import { shuffledForPrint, underline, workpieceOf } from "./workpiece.ts";

const CUT = "#ff0000";
const ENGRAVE = "#0000ff";
/** Between pieces, and round them all. */
const GAP = 3;

export interface Cutting {
  /** A piece's width without its tabs, in millimetres. */
  readonly size: number;
  /** The width that the cutter burns away, in millimetres. */
  readonly kerf: number;
  readonly shaped: boolean;
  /** Engraves the numbers that the printed answer goes by. */
  readonly numbered: boolean;
}

/** Throws if the puzzle is faulty, or the kerf too wide for the size. */
export function cutFile(document: EdgesDocument, { size, kerf, shaped, numbered }: Cutting): TemplateResult {
  const { rows, cols, pieces } = shuffledForPrint(document.puzzle);
  const { legend, cuts } = workpieceOf(document, shaped ? "shaped" : "written", ENGRAVE);
  const scale = size / PIECE;
  const pitch = (PIECE + 2 * legend.look.reach) * scale + kerf + GAP;
  const [width, height] = [cols, rows].map((count) => Math.ceil(count * pitch + GAP));
  const centre = (piece: number) => [piece % cols, Math.floor(piece / cols)].map((at) => (at + 0.5) * pitch + GAP / 2);
  const outlines = pieces.map((labels, piece) => {
    const points = withEngineNow((engine) => engine.cutterPath(...cuts(labels), kerf / scale));
    const origin = centre(piece);
    return svg`<path d="M${Array.from(points, (at, index) => +(at * scale + (origin[index % 2] ?? 0)).toFixed(3)).join(" ")}Z" />`;
  });
  const engravings = pieces.map((labels, piece) => {
    const halves = labels.map((label) => legend.half(label));
    return svg`<g transform="translate(${centre(piece)
      .map((at) => at.toFixed(3))
      .join(" ")}) scale(${scale})">
      ${SIDES.map((side) => (halves[side] ? legend.look.side(halves[side], side) : nothing))}
      ${numbered ? [writing(`${piece + 1}`, [0, 0], 130, ENGRAVE), underline(ENGRAVE)] : nothing}
    </g>`;
  });
  // Engraving comes first: a piece that has been cut out may shift.
  return html`<svg viewBox="0 0 ${width} ${height}" width="${width}mm" height="${height}mm">
    <g id="engrave" font-family="sans-serif" font-weight="600" text-anchor="middle">${engravings}</g>
    <g id="cut" fill="none" stroke=${CUT} stroke-width="0.1">${outlines}</g>
  </svg>`;
}
