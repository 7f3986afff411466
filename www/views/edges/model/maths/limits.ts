/** A formula travels in links, so what it may cost is bounded before anything is laid out. */

import { t } from "../../../../language/index.ts";

/** Of brackets; and of fractions, roots and powers. A browser's layout takes twice as long with each level. */
export const DEEPEST = 8;
const MOST_COLUMNS = 9;
/** In characters. The maker takes no longer text, and one in a link is not searched for formulas. */
export const LONGEST_SIDE = 200;

export function depthOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [mark] of text.matchAll(/[()[\]{}]/g)) {
    depth = Math.max(0, depth + ("([{".includes(mark) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

export const tooDeep = () => t`It is nested more than ${DEEPEST} deep.`;

/** Why this formula, as it was typed, is refused. */
export function excessIn(source: string): string | undefined {
  if (depthOf(source) > DEEPEST) return tooDeep();
  if (/\\([egx]?def|(future)?let|(re)?newcommand|providecommand|expandafter)(?![a-zA-Z])/.test(source))
    return t`It defines a command of its own.`;
  if (/\\begin(?![a-zA-Z]|\s*\{[a-zA-Z]+\*?\})/.test(source))
    return t`It begins an environment that has no plain name.`;
  const hasColumns = /\\begin\s*\{\w+at\*?\}(?!\s*\{\d\})/.test(source);
  return hasColumns ? t`It asks for more than ${MOST_COLUMNS} columns.` : undefined;
}
