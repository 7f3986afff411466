/** A scene as an `<svg>` that stands alone. */

import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { EdgesSolution, Placed } from "../../../api/index.ts";
import { svgDrawing } from "../../ui/drawing.ts";
import { polygonOf } from "../model/geometry/layout.ts";
import { angleOf, grown, inFrom, type Polygon, pathOf, type Side } from "../model/geometry/polygon.ts";
import type { Place } from "../model/geometry/spread.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { drawFace, ON_A_PHOTO } from "./faces.ts";
import { onSide, type Tone } from "./looks/look.ts";
import { drawFaceDown, drawFixed, drawNumber, drawPiece } from "./piece.ts";
import { geometryOf, labelsIn, type Scene, sceneOf, transformOf } from "./scene.ts";

/** Such as Lit's `guard`, which draws again only what has changed. That keeps an edit to a large board quick. */
type Memo = (inputs: unknown[], draw: () => unknown) => unknown;

export function sceneDrawing(scene: Scene, memo: Memo = (_, draw) => draw()): TemplateResult {
  const { viewBox, places, strips, scale } = geometryOf(scene);
  const at = (place: Place, drawing: unknown) => svg`<g transform=${transformOf(place, scale)}>${drawing}</g>`;
  const hollows = places.map((place, cell) => (scene.cells[cell] ? nothing : at(place, drawHollow(place.polygon))));
  const frame = strips.map((place, side) =>
    at(place, drawPiece(scene.legend, place.polygon, [scene.frame[side]], "back")),
  );
  const pieces = places.map((place, cell) => {
    const placed = scene.cells[cell];
    const drawing = placed && drawPlaced(scene, cell, placed, place.polygon, memo);
    return drawing ? svg`<g data-cell=${cell} transform=${transformOf(place, scale)}>${drawing}</g>` : nothing;
  });
  const highlights = scene.highlighted?.map((cell) => {
    const place = places[cell];
    return place && at(place, drawHighlight(place.polygon));
  });
  return svgDrawing(viewBox, [hollows, frame, pieces, highlights, drawSeams(scene)]);
}

export function drawSeams(scene: Scene) {
  const { places, scale } = geometryOf(scene);
  // On a large board a cross outgrows its seam, or it could not be found.
  const size = Math.max(1, Math.sqrt(places.length) / 6);
  return scene.seams?.map(({ cell, side, fits }) => {
    const place = places[cell];
    const along = place?.polygon.sides[side];
    return along && svg`<g transform=${transformOf(place, scale)}>${drawSeam(along, fits, fits ? 0.75 : size)}</g>`;
  });
}

/** Only the outlines, in whatever fill and stroke are set round them. */
export function drawCells(places: readonly Place[]): SVGTemplateResult[] {
  return places.map(({ x, y, polygon }) => svg`<path transform="translate(${x} ${y})" d=${pathOf(polygon.corners)} />`);
}

function drawPlaced(scene: Scene, cell: number, placed: Placed, polygon: Polygon, memo: Memo) {
  const { legend, layout, numbered, locked } = scene;
  const { piece, turns, flipped } = placed;
  const tone: Tone = flipped ? "back" : locked && layout.cells[cell]?.odd ? "alternate" : "front";
  const fixed = scene.fixed?.has(piece);
  return memo([legend, polygon, scene.pieces[piece], piece, turns, tone, numbered, fixed], () => {
    const labels = labelsIn(scene, cell);
    const entered = polygonOf(layout, piece);
    const angle = angleOf(placed, entered, polygon);
    const face = legend.hasFaces && legend.pictured && drawFace(legend.pictured.photo, piece, entered, angle, flipped);
    return [
      face || (labels && drawPiece(legend, polygon, labels, tone)),
      numbered ? drawNumber(face ? { ...legend.look, ...ON_A_PHOTO } : legend.look, piece, angle) : nothing,
      flipped ? drawFaceDown(polygon) : nothing,
      fixed ? drawFixed(polygon) : nothing,
    ];
  });
}

function drawHollow(polygon: Polygon): SVGTemplateResult {
  return svg`<path d=${pathOf(grown(polygon, -30), 50)}
    fill="#8a7f70" fill-opacity=".14" stroke="#8a7f70" stroke-width="10" stroke-dasharray="36 28" />`;
}

function drawHighlight(polygon: Polygon): SVGTemplateResult {
  const path = pathOf(grown(polygon, -10));
  return svg`<g fill="none" stroke-linejoin="round">
    <path d=${path} stroke="#221c17" stroke-width="64" /><path d=${path} stroke="#ffd75e" stroke-width="40" />
  </g>`;
}

const [TICK, CROSS, QUERY] = ["M-48 4-14 40 50-36", "M-40-40 40 40M40-40-40 40", "M-32-28a32 32 0 1 1 32 32v14m0 42v1"];

/** The mark lies off the middle of the seam, so that it hides neither half. */
function drawSeam(side: Side, fits: boolean | undefined, size: number): SVGTemplateResult {
  const line = `M${60 - side.length / 2} 0H${side.length / 2 - 60}`;
  const bar = svg`<path d=${line} stroke="#221c17" stroke-width="52" /><path d=${line} stroke="#ffd75e" stroke-width="30" />`;
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    ${fits ? nothing : onSide(side, bar)}
    <g transform="translate(${inFrom(side, 0, side.length / 2 - (side.length < 1000 ? 110 : 180)).join(" ")}) scale(${size})">
      <circle r="105" fill=${fits ? "#1c7a43" : "#ffd75e"} stroke=${fits ? "#ffffff" : "#221c17"} stroke-width="14" />
      <path d=${fits ? TICK : fits === false ? CROSS : QUERY} fill="none" stroke=${fits ? "#ffffff" : "#221c17"} stroke-width="26" />
    </g>
  </g>`;
}

/** The pieces spread out, or locked together as a solution has them, each with its number and its turn. */
export function portrait(document: EdgesDocument, solution?: EdgesSolution): TemplateResult {
  const scene = sceneOf(document);
  return sceneDrawing(solution ? { ...scene, cells: solution.cells, locked: true } : { ...scene, numbered: false });
}
