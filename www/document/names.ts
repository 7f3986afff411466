// What saved puzzles are called in a list, where many may have one title.

import { t } from "../language/index.ts";
import { titleOf } from "./document.ts";
import type { Entry } from "./library.ts";
import { Unreadable } from "./shape.ts";

export function titleIn({ saved }: Entry): string {
  if (saved instanceof Unreadable) return t`unreadable puzzle`;
  return saved.document.hints === false ? t`${titleOf(saved.document)} (pupils’ copy)` : titleOf(saved.document);
}

/** Its pieces or dominoes, or all its tiles as one: the innermost lists, whatever the family calls them. */
const partsOf = ({ saved }: Entry) =>
  (saved instanceof Unreadable ? null : JSON.stringify(saved.document.puzzle).match(/\[[^[\]]*\]/g)) ?? [];

function areAlike(one: Entry, other: Entry): boolean {
  const [these, those] = [partsOf(one), partsOf(other)];
  return 2 * these.filter((part, at) => part === those[at]).length > Math.max(these.length, those.length);
}

/** Those of one title are versions if most of their pieces are the same, and else only numbered. Both count from the oldest. */
export function namesOf(newestFirst: readonly Entry[]): Map<Entry, string> {
  const names = new Map<Entry, string>();
  for (const title of new Set(newestFirst.map(titleIn))) {
    const puzzles: Entry[][] = [];
    for (const entry of newestFirst.filter((entry) => titleIn(entry) === title).reverse()) {
      const versions = puzzles.find((versions) => areAlike(versions.at(-1) as Entry, entry));
      if (versions) versions.push(entry);
      else puzzles.push([entry]);
    }
    for (const [place, versions] of puzzles.entries()) {
      const name = place === 0 ? title : `${title} (${place + 1})`;
      for (const [at, entry] of versions.entries())
        names.set(entry, versions.length > 1 ? t`${name}, version ${at + 1}` : name);
    }
  }
  return names;
}
