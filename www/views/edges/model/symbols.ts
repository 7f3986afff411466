/** Edits to a document's list of symbols. */

import type { SymbolNames } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { legendOf } from "../draw/legend.ts";
import { relabelled } from "./editing.ts";
import { splitLabel } from "./labels.ts";
import { translatedArt } from "./meanings.ts";
import { BLANK, type EdgePuzzle, type EdgesDocument } from "./puzzle.ts";

/** Writes the symbols and the look down, so that they outlast the last side that shows one of them. */
function withSymbolsListed(document: EdgesDocument, symbols = legendOf(document).symbols): EdgesDocument {
  return { ...document, symbols, look: legendOf(document).lookName };
}

/** The document after an edit to its pieces, with the symbols that it had before. */
export function withPuzzle(document: EdgesDocument, puzzle: EdgePuzzle): EdgesDocument {
  return { ...withSymbolsListed(document), puzzle };
}

export function withSymbol(document: EdgesDocument, symbol: SymbolNames): EdgesDocument {
  return withSymbolsListed(
    document,
    legendOf(document).symbols.map((old) => (old.id === symbol.id ? symbol : old)),
  );
}

/** Adds a symbol that is named for the look's first unused art, and has the first unused number as its id. */
export function withNewSymbol(document: EdgesDocument, whole: boolean): EdgesDocument {
  const legend = legendOf(document);
  const ids = new Set(legend.symbols.map(({ id }) => id));
  const arts = new Set(legend.labels.map((label) => legend.half(label)?.art));
  let number = ids.size + 1;
  while (ids.has(`${number}`)) number++;
  const id = `${number}`;
  const byNumber = legend.symbols.every(({ name }) => /^\d+$/.test(name)) || (whole && legend.lookName === "tabs");
  const name = translatedArt((!byNumber && legend.look.artNames().find((_, art) => !arts.has(art))) || id);
  return withSymbolsListed(document, [...legend.symbols, { id, name, ...(whole && { whole }) }]);
}

/** The sides that showed it become blank. */
export function withoutSymbol(document: EdgesDocument, id: string): EdgesDocument {
  const listed = withSymbolsListed(
    document,
    legendOf(document).symbols.filter((symbol) => symbol.id !== id),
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
  const names = legendOf(document).symbols.map(({ name, texts }) => (texts ? "" : name));
  const name = repeatedIn(names) ?? repeatedIn(document.halves ?? []);
  return name && t`“${name}” is used twice. Each needs its own name.`;
}
