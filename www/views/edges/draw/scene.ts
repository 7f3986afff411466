/** What a drawing of pieces shows, and where. `drawing.ts` draws it, and `<interlock-board>` adds movement and input. */

import type { Placed } from "../../../api/index.ts";
import { t, translated } from "../../../language/index.ts";
import { type Layout, layoutOf, polygonOf, type Spot } from "../model/geometry/layout.ts";
import { asPlaced, type Polygon } from "../model/geometry/polygon.ts";
import { type Place, spreadOut, stripsOf, type Things } from "../model/geometry/spread.ts";
import { asEntered, type EdgesDocument, FRAME, frameOf, type Piece, sparesOf } from "../model/puzzle.ts";
import { remembered } from "../model/remembered.ts";
import { shownPieces } from "../model/wordings.ts";
import { type Legend, legendOf } from "./legend.ts";

/** A board, whole or in part, with any spare pieces under it; or only loose pieces. */
export interface Scene {
  readonly legend: Legend;
  readonly pieces: readonly Piece[];
  readonly layout: Layout;
  /** What lies in each cell, and then beside the board. An empty cell is drawn as a hollow. */
  readonly cells: readonly (Placed | null)[];
  /** As `frameOf` gives it. */
  readonly frame: readonly (string | undefined)[];
  /** There is no board: the pieces lie in rows of so many, as `polygon` or else the way up that they were entered. */
  readonly rack?: { readonly across: number; readonly polygon?: Polygon | undefined };
  /** Pushed together, as on a board; otherwise spread out, as on a table. */
  readonly locked?: boolean;
  /** Shows each piece's number, and how it is turned. */
  readonly numbered?: boolean;
  /** The pieces that show a padlock. */
  readonly fixed?: ReadonlySet<number>;
  /** Seams to mark with a tick, a cross or else a question mark. Give each from one of its two sides. */
  readonly seams?: readonly (Spot & { readonly fits?: boolean })[];
  /** Cells to draw the eye to. */
  readonly highlighted?: readonly number[];
}

/** The document's pieces, spread out as they were entered. Other scenes are this with a few fields changed. */
export function sceneOf(document: EdgesDocument): Scene {
  const { puzzle } = document;
  return {
    legend: legendOf(document),
    pieces: shownPieces(document),
    layout: layoutOf(puzzle),
    cells: [...puzzle.pieces.keys()].map(asEntered),
    frame: frameOf(puzzle),
    numbered: document.numbers !== false,
    fixed: new Set(puzzle.fixed?.map(({ piece }) => piece)),
  };
}

/** Pieces laid on the board. When that is full, the spare ones lie beside it. */
export function boardScene(document: EdgesDocument, cells: readonly (Placed | null)[]): Scene {
  const spares = cells.includes(null) ? [] : sparesOf(document.puzzle, cells).map(asEntered);
  return { ...sceneOf(document), cells: [...cells, ...spares], locked: true };
}

/** The frame, round an empty board. */
export function frameScene(scene: Scene): Scene {
  return { ...scene, cells: scene.layout.cells.map(() => null), locked: true };
}

/** Loose pieces in rows. */
export function rackScene(scene: Scene, cells: Scene["cells"], across: number, polygon?: Polygon): Scene {
  return { ...scene, rack: { across, polygon }, cells, frame: [], locked: false, seams: [], highlighted: [] };
}

/** One loose piece, by default as it was entered. */
export function singleScene(scene: Scene, piece: number | Placed, polygon?: Polygon): Scene {
  return rackScene(scene, [typeof piece === "number" ? asEntered(piece) : piece], 1, polygon);
}

/** Whether a cell of the scene is one of the board's. */
export const isOnBoard = ({ rack, layout }: Scene, cell: number) => !rack && cell < layout.cells.length;

export function polygonIn(scene: Scene, cell: number): Polygon {
  const { rack, layout, cells } = scene;
  return rack?.polygon ?? polygonOf(layout, isOnBoard(scene, cell) ? cell : (cells[cell]?.piece ?? -1));
}

function thingsIn(scene: Scene): Things {
  const cells = scene.rack ? [] : scene.layout.cells;
  return {
    cells,
    strips: scene.frame.length > 0 ? stripsOf(scene.layout) : [],
    loose: scene.cells.slice(cells.length).map((_, index) => polygonIn(scene, cells.length + index)),
    across: scene.rack?.across,
  };
}

/** Where things are in a scene's drawing, whose centre is the origin. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly viewBox: string;
  /** Between neighbouring cells, in a piece's own units. */
  readonly gap: number;
  /** How large the pieces are drawn. */
  readonly scale: number;
  /** By cell. */
  readonly places: readonly Place[];
  /** By side of the frame. */
  readonly strips: readonly Place[];
}

const GAP = 70;
const CARD_GAP = 130;
const MARGIN = 40;

/** The drawing is as large locked as loose, so that nothing round it moves when the pieces do. */
export const geometryOf = remembered((scene: Scene): Geometry => {
  const { reach } = scene.legend.look;
  const things = thingsIn(scene);
  const gap = reach ? 2 * reach + GAP : CARD_GAP;
  const loose = spreadOut(things, gap);
  const shown = scene.locked ? spreadOut(things, 0, reach + GAP) : loose;
  const [width, height] = [Math.round(loose.width) + 2 * MARGIN, Math.round(loose.height) + 2 * MARGIN];
  const scale = Math.min(width / (shown.width + 2 * MARGIN), height / (shown.height + 2 * MARGIN));
  const centred = ({ x, y, polygon }: Place) => ({
    x: Math.round((x - shown.width / 2) * scale),
    y: Math.round((y - shown.height / 2) * scale),
    polygon,
  });
  return {
    width,
    height,
    viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
    gap: scene.locked ? 0 : gap,
    scale,
    places: shown.places.map(centred),
    strips: shown.strips.map(centred),
  };
});

export function placeOf({ places, strips }: Geometry, { cell, side }: Spot): Place | undefined {
  return cell === FRAME ? strips[side] : places[cell];
}

export function transformOf({ x, y }: Place, scale: number): string {
  return `translate(${x} ${y}) scale(${scale.toFixed(4)})`;
}

/** The labels on the sides of a cell. */
export function labelsIn({ cells, pieces }: Scene, cell: number): Piece | undefined {
  const placed = cells[cell];
  const piece = placed && pieces[placed.piece];
  return piece ? asPlaced(piece, placed) : undefined;
}

/** "top: heart tab, right: club socket, …" */
export function describeSides(scene: Scene, cell = 0): string {
  const { sides } = polygonIn(scene, cell);
  const labels = labelsIn(scene, cell) ?? [];
  return labels.map((label, side) => `${translated(sides[side]?.name ?? "")}: ${scene.legend.name(label)}`).join(", ");
}

/** "Piece 3, heart tab, against piece 5, heart socket" */
export function describeSeam(scene: Scene, seam: Spot): string {
  const met = scene.layout.cells[seam.cell]?.across[seam.side];
  const number = ({ cell }: Spot) => (scene.cells[cell]?.piece ?? 0) + 1;
  const shown = ({ cell, side }: Spot) => scene.legend.name(labelsIn(scene, cell)?.[side]);
  return met
    ? t`Piece ${number(seam)}, ${shown(seam)}, against piece ${number(met)}, ${shown(met)}`
    : t`Piece ${number(seam)}, ${shown(seam)}, against the frame at its ${translated(polygonIn(scene, seam.cell).sides[seam.side]?.name ?? "")}`;
}
