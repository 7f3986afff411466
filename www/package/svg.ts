// The page's pictures, for programs.

import { withEngine } from "../api/engine.ts";
import { puzzleError } from "../api/errors.ts";
import type { Puzzle, Solution } from "../api/index.ts";
import { newDocument } from "../document/document.ts";
import { faultOf } from "../document/solution.ts";
import { ENGLISH, inLanguage } from "../language/index.ts";
import { portraitOf } from "../views/portraits.ts";
import { svgText } from "../views/ui/svg-text.ts";

/** Along the longer side. */
const PIXELS = 600;

/** The puzzle, or one of its solutions, as the page draws it: an SVG that stands alone. */
export async function toSvg<P extends Puzzle>(puzzle: P, solution?: Solution<P>): Promise<string> {
  await withEngine((engine) => engine.validate(puzzle));
  const fault = solution === undefined ? undefined : faultOf(puzzle, solution);
  if (fault) throw puzzleError("invalid", `That is no solution of the puzzle. ${fault}`);
  // Drawings are remembered by the objects that they show, and a caller may change its own.
  const document = newDocument({ title: "", puzzle: structuredClone(puzzle) });
  return inLanguage(ENGLISH, () => svgText(portraitOf(document, solution), "", PIXELS));
}
