import type { TemplateResult } from "lit";
import type { SlidingSolution } from "../../api/index.ts";
import { tilesDrawing } from "./drawing.ts";
import { goalOf, type SlidingDocument } from "./model.ts";

/** The tiles as they are set, or as a solution leaves them. */
export function portrait({ puzzle }: SlidingDocument, solution?: SlidingSolution): TemplateResult {
  const goal = goalOf(puzzle);
  return tilesDrawing({ ...puzzle, tiles: solution ? goal : puzzle.tiles, goal });
}
