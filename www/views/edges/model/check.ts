import { withEngineNow } from "../../../api/engine.ts";
import { wordError } from "../../ui/wording.ts";
import { relabelled } from "./editing.ts";
import { blankPuzzle, type Form } from "./form.ts";
import { BLANK, type EdgePuzzle } from "./puzzle.ts";

/** The page can draw more than can be solved: blank sides, and fixed pieces that the rules have since forbidden. */
export function checkDrawable(puzzle: EdgePuzzle): void {
  const { rotate = true, flip = false } = puzzle;
  if (typeof rotate !== "boolean" || typeof flip !== "boolean") throw new Error("A rule is neither on nor off.");
  const filled = relabelled(puzzle, (label) => (label === BLANK ? "?" : label));
  withEngineNow((engine) => engine.validate({ ...filled, rotate: true, flip: true }));
}

/** Why no puzzle can have this form, as when its cells do not hang together. */
export function faultOf(form: Form): string | undefined {
  try {
    checkDrawable(blankPuzzle(form));
    return undefined;
  } catch (error) {
    return wordError(error);
  }
}
