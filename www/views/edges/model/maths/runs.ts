/** Tells the formulas in a side's text from its words. A formula is the longest stretch that the grammar takes. */

import { type Doubt, parse } from "./grammar.ts";
import { DEEPEST, depthOf, LONGEST_SIDE } from "./limits.ts";
import { type Token, tokensOf } from "./tokens.ts";
import { latexOf, type Tree } from "./tree.ts";

export interface Run {
  /** As it was typed. */
  readonly source: string;
  /** Words have none, and neither has LaTeX that goes beyond school maths. */
  readonly tree?: Tree;
  /** Only if it must be typeset: "6 × 4" has a tree, and is shown as it was typed. */
  readonly latex?: string;
  /** By their places in the whole text. */
  readonly doubts?: readonly Doubt[];
}

/** A price is no formula: a closing dollar has no space before it and no digit after it. */
const MARKED = /\$\$(.+?)\$\$|\$([^\s$]|[^\s$][^$]*?[^\s$])\$(?!\d)|\\\((.+?)\\\)|\\\[(.+?)\\\]/dg;
const COMMAND = /\\[a-zA-Z%{]|[\^_]\{/;
const ABBREVIATION = /^(w\/o|n\/a|c\/o|i\/o|y\/n|a\/c|b\/w|m\/f|t\/f|[A-Z]+\/[A-Z]+)$/;

/** Whether plain text would show it badly, and it is no word, code or price such as "he/it", "B-52" or "5p". */
function needsTypesetting(source: string, tokens: readonly Token[]): boolean {
  const has = (test: (token: Token) => unknown) => tokens.some(test);
  const hasSign = (signs: RegExp) => has(({ kind, text }) => kind === "sign" && signs.test(text));
  if (hasSign(/[\^_]/) || has(({ kind }) => /function|raised|vulgar/.test(kind))) return true;
  if (!has(({ kind }) => kind === "letter")) return /\S\/|\*|[<>!]=|\+\/?-/.test(source) && hasSign(/[/×≤≥≠±-]/);
  if (hasSign(/[+±×·÷=<>≤≥≠≈≡|]/) || /\w\(|\)\(|^-?x$/.test(source)) return true;
  if (has(({ kind }) => kind === "number"))
    return /\/| - |[a-z]-|-\d*[a-z]|\d[a-z]|pi|π/.test(source) && !/^[\d.,]+[pmgshl]$/.test(source);
  return /\/| - /.test(source) && !has(({ isWeak }) => isWeak) && !ABBREVIATION.test(source);
}

/** In LaTeX a % starts a comment, and a power takes one digit. No teacher means either. */
const mended = (latex: string) => latex.replace(/(?<!\\)%/g, "\\%").replace(/([\^_])(-?\d+)/g, "$1{$2}");

function latexRun(text: string, source: string, tokens: readonly Token[]): Run {
  const parsed = depthOf(source) <= DEEPEST && parse(text, tokens, true);
  return typeof parsed === "object"
    ? { source, ...parsed, latex: latexOf(parsed.tree) }
    : { source, latex: mended(source) };
}

/** A run, and the stretch of the text that it stands for. */
type Found = readonly [start: number, end: number, run: Run];

/** A formula neither starts nor ends within a word, a path or something else that the grammar could not read. */
const canStart = (text: string, at: number) => !/[\p{Script=Latin}\d^_/\\]/u.test(text[at - 1] ?? "");
const canEnd = (text: string, at: number) => !/^(-?\p{Script=Latin}|[\d^_/\\])/u.test(text.slice(at, at + 2));

function longestFormula(text: string, tokens: readonly Token[]): Found | undefined {
  const start = tokens[0]?.start ?? 0;
  for (let count = canStart(text, start) ? tokens.length : 0; count > 0; count--) {
    const end = tokens[count - 1]?.end ?? 0;
    if (!canEnd(text, end) || /^[-+±⁻⁺]$/.test(tokens[count - 1]?.text ?? "")) continue;
    const [source, taken] = [text.slice(start, end), tokens.slice(0, count)];
    const parsed = parse(text, taken, false);
    if (typeof parsed === "number") count = Math.min(count, parsed + 1);
    else if (!needsTypesetting(source, taken)) return [start, end, { source, tree: parsed.tree }];
    else return [start, end, { source, ...parsed, latex: latexOf(parsed.tree) }];
  }
  return undefined;
}

function* plainFormulas(text: string, tokens: readonly Token[]): Generator<Found> {
  let reached = 0;
  for (const [at, { start }] of tokens.entries()) {
    const found = start >= reached && longestFormula(text, tokens.slice(at));
    if (!found) continue;
    reached = found[1];
    yield found;
  }
}

/** The stretches between the words of a sentence. A word within braces or an environment is none of those. */
function betweenWords(text: string, tokens: readonly Token[]): Token[][] {
  const stretches: Token[][] = [[]];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const typed = text.slice(token.start, token.end);
    depth += Number(/^(\{|\\begin)$/.test(typed)) - Number(/^(\}|\\end)$/.test(typed));
    const isProse = token.kind === "word" || (token.kind === "other" && /\p{L}/u.test(typed));
    const endsProse = at > 0 && stretches.at(-1)?.length === 0 && !token.isSpaced && /^[:,.?!]$/.test(typed);
    if (depth <= 0 && (isProse || endsProse)) stretches.push([]);
    else stretches.at(-1)?.push(token);
  }
  return stretches.filter(({ length }) => length > 0);
}

/** LaTeX needs no dollars round it. It then reaches from one word to the next. */
function* unmarkedFormulas(text: string, tokens: readonly Token[]): Generator<Found> {
  for (const stretch of betweenWords(text, tokens)) {
    const [first, last] = [stretch[0] as Token, stretch.at(-1) as Token];
    const start = first.start - (/\\left$/.exec(text.slice(0, first.start))?.[0].length ?? 0);
    const endsSentence = !last.isSpaced && /^[.,;:?]$/.test(last.text) && text[last.start - 1] !== "t";
    const end = endsSentence ? last.start : last.end;
    const source = text.slice(start, end);
    if (!COMMAND.test(source) && depthOf(source) <= DEEPEST) yield* plainFormulas(text, stretch);
    else yield [start, end, latexRun(text, source, stretch.slice(0, endsSentence ? -1 : undefined))];
  }
}

function* formulasIn(text: string): Generator<Found> {
  const tokens = tokensOf(text);
  const within = (from: number, to: number) => tokens.filter(({ start, end }) => start >= from && end <= to);
  let reached = 0;
  for (const { 0: whole, index, indices } of text.matchAll(MARKED)) {
    const [from = 0, to = 0] = indices?.findLast((group) => group) ?? [];
    yield* unmarkedFormulas(text, within(reached, index));
    reached = index + whole.length;
    yield [index, reached, latexRun(text, text.slice(from, to), within(from, to))];
  }
  yield* unmarkedFormulas(text, within(reached, text.length));
}

const MOST_REMEMBERED = 2000;
const known = new Map<string, Run[]>();

export function runsOf(text: string): Run[] {
  if (text.length > LONGEST_SIDE) return [{ source: text }];
  const remembered = known.get(text);
  if (remembered) return remembered;
  const runs: Run[] = [];
  let reached = 0;
  for (const [start, end, run] of formulasIn(text)) {
    runs.push({ source: text.slice(reached, start) }, run);
    reached = end;
  }
  const all = [...runs, { source: text.slice(reached) }].filter(({ source }) => source);
  if (known.size > MOST_REMEMBERED) known.clear();
  known.set(text, all);
  return all;
}

/** What is shown: each formula that is typeset, and the words between them. */
export function shownRuns(text: string): Run[] {
  const runs: Run[] = [];
  for (const run of runsOf(text)) {
    const last = runs.at(-1);
    const source = (run.tree ? run.source.replace("^2", "²").replace("^3", "³") : run.source).replaceAll("\\/", "/");
    if (run.latex) runs.push(run);
    else if (last && !last.latex) runs[runs.length - 1] = { source: last.source + source };
    else runs.push({ source });
  }
  return runs;
}

/** The whole text in each of the two ways to read its first doubt, of which the first is how it is shown. */
export function readingsOf(text: string): string[] {
  const [doubt] = runsOf(text).flatMap(({ doubts = [] }) => doubts);
  return doubt?.readings.map((reading) => text.slice(0, doubt.start) + reading + text.slice(doubt.end)) ?? [];
}
