// Shares the calling thread among searches, so that however many there are, it is never held for a frame.

import { afterATurn } from "./turns.ts";

export const SLICE_MS = 4;

/** Each does a slice, and tells whether it wants another. */
const queue: (() => boolean)[] = [];
/** The time spent on searches since the event loop last had a turn. */
let heldMs = 0;
let scheduled = false;

function timed<T>(work: () => T): T {
  const start = performance.now();
  try {
    return work();
  } finally {
    heldMs += performance.now() - start;
    schedule();
  }
}

function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  afterATurn(() => {
    scheduled = false;
    heldMs = 0;
    for (let turns = queue.length; turns > 0 && heldMs < SLICE_MS; turns--) {
      const slice = queue.shift() as () => boolean;
      if (timed(slice)) queue.push(slice);
    }
  });
}

export function takeTurns(slice: () => boolean): void {
  queue.push(slice);
  schedule();
}

/** Does `work` at once if the thread has had a rest, and otherwise as soon as it has. */
export function inFirstSlice<T>(work: () => T): T | Promise<T> {
  if (heldMs < 2 * SLICE_MS) return timed(work);
  return new Promise((resolve, reject) => {
    takeTurns(() => {
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
      return false;
    });
  });
}
