/** One piece by itself, as a picture and in words. */

import type { Placed } from "../../api/index.ts";
import { SIDE_NAMES } from "./model.ts";
import { labelsIn, type Scene } from "./scene.ts";

/** A scene of one loose piece, by default as it was entered. */
export function singleScene(scene: Scene, piece: number | Placed): Scene {
  const placed: Placed = typeof piece === "number" ? { piece, turns: 0, flipped: false } : piece;
  return { ...scene, rows: 1, cols: 1, cells: [placed], locked: false, seams: [], highlighted: [] };
}

/** "top: heart tab, right: club socket, …" */
export function describeSides(scene: Scene, cell = 0): string {
  const labels = labelsIn(scene, cell) ?? [];
  return labels.map((label, side) => `${SIDE_NAMES[side]}: ${scene.legend.name(label)}`).join(", ");
}
