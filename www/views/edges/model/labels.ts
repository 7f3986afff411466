/** The symbols that a puzzle's labels stand for. */

import type { SymbolNames } from "../../../document/document.ts";
import { translatedArt } from "./meanings.ts";
import { BLANK, type EdgesDocument, labelsOf } from "./puzzle.ts";

/** The engine's rule, repeated because it is asked of every side that is drawn. A test holds the two equal. */
export function splitLabel(label: string): { sign: -1 | 0 | 1; id: string } {
  const sign = label.startsWith("+") ? 1 : label.startsWith("-") ? -1 : 0;
  return { sign, id: sign === 0 ? label : label.slice(1) };
}

const SUITS = new Map(Object.entries({ H: "heart", C: "club", D: "diamond", S: "spade" }));

const byNumberOrText = (a: string, b: string) => Number(a) - Number(b) || Number(a > b) - Number(a < b);

/** Those that the document lists, and then any others that its puzzle shows. */
export function symbolsOf({ puzzle, symbols = [] }: EdgesDocument): SymbolNames[] {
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
