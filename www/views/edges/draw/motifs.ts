/** Gives each symbol its art and its mark. */

import type { SymbolNames } from "../../../document/document.ts";
import { charactersOf, isEmoji } from "../model/characters.ts";
import { colourIn, emojiFor, shapeIn, wordsOf } from "../model/meanings.ts";
import type { Motif } from "./looks/look.ts";

/** A name of up to this many characters is short enough to be its own mark. */
const MARK_LENGTH = 3;

/** The labels "+" and "-" are halves of a symbol that has no id to go by. */
const NAMELESS = "±";

export function motifsOf(symbols: readonly SymbolNames[], artNames: readonly string[], border?: string): Motif[] {
  const named = withOwnNames(symbols);
  const arts = assignArt(named, artNames, border);
  const shorts = shortNames(named);
  const marks = assignMarks(shorts);
  const emoji = named.map(({ name }, index) => (isEmoji(marks[index] ?? "") ? marks[index] : emojiFor(name)));
  const unshared = (it: string | undefined) => (it && emoji.indexOf(it) === emoji.lastIndexOf(it) ? it : undefined);
  return named.map((symbol, index) => ({
    ...symbol,
    art: arts[index] ?? index,
    short: shorts[index] ?? "",
    mark: marks[index] ?? "",
    emoji: unshared(emoji[index]),
  }));
}

/** A link or a file may give two symbols one name. The later is then "frog (2)". */
function withOwnNames(symbols: readonly SymbolNames[]): SymbolNames[] {
  const uses = new Map<string, number>();
  return symbols.map((symbol) => {
    const name = symbol.name.trim() || symbol.id || NAMELESS;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return { ...symbol, name: use > 1 ? `${name} (${use})` : name };
  });
}

/** A symbol that is named for some art, such as "heart" or "Labrador gelb", has it. The rest take what is left. */
function assignArt(symbols: SymbolNames[], artNames: readonly string[], border: string | undefined): number[] {
  const taken = new Set<number>();
  const claims = symbols.map(({ id, name }) => {
    const lower = name.toLowerCase();
    let art = artNames.findIndex((artName) => lower === artName || lower === `${artName}s`);
    if (art < 0) art = artNames.indexOf(colourIn(name) ?? shapeIn(name) ?? "");
    if (art < 0 && id === border) art = artNames.indexOf("grey");
    if (art < 0 || taken.has(art)) return undefined;
    taken.add(art);
    return art;
  });
  let free = 0;
  return claims.map((art) => {
    if (art !== undefined) return art;
    while (taken.has(free)) free++;
    return free++;
  });
}

/** Each name without the words that others have too: "gelb" for "Labrador gelb". */
function shortNames(symbols: SymbolNames[]): string[] {
  const uses = new Map<string, number>();
  for (const word of symbols.flatMap(({ name }) => wordsOf(name))) uses.set(word, (uses.get(word) ?? 0) + 1);
  const own = (name: string) => wordsOf(name).filter((word) => uses.get(word) === 1);
  return symbols.map(({ name }) => (own(name).length < wordsOf(name).length && own(name).join(" ")) || name);
}

/** The first of these that tells all symbols apart. Numbers come last, since pieces have numbers too. */
function assignMarks(shortNames: string[]): string[] {
  const names = shortNames.map(charactersOf);
  const initialAnd = (count: number) =>
    names.map(([first = "", ...rest]) => first.toUpperCase() + rest.slice(0, count).join(""));
  const candidates = [
    names.every((name) => name.length <= MARK_LENGTH) ? shortNames : [],
    initialAnd(0),
    initialAnd(1),
    initialAnd(0).map((initial, index) => initial + names[index]?.at(-1)),
  ];
  return candidates.find((marks) => new Set(marks).size === names.length) ?? names.map((_, index) => `${index + 1}`);
}
