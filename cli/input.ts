// The puzzle that a command is given.

import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import { type Hints, type Puzzle, parse, readings } from "interlock-puzzles";
import { numberIn, UsageError, type Values } from "./arguments.ts";

/** More than `parse` takes, so that it refuses an endless input. A saved file is JSON, and its photos make it long. */
const ENOUGH_BYTES = { text: 2 ** 20 + 1, json: 2 ** 28 };

export interface Input {
  readonly puzzle: Puzzle;
  /** What was assumed, in words. */
  readonly how: string;
}

async function bytesOf(file: string, signal: AbortSignal): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of addAbortSignal(signal, file === "-" ? process.stdin : createReadStream(file))) {
      chunks.push(chunk);
      length += chunk.length;
      if (length >= ENOUGH_BYTES[chunks[0]?.includes("{") ? "json" : "text"]) break;
    }
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${(error as Error).message}`);
  }
  return Buffer.concat(chunks);
}

export async function readInput(file: string, values: Values, signal: AbortSignal): Promise<Input> {
  const { kind, order, mates, border, goal } = values;
  const size = { rows: numberIn(values, "rows"), cols: numberIn(values, "cols") };
  const hints = { kind, order, mates, border, goal, ...size, rotate: values["no-rotate"] && false } as Hints;
  const text = /#(v\d+|preset)=|^https?:\/\//.test(file) ? file : await bytesOf(file, signal);
  const puzzle = await parse(text, hints);
  const [first] = await readings(text, hints);
  return { puzzle, how: first?.how ?? "" };
}
