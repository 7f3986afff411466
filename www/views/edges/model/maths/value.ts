/**
 * What a formula is worth. Its letters are given arbitrary values, the same in every formula, so two formulas that
 * come to one number are all but surely equal. The values are positive, as the laws of indices assume.
 */

import type { Call, Tree } from "./tree.ts";
import { UNITS } from "./vocabulary.ts";

/** Two values are equal if they agree in this many digits. */
const DIGITS = 11;
const NOISE = 10 ** -(DIGITS + 1);

const CONSTANTS: Record<string, number> = { π: Math.PI, e: Math.E };

/** Between 1 and 2. */
function arbitrary(name: string): number {
  const seed = [...name].reduce((seed, letter) => Math.sin(seed + (letter.codePointAt(0) ?? 0)) * 1e4, 0);
  return 1 + (Math.abs(seed) % 1);
}

/** 0.1 + 0.2 - 0.3 is 0. */
const sum = (one: number, other: number) => (Math.abs(one + other) < NOISE * Math.abs(one) ? 0 : one + other);

/** An odd root of a negative number is real. */
function power(base: number, exponent: number): number {
  const odd = [1, 3, 5, 7, 9].find((degree) => Number.isInteger(+(exponent * degree).toPrecision(DIGITS)));
  return base < 0 && odd ? (-1) ** Math.round(exponent * odd) * (-base) ** exponent : base ** exponent;
}

const factorial = (n: number): number =>
  n === 0 ? 1 : Number.isInteger(n) && n > 0 && n < 171 ? n * factorial(n - 1) : NaN;

const OPERATIONS: Record<string, (left: number, right: number) => number> = {
  "+": sum,
  "-": (left, right) => sum(left, -right),
  "×": (left, right) => left * right,
  "·": (left, right) => left * right,
  "÷": (left, right) => left / right,
  ":": (left, right) => left / right,
};

const SIGNS: Record<string, (value: number) => number> = {
  "+": (value) => value,
  "⁺": (value) => value,
  "-": (value) => -value,
  "⁻": (value) => -value,
  "%": (value) => value / 100,
  "°": (value) => (value * Math.PI) / 180,
  "!": factorial,
};

function valueOfCall({ name, base, power: exponent, of }: Call): number {
  const inner = of.kind === "brackets" ? of.of : of;
  const [isAngle, raised] = [/^(sin|cos|tan)$/.test(name), exponent ? evaluated(exponent) : 1];
  if (isAngle && raised === -1) return valueOfCall({ kind: "call", name: `arc${name}`, base, power: undefined, of });
  // At school, "sin 30" is in degrees.
  const argument = evaluated(of) * (isAngle && inner.kind === "number" ? Math.PI / 180 : 1);
  const method = name.replace("arc", "a").replace("ln", "log") as "sin";
  const value = Math[method](argument) / (name === "log" ? Math.log(base ? evaluated(base) : 10) : 1);
  return (isAngle && Math.abs(value) < NOISE ? 0 : value) ** raised;
}

/** "km/h", or "cm²". */
function valueOfUnit(unit: string): number {
  const [top = NaN, bottom = 1] = unit.split("/").map((part) => {
    const [, name = "", exponent] = /^(\D+)(\d?)$/.exec(part.normalize("NFKD")) ?? [];
    const [size, base] = UNITS[name] ?? (name === "h" ? [3600, "s"] : [1, name]);
    return (size * arbitrary(base)) ** Number(exponent || 1);
  });
  return top / bottom;
}

/** NaN for what is no one number, such as an equation or ±3. */
export function evaluated(tree: Tree): number {
  switch (tree.kind) {
    case "number":
      return Number(tree.text.replace(/ |(?<=^[1-9][\d,]*),(?=\d{3}\b)/g, "").replace(",", "."));
    case "letter":
    case "text":
    case "blank":
      return CONSTANTS[tree.text] ?? arbitrary(tree.text.trim());
    case "index":
      return arbitrary(`${evaluated(tree.base)} ${evaluated(tree.script)}`);
    case "unit":
      return valueOfUnit(tree.text);
    case "fraction":
      return evaluated(tree.top) / evaluated(tree.bottom);
    case "mixed":
      return evaluated(tree.whole) + evaluated(tree.part);
    case "power":
      return power(evaluated(tree.base), evaluated(tree.script));
    case "root":
      return power(evaluated(tree.of), 1 / (tree.degree ? evaluated(tree.degree) : 2));
    case "call":
      return valueOfCall(tree);
    case "brackets": {
      const value = evaluated(tree.of);
      // The factor keeps |x| apart from x, though x is positive here.
      if (tree.open === "|")
        return Math.abs(value) * (JSON.stringify(tree.of).includes('"letter"') ? arbitrary("|") : 1);
      return value;
    }
    case "product":
      return tree.factors.reduce((product, factor) => product * evaluated(factor), 1);
    case "prefix":
    case "postfix":
      return SIGNS[tree.sign]?.(evaluated(tree.of)) ?? NaN;
    case "operation": {
      const isTriple = tree.sign === ":" && tree.left.kind === "operation" && tree.left.sign === ":";
      return isTriple ? NaN : (OPERATIONS[tree.sign]?.(evaluated(tree.left), evaluated(tree.right)) ?? NaN);
    }
  }
}

const MIRRORED: Record<string, string> = { ">": "<", "≥": "≤" };

/** The same for formulas of equal value. What is no number is compared part by part, so x = 1/2 equals 0.5 = x. */
export function valueKey(tree: Tree): string {
  const value = evaluated(tree);
  if (Number.isFinite(value)) return `${Number(value.toPrecision(DIGITS))}`;
  if (tree.kind !== "operation")
    return JSON.stringify(tree, (_, part) => (part !== tree && part?.kind ? valueKey(part) : part));
  const [sides, mirrored] = [[valueKey(tree.left), valueKey(tree.right)], MIRRORED[tree.sign]];
  return `(${(tree.sign === "=" ? sides.sort() : mirrored ? sides.reverse() : sides).join(mirrored ?? tree.sign)})`;
}
