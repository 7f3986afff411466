/** A side's text: words and formulas, or a picture. And when two texts are the same to a pupil. */

import { type Run, runsOf } from "./maths/runs.ts";
import { latexOf, type Tree } from "./maths/tree.ts";
import { valueKey } from "./maths/value.ts";

/** A side that shows a picture has this for its text. The description stands in where the picture cannot. */
export const pictureText = (id: string, description: string) => `![${description}](${id})`;

export function pictureIn(text: string): { id: string; description: string } | undefined {
  const [, description = "", id] = /^!\[(.*)\]\(([a-z\d]{8,32})\)$/.exec(text) ?? [];
  return id ? { id, description } : undefined;
}

/** For a screen reader, and for messages. */
export const spoken = (text: string) => pictureIn(text)?.description ?? text;

export const hasMaths = (text: string) => !pictureIn(text) && runsOf(text).some(({ latex }) => latex);

function keyOf(text: string, ofTree: (tree: Tree) => string): string {
  const ofRun = ({ source, tree, latex }: Run) =>
    tree ? `{${ofTree(tree)}}` : latex ? latex.replaceAll(" ", "") : source.trim().replace(/ ?([-+=×÷·−<>]) ?/g, "$1");
  return pictureIn(text)?.id ?? runsOf(text).map(ofRun).join("");
}

/** The same for texts that a pupil could not tell apart, as "x=1/2" and "$x = \frac{1}{2}$". */
export const keyOfLook = (text: string) => keyOf(text, latexOf);

/** The same for texts of equal value too, as "1/2" and "50%". */
export const keyOfValue = (text: string) => keyOf(text, valueKey);
