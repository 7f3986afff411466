import { withEngineNow } from "../../api/engine.ts";
import type { Edges } from "../../api/index.ts";
import { BLANK, type Piece } from "./model.ts";

/** The page can draw more than can be solved: blank sides, and fixed pieces that the rules have since forbidden. */
export function checkDrawable(puzzle: Edges): void {
  const { rotate = true, flip = false } = puzzle;
  if (typeof rotate !== "boolean" || typeof flip !== "boolean") throw new Error("A rule is neither on nor off.");
  const pieces = puzzle.pieces.map((piece) => piece.map((label) => (label === BLANK ? "?" : label)) as Piece);
  withEngineNow((engine) => engine.validate({ ...puzzle, pieces, rotate: true, flip: true }));
}
