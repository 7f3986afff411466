#!/usr/bin/env node
// The command `interlock`. It uses the package as any other program would.

import { createRequire } from "node:module";
import { type Arguments, parseArguments, UsageError } from "./arguments.ts";
import { convert, generatePuzzle, solvePuzzle, svg } from "./commands.ts";
import { HELP } from "./help.ts";
import { print, ReaderLeft, remark } from "./output.ts";

const COMMANDS = { solve: solvePuzzle, generate: generatePuzzle, convert, svg };
const EXIT = { badInput: 2, fault: 3, interrupted: 130 };

const version = (): string => createRequire(import.meta.url)("interlock-puzzles/package.json").version;

/** Gives the exit status. */
async function run({ command, ...rest }: Arguments, signal: AbortSignal): Promise<number> {
  if (command) return COMMANDS[command]({ ...rest, signal });
  await print(rest.values.version ? version() : HELP);
  return 0;
}

const interrupt = new AbortController();
process.once("SIGINT", () => interrupt.abort());

try {
  process.exitCode = await run(parseArguments(process.argv.slice(2)), interrupt.signal);
} catch (error) {
  const { name, message } = error as Error;
  if (!interrupt.signal.aborted && !(error instanceof ReaderLeft)) {
    remark(`interlock: ${message}`);
    process.exitCode = error instanceof UsageError || name === "PuzzleError" ? EXIT.badInput : EXIT.fault;
  }
}
if (interrupt.signal.aborted) {
  remark("Stopped before the end.");
  process.exitCode = EXIT.interrupted;
}
