// Each command gives its exit status.

import { randomInt } from "node:crypto";
import {
  type ClosestBoard,
  format,
  generate,
  type Options,
  type PartOptions,
  type Puzzle,
  type Result,
  type Spec,
  solutions,
  solve,
  toBucasLink,
  toLink,
  toSvg,
} from "interlock-puzzles";
import { numberIn, partIn, UsageError, type Values } from "./arguments.ts";
import { readInput } from "./input.ts";
import { print, remark } from "./output.ts";
import { withProgress } from "./progress.ts";
import { draw, headline, keyFor, report, scoreOf } from "./report.ts";

interface Call {
  readonly subject: string;
  readonly values: Values;
  readonly signal: AbortSignal;
}

/** It says how the text was read, since the answer to a misread puzzle looks like any other. */
async function puzzleOf({ subject, values, signal }: Call): Promise<Puzzle> {
  const { puzzle, how } = await readInput(subject, values, signal);
  if (values.flip && !("pieces" in puzzle)) throw new UsageError("--flip is for edge-matching puzzles.");
  remark(how);
  return values.flip && "pieces" in puzzle ? { ...puzzle, flip: true } : puzzle;
}

/** Ctrl+C ends a search as its time limit does, so that its work is not lost. */
function limitsOf({ values, signal }: Call): PartOptions {
  const seconds = numberIn(values, "seconds");
  const timeLimitMs = seconds && 1000 * seconds;
  return { timeLimitMs, workers: numberIn(values, "workers"), part: partIn(values), stopSignal: signal };
}

function search(puzzle: Puzzle, call: Call): Promise<Result> {
  const { values } = call;
  const [limit, seed] = [numberIn(values, "limit"), numberIn(values, "seed")];
  const options: Options = { ...limitsOf(call), count: values.count, limit, seed };
  if (values.closest) {
    if (!("pieces" in puzzle)) throw new UsageError("--closest is for edge-matching puzzles.");
    const onClosest = async (board: ClosestBoard) =>
      remark(`${scoreOf(board)}\n${(await toBucasLink(puzzle, board)) ?? draw(puzzle, board)}`);
    Object.assign(options, { closest: true, onClosest });
  }
  return withProgress((progress) => solve(puzzle, { ...options, ...progress }));
}

async function listAll(puzzle: Puzzle, call: Call, progress: PartOptions): Promise<Result> {
  if (puzzle.kind === "sliding") throw new UsageError("--all is for edge-matching puzzles and dominoes.");
  const leaving = new AbortController();
  const found = solutions(puzzle, { ...limitsOf(call), ...progress, signal: leaving.signal });
  try {
    for (let count = 0; ; count++) {
      const { done, value } = await found.next();
      if (done) return value;
      await print(call.values.json ? JSON.stringify(value) : `${count > 0 ? "\n" : ""}${draw(puzzle, value)}`);
    }
  } finally {
    leaving.abort();
  }
}

export async function solvePuzzle(call: Call): Promise<number> {
  const { all, json } = call.values;
  const [part, puzzle] = [partIn(call.values), await puzzleOf(call)];
  let result: Result;
  if (all) {
    // On one terminal, the solutions would run into the line of progress.
    const list = (progress: PartOptions) => listAll(puzzle, call, progress);
    result = await (process.stdout.isTTY ? list({}) : withProgress(list));
    remark([headline(result), ...(json || result.count === 0 ? [] : keyFor(puzzle))].join(" "));
  } else {
    result = await search(puzzle, call);
    const link = result.closest && "pieces" in puzzle ? await toBucasLink(puzzle, result.closest) : undefined;
    await print(json ? JSON.stringify(result) : report(puzzle, result, link));
  }
  if (result.cut)
    remark(`The list is cut at ${result.solutions.length} solutions, for its size. --all prints them all.`);
  // A job runner repeats what fails. A part that has no solution has not failed, and one that was not finished has.
  if (part && (all || call.values.count)) return result.complete ? 0 : 1;
  return result.status === "solved" ? 0 : 1;
}

function specOf({ subject, values }: Call): Spec {
  if (subject === "tiling")
    throw new UsageError("For a tiling, give a whole spec as JSON, with its shape and its board.");
  const given = Object.entries({
    rows: numberIn(values, "rows"),
    cols: numberIn(values, "cols"),
    symbols: numberIn(values, "symbols"),
    seed: numberIn(values, "seed"),
    difficulty: values.difficulty,
  }).filter(([, value]) => value !== undefined);
  try {
    const spec = subject.startsWith("{") ? JSON.parse(subject) : { kind: subject, rows: 3, cols: 3 };
    return { seed: randomInt(1e9), ...spec, ...Object.fromEntries(given) };
  } catch (error) {
    throw new UsageError(`The spec is not JSON: ${(error as Error).message}`);
  }
}

export async function generatePuzzle(call: Call): Promise<number> {
  const spec = specOf(call);
  const made = await withProgress((progress) => generate(spec, { ...progress, signal: call.signal }));
  remark(`The seed is ${spec.seed}.`);
  await print(call.values.json ? JSON.stringify(made) : await format(made.puzzle));
  return 0;
}

export async function convert(call: Call): Promise<number> {
  const { json, page } = call.values;
  const puzzle = await puzzleOf(call);
  await print(
    page === undefined ? (json ? JSON.stringify(puzzle) : await format(puzzle)) : await toLink(puzzle, { page }),
  );
  return 0;
}

export async function svg(call: Call): Promise<number> {
  const puzzle = await puzzleOf(call);
  const result = call.values.solved ? await search(puzzle, call) : undefined;
  if (result && result.status !== "solved") {
    remark(headline(result));
    return 1;
  }
  await print(await toSvg(puzzle, result?.solutions[0]));
  return 0;
}
