// The time of a call, in WebAssembly and natively, and the length of sliding solutions.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { check, generate, solve } from "../dist/index.js";
import {
  DOUBLE_SIX,
  mixed,
  ONE_TOUGH_PUZZLE,
  planted,
  range,
  reversal,
  STUS_FRAME,
  seeded,
} from "../tests/puzzles.mjs";
import { figure, median, printTable, time, timed } from "./measure.mjs";

const made = (count, spec) => Promise.all(range(count).map(async (seed) => (await generate({ ...spec, seed })).puzzle));

/** A time counts only if its answer is right. */
async function checkedRun(puzzle, options, expected) {
  const [result, ms] = await timed(() => solve(puzzle, options));
  assert.ok((await check(puzzle, result.solutions[0])).ok);
  if (options.count && expected !== undefined) assert.equal(result.count, expected);
  return { ...result, ms };
}

async function cases() {
  const below = seeded(1);
  const copies = (count, puzzle) => range(count).map(() => mixed(puzzle, below));
  const each = (count, shape) => range(count).map(() => planted(shape, below));
  const box = (layout, size, sum) => ({ kind: "dominoes", layout, size, sum, dominoes: DOUBLE_SIX });
  const counting = (name, puzzles, expected, limit = 1) => ({ name, puzzles, count: true, limit, expected });
  const finding = (name, puzzles) => ({ name, puzzles, count: false, limit: 1 });
  return [
    counting("Count a 3×3 with 4 symbols", await made(5001, { kind: "edges", rows: 3, cols: 3, symbols: 4 }), 1),
    counting("List One Tough Puzzle's 43 flipped solutions", copies(201, { ...ONE_TOUGH_PUZZLE, flip: true }), 43, 100),
    counting("Count a framed 6×6 with 5 + 2 colours", copies(7, planted({ rows: 6, labels: 5, rim: 2 }, below))),
    counting("Count an 8×8 TetraVex with 10 digits", each(7, { rows: 8, labels: 10, rotate: false })),
    finding("Solve a framed 12×12 with 4 + 2 colours", each(11, { rows: 12, labels: 4, rim: 2 })),
    finding("Set up and solve a 32×32 with 900 + 60 colours", each(11, { rows: 32, labels: 900, rim: 60 })),
    finding("Prove a random 4×4 sliding puzzle shortest", await made(51, { kind: "sliding", rows: 4, cols: 4 })),
    counting("Count Stu's 164 frames", copies(201, STUS_FRAME), 164),
    finding("Solve Dudeney's frame", copies(51, { ...box("frame", 15, 44), match: true })),
    finding(
      "Solve Dudeney's square, sums 13 to 23",
      range(11).map((more) => mixed(box("square", 6, 13 + more), below)),
    ),
  ];
}

function nativeTimes(all) {
  writeFileSync("build/bench-cases.json", JSON.stringify(all));
  const env = { ...process.env, BENCH_CASES: "build/bench-cases.json" };
  const output = execFileSync("cargo", ["bench", "--quiet", "--bench", "native"], { env, encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => median(JSON.parse(line)));
}

export async function times() {
  const [all, rows] = [await cases(), []];
  const native = nativeTimes(all);
  for (const [index, { name, puzzles, count, limit, expected }] of all.entries()) {
    const [counts, medians] = [new Map(), []];
    for (const workers of [1, 2]) {
      const runs = [];
      for (const puzzle of puzzles) {
        const run = await checkedRun(
          puzzle,
          { count, limit, workers, timeLimitMs: 60_000 },
          expected ?? counts.get(puzzle),
        );
        counts.set(puzzle, run.count);
        runs.push(run.ms);
      }
      medians.push(median(runs));
    }
    rows.push([name, ...[native[index], ...medians].map(time)]);
  }
  printTable(["Median time to", "Native", "WebAssembly", "Two workers"], rows);
}

export async function moves() {
  const random = (size) => made(5, { kind: "sliding", rows: size, cols: size });
  const sets = [
    ["Random 5×5", await random(5), 1000],
    ["Random 10×10", await random(10), 2000],
    ["Reverse the 5×10", [reversal(5, 10)], 2000],
    ["Reverse the 14×19", [reversal(14, 19)], 2000],
    ["Random 100×100", (await random(100)).slice(0, 1), 2000],
  ];
  const rows = [];
  for (const [name, puzzles, timeLimitMs] of sets) {
    const runs = [];
    for (const puzzle of puzzles) runs.push(await checkedRun(puzzle, { timeLimitMs }));
    const mean = (of) => runs.reduce((sum, run) => sum + of(run), 0) / runs.length;
    const [length, bound] = [mean((run) => run.solutions[0].moves.length), mean((run) => run.solutions[0].lowerBound)];
    rows.push([name, time(mean((run) => run.ms)), figure(length), figure(bound)]);
  }
  printTable(["Sliding", "Time", "Mean moves", "Proved bound"], rows);
}

export async function generating() {
  const rows = [];
  for (const [size, symbols] of [
    [3, 4],
    [4, 6],
    [6, 16],
  ]) {
    const runs = [];
    for (const seed of range(51)) {
      const [{ puzzle }, ms] = await timed(() => generate({ kind: "edges", rows: size, cols: size, symbols, seed }));
      await checkedRun(puzzle, { count: true }, 1);
      runs.push(ms);
    }
    rows.push([`${size}×${size} with ${symbols} symbols`, time(median(runs))]);
  }
  printTable(["Generate", "Median time"], rows);
}
