/** Which look a document has. draw/looks/ draws them. */

import { withEngineNow } from "../../../api/engine.ts";
import { isEmoji } from "./characters.ts";
import { symbolsOf } from "./labels.ts";
import { colourIn, shapeIn, wordsOf } from "./meanings.ts";
import type { EdgesDocument } from "./puzzle.ts";

export const LOOK_NAMES = ["tabs", "emblems", "arrows", "triangles", "words"] as const;
export type LookName = (typeof LOOK_NAMES)[number];

let shapeNames: string[] | undefined;
export const tabShapes = () => (shapeNames ??= withEngineNow((engine) => engine.tabShapes()));

const HALVES_OF_PICTURES = /^(head|top|front|upper|kopf|oben|vorne?|tête|haut|cabeza|arriba)/i;

/** The look that is asked for, or else the one that suits the symbols. */
export function lookOf(document: EdgesDocument): LookName {
  const { look: asked, halves = [] } = document;
  const symbols = symbolsOf(document);
  const known = LOOK_NAMES.find((name) => name === asked);
  if (known) return known;
  if (symbols.some(({ texts }) => texts)) return "words";
  const halved = symbols.filter(({ whole }) => !whole);
  if (halved.length * 2 <= symbols.length) return "triangles";
  if (halved.every(({ name }) => isEmoji(name))) return "emblems";
  if (halved.every(({ name }) => colourIn(name) && wordsOf(name).length === 1)) return "arrows";
  // Bare letters and numbers say nothing of the pieces. Words, such as "turtle" or "head", say that they are cards.
  const isCut = (name: string) =>
    name.length <= 2 ||
    /^\d+$/.test(name) ||
    tabShapes().includes(shapeIn(name) ?? name.toLowerCase().replace(/s$/, ""));
  const areCards = halves.some((half) => HALVES_OF_PICTURES.test(half)) || !halved.every(({ name }) => isCut(name));
  if (areCards) return "emblems";
  return symbols.length <= tabShapes().length ? "tabs" : "arrows";
}
