/** The symbols that a puzzle's labels stand for, the look that suits them, and edits to their list. */

import { withEngineNow } from "../../../api/engine.ts";
import type { SymbolNames } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { isEmoji } from "./characters.ts";
import { relabelled } from "./editing.ts";
import { colourIn, shapeIn, translatedArt, wordsOf } from "./meanings.ts";
import { BLANK, type EdgePuzzle, type EdgesDocument, labelsOf } from "./puzzle.ts";

/** Writes the symbols and the look down, so that they outlast the last side that shows one of them. */
export function withSymbolsListed(document: EdgesDocument, symbols = shownSymbols(document)): EdgesDocument {
  return { ...document, symbols, look: lookOf(document) };
}

/** The document after an edit to its pieces, with the symbols that it had before. */
export function withPuzzle(document: EdgesDocument, puzzle: EdgePuzzle): EdgesDocument {
  return { ...withSymbolsListed(document), puzzle };
}

export function withSymbol(document: EdgesDocument, symbol: SymbolNames): EdgesDocument {
  return withSymbolsListed(
    document,
    shownSymbols(document).map((old) => (old.id === symbol.id ? symbol : old)),
  );
}

/** The sides that showed it become blank. */
export function withoutSymbol(document: EdgesDocument, id: string): EdgesDocument {
  const listed = withSymbolsListed(
    document,
    shownSymbols(document).filter((symbol) => symbol.id !== id),
  );
  const shows = (label: string) => splitLabel(label).id === id;
  const { border } = document.puzzle;
  return {
    ...listed,
    puzzle: {
      ...relabelled(document.puzzle, (label) => (shows(label) ? BLANK : label)),
      ...(border && shows(border) && { border: null }),
    },
  };
}

/** The complaint, if two symbols or the two halves have one name, so that nobody could tell their keys apart. */
export function repeatedName(document: EdgesDocument): string | undefined {
  const repeatedIn = (names: readonly string[]) => {
    const seen = new Set<string>();
    return names.find((name) => name && seen.size === seen.add(name.trim().toLowerCase()).size);
  };
  const names = shownSymbols(document).map(({ name, texts }) => (texts ? "" : name));
  const name = repeatedIn(names) ?? repeatedIn(document.halves ?? []);
  return name && t`“${name}” is used twice. Each needs its own name.`;
}

/** The engine's rule, repeated because it is asked of every side that is drawn. A test holds the two equal. */
export function splitLabel(label: string): { sign: -1 | 0 | 1; id: string } {
  const sign = label.startsWith("+") ? 1 : label.startsWith("-") ? -1 : 0;
  return { sign, id: sign === 0 ? label : label.slice(1) };
}

const SUITS = new Map(Object.entries({ H: "heart", C: "club", D: "diamond", S: "spade" }));

const byNumberOrText = (a: string, b: string) => Number(a) - Number(b) || Number(a > b) - Number(a < b);

/** Those that the document lists, and then any others that its puzzle shows. */
function symbolsOf({ puzzle, symbols = [] }: EdgesDocument): SymbolNames[] {
  const whole = new Map<string, boolean>();
  for (const label of new Set([...labelsOf(puzzle), puzzle.border ?? BLANK])) {
    const { sign, id } = splitLabel(label);
    if (label !== BLANK) whole.set(id, sign === 0 && (whole.get(id) ?? true));
  }
  const areSuits = [...whole].every(([id, isWhole]) => !isWhole && SUITS.has(id.toUpperCase()));
  for (const { id } of symbols) whole.delete(id);
  const unlisted = [...whole.keys()].sort(byNumberOrText).map((id) => ({
    id,
    name: (areSuits && SUITS.get(id.toUpperCase())) || id,
    ...(whole.get(id) && { whole: true }),
  }));
  return [...symbols, ...unlisted];
}

/** The names in a preset are ours to translate. Any others are someone's own text. */
export function shownSymbols(document: EdgesDocument): SymbolNames[] {
  const symbols = symbolsOf(document);
  return document.preset ? symbols.map((symbol) => ({ ...symbol, name: translatedArt(symbol.name) })) : symbols;
}

export const LOOK_NAMES = ["tabs", "emblems", "arrows", "triangles", "words"] as const;
export type LookName = (typeof LOOK_NAMES)[number];

let shapeNames: string[] | undefined;
export const tabShapes = () => (shapeNames ??= withEngineNow((engine) => engine.tabShapes()));

const HALVES_OF_PICTURES = /^(head|top|front|upper|kopf|oben|vorne?|tête|haut|cabeza|arriba)/i;

/** The look that is asked for, or else the one that suits the symbols. */
export function lookOf(document: EdgesDocument): LookName {
  const { look: asked, halves = [] } = document;
  const known = LOOK_NAMES.find((name) => name === asked);
  if (known) return known;
  const symbols = symbolsOf(document);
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

/** The label that meets this one. */
export function mateOf(label: string): string {
  const { sign, id } = splitLabel(label);
  return ["+", "", "-"][sign + 1] + id;
}
