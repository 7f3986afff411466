// Every solution of a search, one by one, at the pace of the loop that takes them.

import type { Puzzle } from "#engine";
import { checkOptions } from "./options.ts";
import { opened } from "./output.ts";
import { type Outlet, runSearch } from "./search.ts";
import type { Findings, PartOptions, Solution } from "./solving.ts";

/** The search waits while this much JSON does. */
const MOST_WAITING = 1 << 18;

class Queue implements Outlet {
  readonly #lists: string[] = [];
  #length = 0;
  onRoom?: () => void;
  /** Wakes the loop. */
  onNews?: () => void;

  get isFull(): boolean {
    return this.#length >= MOST_WAITING;
  }

  put(json: string): void {
    this.#lists.push(json);
    this.#length += json.length;
    this.onNews?.();
  }

  take(): string | undefined {
    const [wasFull, json] = [this.isFull, this.#lists.shift()];
    this.#length -= json?.length ?? 0;
    if (wasFull && !this.isFull) this.onRoom?.();
    return json;
  }
}

/** What it returns at the end is the search's result, with an empty list. */
export async function* streamSolutions<P extends Puzzle>(
  puzzle: P,
  options: PartOptions,
): AsyncGenerator<Solution<P>, Findings<P>, void> {
  checkOptions(options, ["part"]);
  const [outlet, leaving] = [new Queue(), new AbortController()];
  const leave = () => leaving.abort(options.signal?.reason);
  options.signal?.throwIfAborted();
  options.signal?.addEventListener("abort", leave);
  const goal = { all: true, part: options.part ?? undefined };
  const search = runSearch<Findings<P>>("openSolve", [puzzle, goal], { ...options, outlet, signal: leaving.signal });
  let hasEnded = false;
  const end = () => {
    hasEnded = true;
    outlet.onNews?.();
  };
  search.then(end, end);
  try {
    for (let json = outlet.take(); json !== undefined || !hasEnded; json = outlet.take()) {
      if (json === undefined) await new Promise<void>((wake) => (outlet.onNews = wake));
      for (const solution of JSON.parse(json ?? "[]")) {
        options.signal?.throwIfAborted();
        yield opened(solution) as Solution<P>;
      }
    }
    return await search;
  } finally {
    options.signal?.removeEventListener("abort", leave);
    leave();
  }
}
