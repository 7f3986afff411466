// What was typed after `interlock`. The API checks the values themselves.

import { parseArgs } from "node:util";

/** The command was used wrongly, or its file cannot be read. */
export class UsageError extends Error {}

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;

const SIZE = { rows: text, cols: text };
const HINTS = { ...SIZE, kind: text, order: text, mates: text, border: text, goal: text, "no-rotate": flag };
const SEARCH = { flip: flag, seconds: text, workers: text, seed: text };

/** The options of each command. */
const OPTIONS = {
  solve: { ...HINTS, ...SEARCH, count: flag, limit: text, all: flag, part: text, closest: flag, json: flag },
  generate: { ...SIZE, symbols: text, difficulty: text, seed: text, json: flag },
  convert: { ...HINTS, json: flag, page: text },
  svg: { ...HINTS, ...SEARCH, solved: flag },
};
const ALL = { ...OPTIONS.solve, ...OPTIONS.generate, ...OPTIONS.convert, ...OPTIONS.svg };

/** Each option with those that would mean nothing beside it. */
const EXCLUSIVE = [
  ["all", ["limit", "closest", "seed"]],
  ["closest", ["part"]],
  ["json", ["page"]],
] as const;

type Command = keyof typeof OPTIONS;
export type Values = ReturnType<typeof split>["values"];

export interface Arguments {
  /** None, if help or the version is wanted. */
  readonly command: Command | undefined;
  /** The file, or for `generate` the kind. */
  readonly subject: string;
  readonly values: Values;
}

const misuse = (message: string) => new UsageError(`${message} Try interlock --help.`);

function split(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { ...ALL, help: { ...flag, short: "h" }, version: flag },
    });
  } catch (error) {
    throw misuse(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export function parseArguments(args: string[]): Arguments {
  const { values, positionals } = split(args);
  const [name, subject, ...extra] = positionals;
  if (values.help || values.version || name === "help") return { command: undefined, subject: "", values };
  const command = (Object.keys(OPTIONS) as Command[]).find((known) => known === name);
  if (!command) throw misuse(name ? `There is no command "${name}".` : "Name a command.");
  const stray = Object.keys(values).find((option) => !(option in OPTIONS[command]));
  if (stray) throw misuse(`${command} has no option --${stray}.`);
  for (const [option, others] of EXCLUSIVE) {
    const other = values[option] && others.find((it) => it in values);
    if (other) throw misuse(`Choose --${option} or --${other}, and not both.`);
  }
  if (subject === undefined || extra.length > 0) {
    throw misuse(`${command} takes one ${command === "generate" ? "KIND" : "FILE"}.`);
  }
  return { command, subject, values };
}

export function numberIn(values: Values, option: keyof Values): number | undefined {
  const typed = values[option];
  if (typeof typed !== "string") return undefined;
  if (!typed.trim() || !(Number(typed) >= 0))
    throw misuse(`--${option} takes a number, 0 or more, and not "${typed}".`);
  return Number(typed);
}

/** As the API takes it, which counts from 0. */
export function partIn({ part }: Values): { index: number; of: number } | undefined {
  if (part === undefined) return undefined;
  const [nth = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(part)?.slice(1).map(Number) ?? [];
  if (nth < 1 || nth > of) throw misuse(`--part takes K/N, with K from 1 to N, and not "${part}".`);
  return { index: nth - 1, of };
}
