/** Tells the formulas in a side's text from its words, and a picture from both. */

import { msg } from "../../../language/index.ts";

export interface Run {
  /** "plain" is maths as it is typed without LaTeX, such as `sqrt(2)`. */
  readonly kind: "words" | "latex" | "plain";
  readonly source: string;
}

/** A price is no formula: a closing dollar has no space before it and no digit after it. */
const MARKED = /\$\$(.+?)\$\$|\$(\S|\S[^$]*?[^\s$])\$(?!\d)|\\\((.+?)\\\)|\\\[(.+?)\\\]/;
const COMMAND = /\\[a-zA-Z]|[\^_]\{/;

const NAMES = /sqrt|root|abs|(?:arc)?(?:sin|cos|tan)|log|ln|exp|pi|theta|alpha|beta/g;
const SIGNS = /^[\da-zα-ω.,()[\]|^_/*+\-=<>!%'°±×÷·−≤≥≠?]+$/i;
const OPERATOR = "[-+*=<>^±×÷·−≤≥≠]";
const [ENDS_OPEN, STARTS_OPEN] = [new RegExp(`${OPERATOR}$`), new RegExp(`^${OPERATOR}`)];
const DATE_OR_RANK = /\d\/\d+\/\d|(^|\D)0\d\/\d|\d\/0\d|^\d\d?\/(19|20)\d\d\b|^(19|20)\d\d\/\d\d|\d(st|nd|rd|th)\b/;
/** What plain text cannot show: a power, an index, a root, a fraction, or a letter that stands for a number. */
const NEEDS_TYPESETTING =
  /\^|\w_\w|(sqrt|root)[ (\d]|[\d)]\/[\w(]|\w\/[\d(]|[\d)][xy]\b|\d\([a-z]|^-?x$|[a-z)] ?([+*=<>≤≥≠×÷−]| - ) ?[-\w(]|\d ?[+*=<>≤≥≠×÷−-] ?[a-z]\b/i;

const words = (source: string): Run => ({ kind: "words", source });

function canBeMaths(word: string): boolean {
  const bare = word.replace(NAMES, "f").replace(/[:;]$/, "");
  const longest = Math.max(0, ...(bare.match(/[a-z]+/gi) ?? []).map(({ length }) => length));
  return SIGNS.test(bare) && !DATE_OR_RANK.test(word) && longest <= (/[\^(]|\d[a-z]/i.test(bare) ? 3 : 2);
}

/** Two words are one formula across an operator, in a mixed number, or after a function's name. */
function areJoined(before: string, after: string): boolean {
  const isMixed = /(^|\s)\d+$/.test(before) && /^\d+\/\d/.test(after);
  return ENDS_OPEN.test(before) || STARTS_OPEN.test(after) || isMixed || /(sqrt|sin|cos|tan|log|ln)$/.test(before);
}

const countOf = (text: string, marks: RegExp) => text.match(marks)?.length ?? 0;
const openIn = (text: string) => countOf(text, /[([]/g) - countOf(text, /[)\]]/g);

/** Without the marks of the sentence round it. */
function peeled(formula: string, sentence: string): Run[] {
  const open = openIn(sentence) === 0 ? openIn(formula) : 0;
  const before = open > 0 && formula.startsWith("(") ? "(" : "";
  const after = (open < 0 ? /\)[.,;:?]*$/ : /[.,;:]$|(?<=[\w)])\?$/).exec(formula)?.[0] ?? "";
  const source = formula.slice(before.length, formula.length - after.length);
  return NEEDS_TYPESETTING.test(source) ? [words(before), { kind: "plain", source }, words(after)] : [words(formula)];
}

function plainRuns(typed: string): Run[] {
  const text = typed.replace(
    /(?<=\d ?|^)([mcdk]?m)\^([23])\b/g,
    (_, unit, power) => unit + (power === "2" ? "²" : "³"),
  );
  const groups: { text: string; isMaths: boolean }[] = [];
  for (const word of text.split(" ")) {
    const [last, isMaths] = [groups.at(-1), canBeMaths(word)];
    if (last?.isMaths && isMaths && (areJoined(last.text, word) || openIn(last.text) > 0)) last.text += ` ${word}`;
    else groups.push({ text: word, isMaths });
  }
  return groups.flatMap((group, at) => [
    words(at > 0 ? " " : ""),
    ...(group.isMaths ? peeled(group.text, text) : [words(group.text.replaceAll("\\/", "/"))]),
  ]);
}

/** LaTeX with no dollars round it. The words of a sentence, outside all braces, are not part of it. */
function bareRuns(text: string): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (const { 0: prose, index } of text.matchAll(/(?:^| )(?:(?:[^\s\d!-@[-`{-~]{3,}|of|is|or)[:,?]?(?: |$))+/g)) {
    const before = text.slice(0, index);
    if (countOf(before, /\{/g) > countOf(before, /\}/g)) continue;
    runs.push({ kind: "latex", source: text.slice(start, index) }, words(prose));
    start = index + prose.length;
  }
  return [...runs, { kind: "latex", source: text.slice(start) }];
}

function markedRuns(text: string): Run[] {
  const marked = MARKED.exec(text);
  if (!marked) return COMMAND.test(text) ? bareRuns(text) : plainRuns(text);
  const source = marked.slice(1).join("");
  const [before, after] = [text.slice(0, marked.index), text.slice(marked.index + marked[0].length)];
  return [...markedRuns(before), { kind: "latex", source }, ...markedRuns(after)];
}

export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  for (const run of markedRuns(text).filter(({ source }) => source)) {
    const last = runs.at(-1);
    if (last?.kind === "words" && run.kind === "words") runs[runs.length - 1] = words(last.source + run.source);
    else runs.push(run);
  }
  return runs;
}

export const hasMaths = (text: string) => !pictureIn(text) && runsOf(text).some(({ kind }) => kind !== "words");

/** As AsciiMath, which would take "xx" or "in" for a sign, and 2x/3 for 2 times a third of x. Throws if it is cut short. */
export function asAsciiMath(plain: string): string {
  if (openIn(plain) !== 0) throw new Error(msg`A bracket has no partner.`);
  if (/([\^_/]|sqrt|root)$/.test(plain)) throw new Error(msg`Something is missing at its end.`);
  return plain
    .replace(/\b\d*[a-z]{1,3}(\^\d+)?(?=\/)/gi, "($&)")
    .replace(/\/(\d+[a-z](\^\d+)?)(?![a-z(])/gi, (all, below, _, at, text) =>
      /\b\d+$/.test(text.slice(0, at)) ? all : `/(${below})`,
    )
    .replace(new RegExp(`${NAMES.source}|[a-zA-Z]`, "g"), " $& ")
    .replace(/\d+,\d+/g, '"$&"')
    .replace(/([<>=])-/g, "$1 -")
    .replaceAll("*", " xx ")
    .replaceAll("−", "-");
}

/** A side that shows a picture has this for its text. The description stands in where the picture cannot. */
export const pictureText = (id: string, description: string) => `![${description}](${id})`;

export function pictureIn(text: string): { id: string; description: string } | undefined {
  const [, description = "", id] = /^!\[(.*)\]\(([a-z\d]{8,32})\)$/.exec(text) ?? [];
  return id ? { id, description } : undefined;
}

/** For a screen reader, and for messages. */
export const spoken = (text: string) => pictureIn(text)?.description ?? text;
