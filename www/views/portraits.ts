/** Each family's still drawing. This is a list of its own because `toSvg` has no DOM, and `index.ts` defines elements. */

import type { TemplateResult } from "lit";
import type { Puzzle, Solution } from "../api/index.ts";
import type { PuzzleDocument } from "../document/document.ts";
import { portrait as dominoes } from "./dominoes/drawing.ts";
import { portrait as edges } from "./edges/draw/drawing.ts";
import { portrait as sliding } from "./sliding/drawing.ts";

type Portrait<P extends Puzzle> = (document: PuzzleDocument<P>, solution?: Solution<P>) => TemplateResult;

const PORTRAITS: { [P in Puzzle as P["kind"]]: Portrait<P> } = { edges, tiling: edges, sliding, dominoes };

/** The puzzle as it is set, or with a solution: one `<svg>`, coloured by attributes so that it stands alone as a file. */
export function portraitOf(document: PuzzleDocument, solution?: Solution): TemplateResult {
  return (PORTRAITS[document.puzzle.kind] as Portrait<Puzzle>)(document, solution);
}
