/** What a person can put right in a reading. */

import type { SymbolNames } from "../../../document/document.ts";
import type { Photo } from "../../../document/photo.ts";
import { legendOf } from "../draw/legend.ts";
import { relabelled, withLabel } from "../model/editing.ts";
import { spotOf } from "../model/photo.ts";
import { type EdgesDocument, labelsOf } from "../model/puzzle.ts";
import { mateOf, splitLabel } from "../model/symbols.ts";
import { letterOf } from "./documents.ts";

/** These sides are no longer in doubt. */
export function settled(document: EdgesDocument, sides: readonly number[]): EdgesDocument {
  const { photo } = document;
  if (!photo) return document;
  const [doubts = [], unsure] = [photo.doubts, photo.unsure].map((all) => all?.filter((it) => !sides.includes(it)));
  return { ...document, photo: { ...photo, doubts, unsure, question: undefined } };
}

/** A picture that no side shows has no crop to stand for it. */
function withSymbols(document: EdgesDocument, symbols: readonly SymbolNames[]): EdgesDocument {
  const shown = new Set(labelsOf(document.puzzle).map((label) => splitLabel(label).id));
  return { ...document, symbols: symbols.filter(({ id }) => shown.has(id)) };
}

function newSymbol(symbols: readonly SymbolNames[]): SymbolNames {
  let index = 0;
  while (symbols.some(({ id, name }) => id === `${index + 1}` || name === letterOf(index))) index++;
  return { id: `${index + 1}`, name: letterOf(index) };
}

/** With no label, the side is the first to show a new picture. */
export function withSideMoved(document: EdgesDocument, photo: Photo, side: number, label?: string): EdgesDocument {
  const { symbols } = legendOf(document);
  const whole = symbols.every(({ whole }) => whole);
  const added = { ...newSymbol(symbols), ...(whole && { whole }) };
  const puzzle = withLabel(document.puzzle, spotOf(photo, side), label ?? (whole ? added.id : `+${added.id}`));
  return withSymbols({ ...settled(document, [side]), puzzle }, [...symbols, added]);
}

/** Makes two labels meet, and the two that they met before. A label that is given twice meets its like. */
export function withPaired(document: EdgesDocument, one: string, other: string): EdgesDocument {
  if (other === mateOf(one)) return document;
  const [a, b] = [splitLabel(one), splitLabel(other)];
  const left = [mateOf(one), mateOf(other)].filter(
    (label, at, all) => label !== one && label !== other && all.indexOf(label) === at,
  );
  const { symbols } = legendOf(document);
  const second = (a.id !== b.id && symbols.find(({ id }) => id === b.id)) || newSymbol(symbols);
  const [renamed, changed] = [new Map<string, string>(), new Map(symbols.map((symbol) => [symbol.id, symbol]))];
  const join = ([first, last]: readonly string[], { whole: _, ...symbol }: SymbolNames) => {
    if (first === undefined) return;
    const own = (last === undefined ? "" : first.startsWith("-") ? "-" : "+") + symbol.id;
    renamed.set(first, own).set(last ?? first, mateOf(own));
    changed.set(symbol.id, last === undefined ? { ...symbol, whole: true } : symbol);
  };
  join([...new Set([one, other])], changed.get(a.id) as SymbolNames);
  join(left, second);
  const puzzle = relabelled(document.puzzle, (label) => renamed.get(label) ?? label);
  return withSymbols({ ...settled(document, []), puzzle }, [...changed.values()]);
}
