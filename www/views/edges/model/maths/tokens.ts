/** Cuts a text into tokens. Each sign has one spelling afterwards, be it typed plainly, in Unicode or in LaTeX. */

import { GREEK, isUnit, LETTER_NAMES, namesIn, UNIT } from "./vocabulary.ts";

export type Kind =
  | "number"
  | "letter"
  | "function"
  | "unit"
  | "text"
  | "blank"
  | "sign"
  /** Such as ², or ⁻¹. */
  | "raised"
  /** Such as ½, with the text "1/2". */
  | "vulgar"
  /** LaTeX that the grammar does not know. */
  | "command"
  | "word"
  | "other";

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  /** Where it stands in the text. */
  readonly start: number;
  readonly end: number;
  readonly isSpaced: boolean;
  /** It is one of some letters that could be a word, such as "at". */
  readonly isWeak?: boolean;
}

/** Each sign that has other spellings, and those. */
const SPELLINGS = {
  "×": "* \\times",
  "·": "⋅ \\cdot",
  "÷": "\\div",
  "-": "− –",
  "±": "+/- \\pm",
  "≤": "<= \\le \\leq \\leqslant",
  "≥": ">= \\ge \\geq \\geqslant",
  "≠": "!= \\ne \\neq",
  "≈": "\\approx",
  "≡": "\\equiv",
  "<": "\\lt",
  ">": "\\gt",
  "%": "\\%",
  "°": "^\\circ ^{\\circ} \\degree",
  "^": "**",
  "'": "′",
};
const SIGNS = new Map([
  ...[..."+=/_:,!()[]{}|⁻⁺", "\\{", "\\}", ...Object.keys(SPELLINGS)].map((sign) => [sign, sign] as const),
  ...Object.entries(SPELLINGS).flatMap(([sign, others]) => others.split(" ").map((other) => [other, sign] as const)),
]);
const ROOTS: Record<string, string> = { "√": "sqrt", "∛": "cbrt" };

/** The first that matches is taken. */
const PATTERNS = {
  space: /\s+|\\[ ,;:]|\\(?:left|right)(?=[()[\]|]|\\[{}])/,
  date: /\d+\/\d+\/\d+|0\d+\/\d+|\d+\/0\d+|\d\d?\/(?:19|20)(?!00)\d\d\b|(?:19|20)\d\d[-–/]\d\d(?:\d\d)?\b|\d\d?:[0-5]\d\b/,
  rank: /\d+(?:st|nd|rd|th|am|pm)\b/,
  label: /^\(?[a-z]\)(?= +[\w\\(])/,
  vulgar: /[¼-¾⅐-⅞]|\\[dt]?frac ?\d\d/,
  number: /\d{1,3}(?:(?:,\d{3})+| \d{3}(?: \d{3})*(?!\/))(?:\.\d+)?(?!\d)|\d+(?:[.,]\d+)?|(?<![\w.])\.\d+/,
  raised: /[⁻⁺]?[⁰¹²³⁴-⁹ⁿ]+/,
  unit: UNIT,
  letters: /(?:(?!ⁿ)[\p{Script=Latin}\p{Script=Greek}\p{M}])+/u,
  blank: /_{2,}|(?<!\S)_(?!\S)|[?□☐]|\\square\b/,
  text: /\\(?:text|mathrm)\{[^\\{}%#&$^_]*\}/,
  other: /\^\\circ|\^\{\\circ\}|\\[a-zA-Z]+|\\.|\+\/-|[<>!]=|\*\*|./su,
};
const TOKEN = new RegExp(
  Object.entries(PATTERNS)
    .map(([name, { source }]) => `(?<${name}>${source})`)
    .join("|"),
  "suy",
);

type Meaning = readonly [kind: Kind, text: string];

function meaningOfName(name: string): Meaning {
  return name.length === 1 || LETTER_NAMES.has(name) ? ["letter", GREEK[name] ?? name] : ["function", name];
}

function meaningOf(pattern: string, typed: string): Meaning {
  const [inner, command] = [typed.replace(/^.*?\{|\}$/g, ""), typed.replace(/^\\[dt]?(?=frac)|^\\/, "")];
  const unit = (text: string): Meaning => ["unit", text.trim().replace("^2", "²").replace("^3", "³")];
  if (pattern === "date" || pattern === "rank" || pattern === "label" || pattern === "letters") return ["word", typed];
  if (pattern === "vulgar") return ["vulgar", typed.normalize("NFKD").replace(/^\D*(\d)\D?/, "$1/")];
  if (pattern === "raised") return ["raised", typed.normalize("NFKD")];
  if (pattern === "blank") return ["blank", typed === "?" ? "?" : typed.startsWith("_") ? "_" : "□"];
  if (pattern === "unit") return unit(typed);
  if (pattern === "text") return isUnit(inner.trim()) ? unit(inner) : ["text", inner];
  if (pattern === "number") return ["number", typed];
  const [sign, root] = [SIGNS.get(typed), ROOTS[typed]];
  if (sign) return ["sign", sign];
  if (root) return ["function", root];
  if (typed === "∞") return ["letter", typed];
  if (!/^\\[^/]/.test(typed)) return ["other", typed];
  if (command === "frac") return ["function", command];
  return command.length > 1 && namesIn(command).length === 1 ? meaningOfName(command) : ["command", typed];
}

/** With every run of letters as a word. */
function roughTokens(text: string): Token[] {
  const tokens: Token[] = [];
  let [isSpaced, depth] = [false, 0];
  for (let start = 0; start < text.length; ) {
    TOKEN.lastIndex = start;
    let [pattern = "", typed = ""] = Object.entries(TOKEN.exec(text)?.groups ?? {}).find(([, it]) => it) ?? [];
    // Within brackets, as in (1,2), a comma is no decimal one.
    if (pattern === "number" && depth > 0) typed = typed.replace(/,(?!\d{3}).*/, "");
    const [kind, meant] = meaningOf(pattern, typed);
    if (pattern !== "space") tokens.push({ kind, text: meant, start, end: start + typed.length, isSpaced });
    depth = Math.max(0, depth + Number(typed === "(") - Number(typed === ")"));
    isSpaced = pattern === "space" && (isSpaced || !/left|right/.test(typed));
    start += typed.length;
  }
  return tokens;
}

const isOperator = (token?: Token) => token?.kind === "sign" && /[-+±×·÷/=<>≤≥≠≈≡]/.test(token.text);
/** What letters touch only in a formula. */
const isMathematical = (token?: Token) =>
  token?.kind === "number" || token?.kind === "raised" || token?.text === "^" || token?.text === "_";

/** The variables and names that a word is made of, if it is no word. */
function asLetters(word: Token, at: number, tokens: readonly Token[]): Token[] {
  const [before, after, next] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
  if (word.kind !== "word" || !/^[a-z]*\p{Script=Greek}?[a-z]*$/iu.test(word.text)) return [word];
  const names = namesIn(word.text);
  const variables = names.filter(({ length }) => length === 1).join("");
  const isGlued = (!word.isSpaced && isMathematical(before)) || (!after?.isSpaced && isMathematical(after));
  const isCalled = !after?.isSpaced && after?.text === "(" && (names.at(-1)?.length ?? 0) > 1;
  const isPlain =
    names.length === 1 ||
    (variables === word.text
      ? !/[aeiou]|^(by|my)$/i.test(variables)
      : /^[xrdA-Zθ]?$/.test(variables) && !/[st]d$|nd$/.test(word.text)) ||
    /^a?b?c?d?$/.test(word.text);
  const isOperand =
    (isOperator(before) && before?.isSpaced === word.isSpaced) ||
    (isOperator(after) && after?.isSpaced === next?.isSpaced);
  const most = isPlain ? 4 : isGlued || isCalled ? 3 : isOperand && variables === word.text ? 2 : 0;
  if (most === 0 || variables.length > most) return [word];
  let start = word.start;
  return names.map((name, index) => {
    const [kind, text] = meaningOfName(name);
    start += name.length;
    return {
      kind,
      text,
      start: start - name.length,
      end: start,
      isSpaced: index === 0 && word.isSpaced,
      isWeak: most === 2,
    };
  });
}

export function tokensOf(text: string): Token[] {
  const tokens = roughTokens(text).flatMap(asLetters);
  const last = tokens.at(-1);
  // At the end of a sentence it is no factorial.
  const isExclaimed = last?.text === "!" && tokens.some(({ kind }) => kind === "word");
  return isExclaimed ? tokens.with(-1, { ...last, kind: "other" }) : tokens;
}
