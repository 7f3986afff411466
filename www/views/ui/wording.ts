import type { Argument, Message } from "#engine";
import { withEngineNow } from "../../api/engine.ts";
import { factOf } from "../../api/errors.ts";
import { ENGLISH, language, lookUp, t, translated } from "../../language/index.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MOST_DIGITS = 18;
/** Follows a piece's number in the engine's messages, for programmers. */
const PATH_IN_JSON = / \(pieces\[\d+\]\)/g;

/** "23,781,703,680", or "about 1.7 × 10³⁸" once the digits are too many to read. */
export function formatCount(count: number | string): string {
  const whole = BigInt(count);
  const digits = String(whole);
  if (digits.length <= MOST_DIGITS) return whole.toLocaleString(language().tag);
  const [lead, carry] = Number(`${digits[0]}.${digits.slice(1, 4)}`)
    .toExponential(1)
    .split("e");
  const power = String(digits.length - 1 + Number(carry));
  const raised = power.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return t`about ${formatDecimal(Number(lead), 1)} × 10${raised}`;
}

export function formatDecimal(value: number, digits: number): string {
  return value.toLocaleString(language().tag, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** "a, b and c". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(language().tag).format(items);
}

/** Whole sentences in a row, without those that do not apply. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return all.filter((sentence) => sentence).join(" ");
}

/** "Row 2, column 3" */
export function describeCell(cell: number, cols: number): string {
  return t`Row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
}

/** "row 2, column 3", within a sentence. */
export function mentionCell(cell: number, cols: number): string {
  return t`row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
}

export const YEAR_MS = 31_557_600_000;

const TIME_UNITS = [
  ["year", YEAR_MS],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** A rough length of time, in the largest unit that it holds twice: "90 seconds", "3 hours". */
export function formatDuration(ms: number): string {
  const [unit, unitMs] = TIME_UNITS.find(([, unitMs]) => ms >= 2 * unitMs) ?? ["second", 1000];
  return Math.max(1, Math.round(ms / unitMs)).toLocaleString(language().tag, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return translated(String(error));
  if (error.name !== "SolverError") return translated(error.message);
  return t`The solver ran out of memory or met a fault (${messageOf(error.cause)}). The next call starts afresh.`;
}

/** What a person calls a label, if they have a name for it. */
export type LabelNames = (label: string) => string | undefined;

function withNames(fact: Message, names: LabelNames): Message {
  const named = (value: Argument): Argument => {
    if ("list" in value) return { list: value.list.map(named) };
    if ("phrase" in value) return { phrase: withNames(value.phrase, names) };
    const name = "label" in value && names(value.label);
    return name ? { text: t`“${name}”` } : value;
  };
  return { ...fact, args: fact.args.map(([key, value]) => [key, named(value)]) };
}

function wordArgument(value: Argument): string | number {
  if ("list" in value) return listOf(value.list.map((item) => `${wordArgument(item)}`));
  if ("phrase" in value) return wordFact(value.phrase);
  if ("label" in value) return t`“${value.label}”`;
  return "number" in value ? value.number : value.text;
}

/** Beside each argument is `<name>_count`, its number or its length, by which a translation chooses its plurals. */
function translation({ code, args }: Message): string | undefined {
  const values = args.flatMap(([name, value]) => [
    [name, wordArgument(value)],
    [`${name}_count`, "list" in value ? value.list.length : "number" in value ? value.number : 0],
  ]);
  return lookUp(code, Object.fromEntries(values));
}

export function wordFact(fact: Message, names?: LabelNames): string {
  const named = names ? withNames(fact, names) : fact;
  const words = (language() !== ENGLISH && translation(named)) || withEngineNow((engine) => engine.inEnglish(named));
  return words.replace(PATH_IN_JSON, "");
}

export function wordError(error: unknown, names?: LabelNames): string {
  const fact = factOf(error);
  return fact ? wordFact(fact, names) : messageOf(error);
}
