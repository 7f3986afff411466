/** An SVG for laser and craft cutters. One unit is one millimetre. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { withEngineNow } from "../../../api/engine.ts";
import { writing } from "../draw/looks/look.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { AS_ENTERED, angleOf, flatCorners, inFrom, widthOf } from "../model/geometry/polygon.ts";
import { type Place, spreadOut, stripsOf } from "../model/geometry/spread.ts";
import { type EdgesDocument, frameOf } from "../model/puzzle.ts";
import { drawLetter, shuffledForPrint, underline, uprightOf, workpieceOf } from "./workpiece.ts";

const CUT = "#ff0000";
const ENGRAVE = "#0000ff";
/** Some drivers engrave any line that is wider. */
const HAIRLINE = 0.025;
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

export interface CutFile {
  readonly drawing: TemplateResult;
  /** Of the sheet that it needs, in millimetres. */
  readonly width: number;
  readonly height: number;
}

/** Throws if the puzzle is faulty, or the kerf too wide for the size. */
export function cutFile(document: EdgesDocument, { size, kerf, shaped, numbered }: Cutting): CutFile {
  const { puzzle, shown: pieces } = shuffledForPrint(document);
  const { legend, cut } = workpieceOf(document, shaped ? "shaped" : "written", ENGRAVE);
  const [layout, frame] = [layoutOf(puzzle), frameOf(puzzle)];
  const scale = size / widthOf(layout.piece);
  const { reach } = legend.look;
  const strips = frame.length > 0 ? stripsOf(layout) : [];
  const loose = pieces.slice(layout.cells.length).map(() => layout.piece);
  const spread = spreadOut({ cells: layout.cells, strips, loose }, 2 * reach + (kerf + GAP) / scale);
  const [width = 0, height = 0] = [spread.width, spread.height].map((length) => Math.ceil(length * scale + 2 * GAP));
  const origin = ({ x, y }: Place) => [x, y].map((at) => +(at * scale + GAP).toFixed(3));

  const parts = [
    ...spread.places.map((place, piece) => {
      const angle = angleOf(AS_ENTERED, uprightOf(puzzle, piece), place.polygon);
      const mark = legend.hasTexts
        ? drawLetter(piece, ENGRAVE)
        : [writing(`${piece + 1}`, [0, 0], 130, ENGRAVE), underline(ENGRAVE)];
      const number = svg`<g transform="rotate(${angle})">${mark}</g>`;
      return { place, labels: pieces[piece] ?? [], number };
    }),
    // The strips of a frame are numbered clockwise, beside what they show, so that they can be put together again.
    ...spread.strips.map((place, side) => {
      const [at = [0, 0] as const] = place.polygon.sides.map((side) => inFrom(side, 60, side.length / 2 - 100));
      return { place, labels: [frame[side]], number: writing(`${side + 1}`, at, 70, ENGRAVE) };
    }),
  ];
  const outlines = parts.map(({ place, labels }) => {
    const cuts = Int32Array.from(labels, cut);
    const points = withEngineNow((engine) => engine.cutterPath(flatCorners(place.polygon), cuts, kerf / scale));
    const moved = origin(place);
    return svg`<path d="M${Array.from(points, (at, index) => +(at * scale + (moved[index % 2] ?? 0)).toFixed(3)).join(" ")}Z" />`;
  });
  const engravings = parts.map(({ place, labels, number }) => {
    const sides = place.polygon.sides.map((side, at) => {
      const half = legend.half(labels[at]);
      return half ? legend.look.side(half, side) : nothing;
    });
    return svg`<g transform="translate(${origin(place).join(" ")}) scale(${scale})">${sides}${numbered ? number : nothing}</g>`;
  });
  // Engraving comes first: a piece that has been cut out may shift.
  const drawing = html`<svg viewBox="0 0 ${width} ${height}" width="${width}mm" height="${height}mm">
    <g id="engrave" font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle">${engravings}</g>
    <g id="cut" fill="none" stroke=${CUT} stroke-width=${HAIRLINE}>${outlines}</g>
  </svg>`;
  return { drawing, width, height };
}
