/** Edits to a document's list of symbols. */

import type { SymbolNames } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { relabelled } from "./editing.ts";
import { shownSymbols, splitLabel } from "./labels.ts";
import { lookOf } from "./looks.ts";
import { BLANK, type EdgePuzzle, type EdgesDocument } from "./puzzle.ts";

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
