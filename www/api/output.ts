// Makes the result of a search that has ended. A long list takes many slices, and can be aborted between them.

import type { Job, Outcome, Placed } from "#engine";
import { type Engine, guarded } from "./engine.ts";
import { SLICE_MS, takeTurns } from "./slices.ts";

export function release(job: Job): void {
  try {
    job.free();
  } catch {
    // A job that trapped cannot be freed. Its instance has been dropped, and takes the memory with it.
  }
}

const placed = (number: number): Placed => ({ piece: number >> 4, turns: number & 7, flipped: (number & 8) !== 0 });

/** A board comes as a number for each cell: see src/wasm/compact.rs. */
export const opened = (solution: unknown) => (Array.isArray(solution) ? { cells: solution.map(placed) } : solution);

function parsed(json: string): unknown {
  const output = JSON.parse(json);
  if (Array.isArray(output?.solutions)) output.solutions = output.solutions.map(opened);
  return output;
}

/** Adds pages to the output's list for a slice, and tells whether it is whole. */
function addPages(job: Job, output: unknown): boolean {
  let deadline: number | undefined;
  for (let page = job.nextPage(); page !== undefined; page = job.nextPage()) {
    deadline ??= performance.now() + SLICE_MS;
    (output as Outcome<unknown>).solutions.push(...JSON.parse(page).map(opened));
    if (performance.now() >= deadline) return false;
  }
  return true;
}

/** The job's output, or a promise of it if it takes more than a slice. The job is then released. */
export function outputOf(engine: Engine, job: Job, signal: AbortSignal | undefined): unknown {
  let output: unknown;
  const slice = () => {
    let isOver = true;
    try {
      signal?.throwIfAborted();
      isOver = guarded(engine, () => {
        output ??= parsed(job.output());
        return addPages(job, output);
      });
      return isOver;
    } finally {
      if (isOver) release(job);
    }
  };
  if (slice()) return output;
  return new Promise((resolve, reject) => {
    takeTurns(() => {
      try {
        if (!slice()) return true;
        resolve(output);
      } catch (error) {
        reject(error);
      }
      return false;
    });
  });
}
