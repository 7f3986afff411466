/**
 * The files of Formulator Tarsia. They are nearly XML, but have HTML's entities and repeated attributes, so only
 * an HTML parser takes them. They name a template, and hold no geometry.
 */

import { t } from "../../../language/index.ts";
import type { Pair } from "../model/lesson.ts";
import { textOfMathml } from "./mathml.ts";

export interface Tarsia {
  readonly pairs: Pair[];
  readonly distractors: string[];
  /** As the file names it, such as "standard triangular jigsaw 18". */
  readonly template: string;
  /** The kind of board that the template is, if the maker has it. */
  readonly board: string | undefined;
}

/** Tarsia's hexagon is made of triangles too. */
const BOARDS = { triangle: /triang|hexag/i, square: /square/i, strip: /domino/i, loop: /follow/i };

export const isTarsia = (text: string) => /<eqnpairs[\s>]/i.test(text);
export const isTarsiaName = (name: string) => /\.[fx]jsw$/i.test(name);

/** Throws if the file is cut short, empty or in another form. */
export function readTarsia(text: string): Tarsia {
  if (isTarsia(text) && !/<\/eqnpairs\s*>/i.test(text))
    throw new Error(t`This Tarsia file is cut short, or too large.`);
  const file = new DOMParser().parseFromString(text, "text/html");
  // To HTML, <template/> does not end where it starts, and so holds all that follows it.
  const named = file.querySelector("template");
  const rows = [file, named?.content]
    .flatMap((root) => [...(root?.querySelectorAll("eqnpair") ?? [])])
    .map((row) => [...row.querySelectorAll(":scope > math")].map(textOfMathml))
    .filter((texts) => texts.join(""));
  if (rows.length === 0) throw new Error(t`This Tarsia file has no pairs in a form that can be read.`);
  const template = named?.id ?? "";
  const board = Object.entries(BOARDS).find(([, name]) => name.test(template))?.[0];
  const pairs = rows.flatMap(([question = "", answer]): Pair[] => (answer === undefined ? [] : [[question, answer]]));
  return {
    // The two ends of a chain of dominoes are stored as a pair.
    pairs: pairs.filter((pair) => board !== "strip" || !/^(start,finish|finish,start)$/i.test(pair.join())),
    distractors: rows.filter(({ length }) => length === 1).flat(),
    template,
    board,
  };
}
