/** What a maker asks for, and the document that a generated puzzle becomes. */

import type { Difficulty } from "../../../api/index.ts";
import { newDocument, type SymbolNames } from "../../../document/document.ts";
import { msg, t } from "../../../language/index.ts";
import { LOOKS } from "../draw/looks/index.ts";
import { blankPuzzle, FIRST_FORM, type Form } from "../model/form.ts";
import { SHAPES } from "../model/geometry/grid.ts";
import { translatedArt } from "../model/meanings.ts";
import { type EdgePuzzle, type EdgesDocument, labelsOf } from "../model/puzzle.ts";
import { plainSizeOf, specLike } from "../model/spelling.ts";
import { type LookName, splitLabel } from "../model/symbols.ts";

export interface Wish {
  readonly form: Form;
  readonly look: LookName;
  readonly difficulty: Difficulty | undefined;
  /** By default, as many as suit the size. */
  readonly symbols: number | undefined;
  readonly frame: boolean;
  readonly rotate: boolean;
  readonly twoTabs: boolean;
  readonly uniqueFlipped: boolean;
}

export const FIRST_WISH: Wish = {
  form: FIRST_FORM,
  look: "tabs",
  difficulty: undefined,
  symbols: undefined,
  frame: false,
  rotate: true,
  twoTabs: false,
  uniqueFlipped: false,
};

/** Which of the wishes go with its form, its look and each other. The others are neither offered nor passed on. */
export function choicesFor({ form, look, frame, rotate }: Wish) {
  const isPlain = !!plainSizeOf(blankPuzzle(form));
  const { mustTurn } = SHAPES[form.shape];
  return {
    frame: !form.printedFrame,
    rotate: !mustTurn,
    twoTabs: isPlain && !frame && look !== "triangles",
    uniqueFlipped: isPlain || rotate || mustTurn,
  };
}

export function specOf(wish: Wish, seed: number) {
  const { form, look, difficulty } = wish;
  const offered = choicesFor(wish);
  return specLike(blankPuzzle(form), {
    seed,
    difficulty,
    signed: look !== "triangles",
    symbols: wish.symbols,
    frame: wish.frame && offered.frame,
    rotate: wish.rotate || !offered.rotate,
    uniqueFlipped: wish.uniqueFlipped && offered.uniqueFlipped,
    twoTabs: wish.twoTabs && offered.twoTabs,
  });
}

const EMOJI = ["🐸", "🦋", "🐞", "🌻", "🐢", "🐝", "🐙", "🦉"];

export function documentOf({ look }: Wish, puzzle: EdgePuzzle): EdgesDocument {
  const { rotate = true } = puzzle;
  const count = new Set(labelsOf(puzzle).map((label) => splitLabel(label).id)).size - (puzzle.border ? 1 : 0);
  const names = look === "emblems" ? EMOJI : LOOKS[look].artNames();
  const isNamed = count <= names.length && (rotate || look !== "triangles");
  const symbols = Array.from({ length: count }, (_, index): SymbolNames => {
    const id = `${index + 1}`;
    const name = translatedArt((isNamed && names[index]) || id);
    return { id, name, ...(look === "triangles" && { whole: true }) };
  });
  if (puzzle.border) symbols.push({ id: puzzle.border, name: t`edge`, whole: true });
  return newDocument({
    title: t`New puzzle`,
    credit: msg`Made with Interlock.`,
    look,
    symbols,
    puzzle,
  });
}
