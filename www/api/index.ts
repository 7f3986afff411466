// The public API, with package/. All that is exported here is promised to keep working. The rules are in Rust; this only forwards.

import type {
  Dominoes,
  Edges,
  Edit,
  GeneratedEdges,
  GeneratedSliding,
  GeneratedTiling,
  Puzzle,
  Sliding,
  Spec,
  Tiling,
  Verdict,
} from "#engine";
import { withEngine } from "./engine.ts";
import { checkOptions, type SearchOptions } from "./options.ts";
import { runSearch } from "./search.ts";
import {
  type Findings,
  findSolutions,
  GOAL_OPTIONS,
  type Options,
  type PartOptions,
  type Solution,
} from "./solving.ts";
import { streamSolutions } from "./stream.ts";
import { textOf } from "./text.ts";

export type {
  Difficulty,
  Dominoes,
  DominoesSolution,
  Edges,
  EdgesSolution,
  EdgesSpec,
  Edit,
  ErrorCode,
  Fixed,
  FrameSide,
  Hints,
  Layout,
  Placed,
  Placement,
  Puzzle,
  Shape,
  Side,
  Sliding,
  SlidingGoal,
  SlidingSolution,
  SlidingSpec,
  Spec,
  Status,
  Tiling,
  TilingSpec,
  Verdict,
} from "#engine";
export type { PuzzleError } from "./errors.ts";
export type { Progress, SearchOptions } from "./options.ts";
export type { ClosestBoard, Options, PartOptions, Solution } from "./solving.ts";

/** What solving a puzzle of type `P` found. */
export type Result<P extends Puzzle = Puzzle> = Omit<Findings<P>, "fact">;

interface Creations {
  edges: GeneratedEdges;
  tiling: GeneratedTiling;
  sliding: GeneratedSliding;
}

/** A puzzle in the spelling of `P`. */
type Spelt<P> = P extends { kind: "edges" } ? Edges : Tiling;

/** What `generate` makes of a spec of type `S`. */
export type Generated<S extends Spec = Spec> = Creations[S["kind"]];

/** Finds, lists or counts the solutions of a puzzle of any family. */
export async function solve<P extends Puzzle>(puzzle: P, options: Options = {}): Promise<Result<P>> {
  const result = await findSolutions(puzzle, options);
  if (result.fact) delete result.fact;
  return result;
}

/**
 * Every distinct solution, once each, as it is found. The search waits for a slow loop, and ends when that is left.
 * The iterator's last value is a result with no list, whose `complete` tells whether those were all.
 */
export async function* solutions<P extends Edges | Tiling | Dominoes>(
  puzzle: P,
  options: PartOptions = {},
): AsyncGenerator<Solution<P>, Result<P>, void> {
  const { fact: _, ...result } = yield* streamSolutions(puzzle, options);
  return result;
}

/** Solves with pieces allowed face down. By default it counts all solutions, and lists up to 1000, fewest flips first. */
export async function solveFlipped(puzzle: Edges | Tiling, options: Options = {}): Promise<Result<Edges | Tiling>> {
  checkOptions(options, GOAL_OPTIONS);
  return solve({ ...puzzle, flip: true }, { ...options, limit: options.limit ?? 1000, count: options.count ?? true });
}

/** The puzzle with the label of one side of one piece changed. */
export function edit<P extends Edges | Tiling>(puzzle: P, change: Edit): Promise<Spelt<P>> {
  return withEngine((engine) => engine.edit(puzzle, change) as Spelt<P>);
}

/** The puzzle with these pieces, or all, face down, so that their sides come in the opposite order. */
export function flipPieces<P extends Edges | Tiling>(puzzle: P, indices?: readonly number[]): Promise<Spelt<P>> {
  return withEngine((engine) => engine.flipPieces(puzzle, indices) as Spelt<P>);
}

/** Tells whether a solution is right. A wrong one is no error: it gets `ok: false`, and its problems in words. */
export function check<P extends Puzzle>(
  puzzle: P,
  solution: Solution<P> | (P extends Sliding ? { moves: string } : never),
): Promise<Verdict> {
  return withEngine((engine) => engine.check(puzzle, solution));
}

/** Makes a new puzzle, the same for the same spec on every machine. A wish that is given up, or runs out of time, is `invalid`. */
export async function generate<S extends Spec>(spec: S, options: SearchOptions = {}): Promise<Generated<S>> {
  checkOptions(options);
  return runSearch("openGenerate", [spec], { ...options, workers: 1 });
}

/** Text that a person can read and edit, and that `parse` reads back as the same puzzle. */
export function format(puzzle: Puzzle): Promise<string> {
  return textOf(puzzle, "");
}
