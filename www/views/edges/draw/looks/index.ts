import type { SymbolNames } from "../../../../document/document.ts";
import { isEmoji } from "../../model/characters.ts";
import { colourIn, shapeIn, wordsOf } from "../../model/meanings.ts";
import { arrows } from "./arrows.ts";
import { emblems } from "./emblems.ts";
import { tabs } from "./tabs.ts";
import { triangles } from "./triangles.ts";
import { words } from "./words.ts";

/** By the name that a document's `look` gives. */
export const LOOKS = { tabs, emblems, arrows, triangles, words };

export type LookName = keyof typeof LOOKS;

const LOOK_NAMES = Object.keys(LOOKS) as LookName[];
export const LOOK_CHOICES = LOOK_NAMES.map((name) => [name, LOOKS[name].title] as const);

const HALVES_OF_PICTURES = /^(head|top|front|upper|kopf|oben|vorne?|tête|haut|cabeza|arriba)/i;

/** The look that is asked for, or else the one that suits the symbols. */
export function lookFor(
  asked: string | undefined,
  symbols: readonly SymbolNames[],
  halves: readonly string[] = [],
): LookName {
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
    tabs.artNames().includes(shapeIn(name) ?? name.toLowerCase().replace(/s$/, ""));
  const areCards = halves.some((half) => HALVES_OF_PICTURES.test(half)) || !halved.every(({ name }) => isCut(name));
  if (areCards) return "emblems";
  return symbols.length <= tabs.artNames().length ? "tabs" : "arrows";
}
