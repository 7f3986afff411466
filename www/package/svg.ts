// The page's pictures, for programs. The families' views define elements, so only their portraits are imported.

import type { TemplateResult } from "lit";
import { withEngine } from "../api/engine.ts";
import { puzzleError } from "../api/errors.ts";
import type { Puzzle, Solution } from "../api/index.ts";
import { newDocument, type PuzzleDocument } from "../document/document.ts";
import { faultOf } from "../document/solution.ts";
import { ENGLISH, inLanguage } from "../language/index.ts";
import { portrait as dominoes } from "../views/dominoes/portrait.ts";
import { portrait as edges } from "../views/edges/draw/portrait.ts";
import { portrait as sliding } from "../views/sliding/portrait.ts";
import { svgText } from "../views/ui/svg-text.ts";

/** Along the longer side. */
const PIXELS = 600;

interface Painter {
  portrait(document: PuzzleDocument, solution?: Solution): TemplateResult;
}

function painterOf({ kind }: Puzzle): Painter {
  return { portrait: kind === "sliding" ? sliding : kind === "dominoes" ? dominoes : edges };
}

/** The puzzle, or one of its solutions, as the page draws it: an SVG that stands alone. */
export async function toSvg<P extends Puzzle>(puzzle: P, solution?: Solution<P>): Promise<string> {
  await withEngine((engine) => engine.validate(puzzle));
  const fault = solution === undefined ? undefined : faultOf(puzzle, solution);
  if (fault) throw puzzleError("invalid", `That is no solution of the puzzle. ${fault}`);
  // Drawings are remembered by the objects that they show, and a caller may change its own.
  const document = newDocument({ title: "", puzzle: structuredClone(puzzle) });
  return inLanguage(ENGLISH, () => svgText(painterOf(puzzle).portrait(document, solution), "", PIXELS));
}
