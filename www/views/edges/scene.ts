/** A grid of pieces, as a picture. `<interlock-board>` adds movement and input to it. */

import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Placed } from "../../api/index.ts";
import { svgPicture } from "../ui/picture.ts";
import { type Legend, legendOf } from "./legend.ts";
import { PIECE, type Tone } from "./looks/look.ts";
import { asEntered, asPlaced, type EdgesDocument, type Piece, SIDE_NAMES, type Spot } from "./model.ts";
import { drawNumber, drawPiece, FACE_DOWN, FIXED } from "./piece.ts";

/** A board, whole or in part; a tray of loose pieces; or, with one cell, a single large piece. */
export interface Scene {
  readonly legend: Legend;
  readonly pieces: readonly Piece[];
  readonly rows: number;
  readonly cols: number;
  /** What lies in each cell, row by row. An empty cell is drawn as a hollow. */
  readonly cells: readonly (Placed | null)[];
  /** Pushed together, as on a board; otherwise spread out, as on a table. */
  readonly locked?: boolean;
  /** Shows each piece's number, and how it is turned. */
  readonly numbered?: boolean;
  /** The pieces that show a padlock. */
  readonly fixed?: ReadonlySet<number>;
  /** Seams to mark with a tick or a cross. Give each from one of its two sides. */
  readonly seams?: readonly (Spot & { readonly fits: boolean })[];
  /** Cells to draw the eye to. */
  readonly highlighted?: readonly number[];
}

/** The document's pieces, spread out as they were entered. Other scenes are this with a few fields changed. */
export function sceneOf(document: EdgesDocument): Scene {
  const { rows, cols, pieces, fixed = [] } = document.puzzle;
  return {
    legend: legendOf(document),
    pieces,
    rows,
    cols,
    cells: asEntered(document.puzzle),
    numbered: true,
    fixed: new Set(fixed.map(({ piece }) => piece)),
  };
}

/** A scene of one loose piece, by default as it was entered. */
export function singleScene(scene: Scene, piece: number | Placed): Scene {
  const placed: Placed = typeof piece === "number" ? { piece, turns: 0, flipped: false } : piece;
  return { ...scene, rows: 1, cols: 1, cells: [placed], locked: false, seams: [], highlighted: [] };
}

/** Where a cell's centre is, and how large its piece is drawn. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Geometry {
  readonly viewBox: string;
  /** From one cell to the next, in a piece's own units. */
  readonly pitch: number;
  place(cell: number): Place;
  /** The cell at a point of the picture, and its nearest side. */
  spotAt(x: number, y: number): Spot | undefined;
}

const GAP = 70;
const CARD_GAP = 130;
const MARGIN = 40;

/** The picture is as large locked as loose, so that nothing round it moves when the pieces do. */
export function geometryOf({ legend: { look }, rows, cols, locked }: Scene): Geometry {
  const loosePitch = PIECE + (look.reach ? 2 * look.reach + GAP : CARD_GAP);
  const loose = (count: number) => count * loosePitch + 2 * MARGIN;
  const tight = (count: number) => count * PIECE + 2 * (look.reach + GAP + MARGIN);
  const [width, height] = [loose(cols), loose(rows)];
  const scale = locked ? Math.min(width / tight(cols), height / tight(rows)) : 1;
  const pitch = locked ? PIECE : loosePitch;
  const at = (index: number, count: number) => Math.round((index - (count - 1) / 2) * pitch * scale);
  return {
    viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
    pitch,
    place: (cell) => ({ x: at(cell % cols, cols), y: at(Math.floor(cell / cols), rows), scale }),
    spotAt(x, y) {
      const [across, down] = [x / (pitch * scale) + cols / 2, y / (pitch * scale) + rows / 2];
      if (across < 0 || across >= cols || down < 0 || down >= rows) return undefined;
      const [dx, dy] = [(across % 1) - 0.5, (down % 1) - 0.5];
      const side = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0;
      return { cell: Math.floor(down) * cols + Math.floor(across), side };
    },
  };
}

export function transformOf({ x, y, scale }: Place): string {
  return `translate(${x} ${y}) scale(${scale.toFixed(4)})`;
}

/** The labels that face up, right, down and left in a cell. */
export function labelsIn({ cells, pieces }: Scene, cell: number): Piece | undefined {
  const placed = cells[cell];
  const piece = placed && pieces[placed.piece];
  return piece ? asPlaced(piece, placed) : undefined;
}

/** "top: heart tab, right: club socket, …" */
export function describeSides(scene: Scene, cell = 0): string {
  const labels = labelsIn(scene, cell) ?? [];
  return labels.map((label, side) => `${SIDE_NAMES[side]}: ${scene.legend.name(label)}`).join(", ");
}

/** A scene as an `<svg>` that stands alone. */
export function scenePicture(scene: Scene): TemplateResult {
  const geometry = geometryOf(scene);
  const at = (cell: number) => transformOf(geometry.place(cell));
  const hollows = scene.cells.map((placed, cell) => (placed ? nothing : drawHollow(at(cell))));
  const pieces = scene.cells.map((placed, cell) =>
    placed ? svg`<g data-cell=${cell} transform=${at(cell)}>${drawPlaced(scene, cell, placed)}</g>` : nothing,
  );
  const highlights = scene.highlighted?.map((cell) => drawHighlight(at(cell)));
  return svgPicture(geometry.viewBox, [hollows, pieces, highlights, drawSeams(scene)]);
}

export function drawSeams(scene: Scene) {
  const { place } = geometryOf(scene);
  return scene.seams?.map(
    ({ cell, side, fits }) => svg`<g transform=${transformOf(place(cell))}>${drawSeam(side, fits)}</g>`,
  );
}

/** Drawn again only if it has changed, which keeps an edit to a large board quick. */
function drawPlaced(scene: Scene, cell: number, { piece, turns, flipped }: Placed) {
  const { legend, numbered, locked, cols } = scene;
  const odd = (Math.floor(cell / cols) + (cell % cols)) % 2 === 1;
  const tone: Tone = flipped ? "back" : locked && odd ? "alternate" : "front";
  const fixed = scene.fixed?.has(piece);
  return guard([legend, scene.pieces[piece], piece, turns, tone, numbered, fixed], () => {
    const labels = labelsIn(scene, cell);
    return [
      labels && drawPiece(legend, labels, tone),
      numbered ? drawNumber(legend.look, piece, turns) : nothing,
      flipped ? FACE_DOWN : nothing,
      fixed ? FIXED : nothing,
    ];
  });
}

function drawHollow(transform: string): SVGTemplateResult {
  return svg`<rect transform=${transform} x="-470" y="-470" width="940" height="940" rx="50"
    fill="#8a7f70" fill-opacity=".14" stroke="#8a7f70" stroke-width="10" stroke-dasharray="36 28" />`;
}

function drawHighlight(transform: string): SVGTemplateResult {
  return svg`<g transform=${transform} fill="none" stroke-linejoin="round">
    <path d="M-490-490H490V490H-490Z" stroke="#221c17" stroke-width="64" />
    <path d="M-490-490H490V490H-490Z" stroke="#ffd75e" stroke-width="40" />
  </g>`;
}

/** The mark lies off the middle of the seam, so that it hides neither half. */
function drawSeam(side: number, fits: boolean): SVGTemplateResult {
  const bar = svg`<path d="M-440-500H440" stroke="#221c17" stroke-width="52" /><path d="M-440-500H440" stroke="#ffd75e" stroke-width="30" />`;
  return svg`<g transform="rotate(${side * 90})" stroke-linecap="round" stroke-linejoin="round">
    ${fits ? nothing : bar}
    <g transform="translate(320 -500) rotate(${-side * 90}) scale(${fits ? 0.75 : 1})">
      <circle r="105" fill=${fits ? "#1c7a43" : "#ffd75e"} stroke=${fits ? "#ffffff" : "#221c17"} stroke-width="14" />
      <path d=${fits ? "M-48 4-14 40 50-36" : "M-40-40 40 40M40-40-40 40"} fill="none" stroke=${fits ? "#ffffff" : "#221c17"} stroke-width="26" />
    </g>
  </g>`;
}
