import type { TemplateResult } from "lit";
import type { EdgesSolution } from "../../../api/index.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { sceneDrawing } from "./drawing.ts";
import { sceneOf } from "./scene.ts";

/** The pieces spread out, or locked together as a solution has them, each with its number and its turn. */
export function portrait(document: EdgesDocument, solution?: EdgesSolution): TemplateResult {
  const scene = sceneOf(document);
  return sceneDrawing(solution ? { ...scene, cells: solution.cells, locked: true } : { ...scene, numbered: false });
}
