import type { Seam } from "#engine";
import { SIDE_NAMES, type Side } from "./model.ts";
import type { Scene } from "./scene.ts";

/** The engine's seams, as a scene draws them. */
export function seamMarks(seams: readonly Seam[]): NonNullable<Scene["seams"]> {
  return seams.map(({ cell, side, fits }) => ({ cell, side: SIDE_NAMES.indexOf(side) as Side, fits }));
}
