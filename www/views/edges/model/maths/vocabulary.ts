/** The names that typed maths knows: of functions, letters and units. */

const FUNCTIONS = "sqrt cbrt root abs arcsin arccos arctan sinh cosh tanh sin cos tan log ln exp".split(" ");

export const GREEK: Record<string, string> = {
  pi: "π",
  theta: "θ",
  alpha: "α",
  beta: "β",
  gamma: "γ",
  lambda: "λ",
  sigma: "σ",
  phi: "φ",
  omega: "ω",
  infty: "∞",
};

export const LETTER_NAMES = new Set(Object.keys(GREEK));

/** "absqrt" is a, b and a root. */
const NAME = new RegExp(`(?!absqrt|absin)(?:${[...FUNCTIONS, ...LETTER_NAMES].join("|")})|.`, "gi");

/** "pir" is "pi" and "r". A name may be typed in capitals. */
export const namesIn = (letters: string): string[] =>
  (letters.match(NAME) ?? []).map((name) => (name.length > 1 ? name.toLowerCase() : name));

/** Each in terms of the one that it is compared by. */
export const UNITS: Record<string, readonly [size: number, base: string]> = {
  mm: [0.001, "m"],
  cm: [0.01, "m"],
  dm: [0.1, "m"],
  km: [1000, "m"],
  mg: [0.001, "g"],
  kg: [1000, "g"],
  ml: [0.001, "l"],
  cl: [0.01, "l"],
  min: [60, "s"],
  mph: [1, "mph"],
};

const LONG = Object.keys(UNITS).join("|");
const POWER = "(?:\\^[23]|[²³])?";

/** A single letter is a unit only in a rate such as m/s, or after a number and a space, with no variable to follow. */
export const UNIT = new RegExp(
  `(?:(?:${LONG}|[mgl])/(?:${LONG}|[hs])|${LONG}|(?<=(?<!\\^-?)\\d )[mgl](?!${POWER} [a-z]\\b))${POWER}(?![\\p{L}\\d^(])`,
  "u",
);

export const isUnit = (text: string) => UNIT.exec(`1 ${text}`)?.[0] === text;
