import type { TemplateResult } from "lit";
import type { DominoesSolution, Placement } from "../../api/index.ts";
import { svgDrawing } from "../ui/drawing.ts";
import { CELL, drawHollow, drawPlacements } from "./drawing.ts";
import { type DominoesDocument, tallyOf } from "./model.ts";

/** The figure, laid with the dominoes as they come, or as a solution has them. */
export function portrait({ puzzle }: DominoesDocument, solution?: DominoesSolution): TemplateResult {
  const { cells } = tallyOf(puzzle, []);
  const inTurn = (_: unknown, domino: number): Placement => ({
    domino,
    cells: cells.slice(2 * domino, 2 * domino + 2) as [number, number],
  });
  const placements = solution?.placements ?? puzzle.dominoes.slice(0, cells.length / 2).map(inTurn);
  const hollows = cells.slice(2 * placements.length).map((cell) => drawHollow(cell, puzzle.size));
  const side = puzzle.size * CELL;
  return svgDrawing(`0 0 ${side} ${side}`, [hollows, drawPlacements(puzzle, placements)]);
}
