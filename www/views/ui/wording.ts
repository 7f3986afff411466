/** Numbers, times and errors, as the page words them. */

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MOST_DIGITS = 18;

/** "23,781,703,680", or "about 1.7 × 10³⁸" once the digits are too many to read. */
export function formatCount(count: number | string): string {
  const whole = BigInt(count);
  const digits = String(whole);
  if (digits.length <= MOST_DIGITS) return digits.replace(/\B(?=(\d{3})+$)/g, ",");
  const [lead, carry] = Number(`${digits[0]}.${digits.slice(1, 4)}`)
    .toExponential(1)
    .split("e");
  const power = String(digits.length - 1 + Number(carry));
  return `about ${lead} × 10${power.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}`;
}

/** "1 solution", "43 solutions". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c", or "a, b or c". */
export function listOf(items: readonly string[], last: "and" | "or" = "and"): string {
  return new Intl.ListFormat("en-GB", { type: last === "and" ? "conjunction" : "disjunction" }).format(items);
}

/** "Row 2, column 3" */
export function describeCell(cell: number, cols: number): string {
  return `Row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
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
  return plural(Math.max(1, Math.round(ms / unitMs)), unit);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
