import type { Puzzle } from "../api/index.ts";
import { UnknownKind } from "../document/shape.ts";
import { t } from "../language/index.ts";
import { dominoes } from "./dominoes/index.ts";
import { edges } from "./edges/index.ts";
import type { Family } from "./family.ts";
import { sliding } from "./sliding/index.ts";

/** The families, in the order in which they are offered. */
export const families: readonly Family[] = [edges, sliding, dominoes];

export function familyOf(puzzle: Puzzle): Family {
  const family = families.find(({ kind, otherKinds = [] }) => [kind, ...otherKinds].includes(puzzle.kind));
  if (!family) throw new UnknownKind(t`This page cannot show puzzles of the kind "${puzzle.kind}".`);
  return family;
}

export function checkPuzzle(puzzle: Puzzle): void {
  familyOf(puzzle).check(puzzle);
}
