// The options that every search takes, and their checks. `limit`, `count`, `part` and `seed` are checked in Rust.

import type { SearchProgress } from "#engine";
import { puzzleError } from "./errors.ts";

export interface Progress extends SearchProgress {
  elapsedMs: number;
}

export interface SearchOptions {
  /** After this time the search ends with what it has. */
  timeLimitMs?: number | undefined;
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Aborting this one ends the search with what it has, as the time limit does. */
  stopSignal?: AbortSignal | undefined;
  /** Called about ten times a second. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** At most this many threads. The default is what the machine has, up to eight. */
  workers?: number | undefined;
}

const isSignal = (value: unknown) => typeof (value as AbortSignal).addEventListener === "function";

const RULES = new Map<string, [holds: (value: unknown) => boolean, wanted: string]>([
  ["timeLimitMs", [(value) => typeof value === "number" && value >= 0, "a number of milliseconds, 0 or more"]],
  ["signal", [isSignal, "an AbortSignal"]],
  ["stopSignal", [isSignal, "an AbortSignal"]],
  ["onProgress", [(value) => typeof value === "function", "a function"]],
  [
    "workers",
    [(value) => value === Infinity || (Number.isInteger(value) && Number(value) >= 1), "a whole number, 1 or more"],
  ],
]);

/** `others` names the options that the caller checks itself. */
export function checkOptions(options: unknown, others: readonly string[] = []): void {
  if (typeof options !== "object" || options === null) throw puzzleError("invalid", "The options must be an object.");
  for (const key of Object.keys(options)) {
    const rule = RULES.get(key);
    const value = options[key as keyof typeof options];
    if (!rule && !others.includes(key)) {
      throw puzzleError(
        "invalid",
        `There is no option \`${key}\`. There are: ${[...others, ...RULES.keys()].join(", ")}.`,
      );
    }
    if (rule && value != null && !rule[0](value))
      throw puzzleError("invalid", `The option \`${key}\` must be ${rule[1]}.`);
  }
}
