// Schedules one search: a first slice on the calling thread, then workers for whatever outlasts it.

import type { Job } from "#engine";
import { type Engine, guarded, isLoaded, keepEngine, loadModule, withEngineNow } from "./engine.ts";
import { puzzleError } from "./errors.ts";
import type { Opener } from "./messages.ts";
import type { SearchOptions } from "./options.ts";
import { outputOf, release } from "./output.ts";
import { type Client, chooseWorkers, type PoolWorker } from "./pool.ts";
import { inFirstSlice, SLICE_MS, takeTurns } from "./slices.ts";

const PROGRESS_EVERY_MS = 100;

let lastId = 0;

/** Where a search for all solutions puts them. While it is full, the search waits. */
export interface Outlet {
  /** Takes a JSON list of solutions. */
  put(json: string): void;
  readonly isFull: boolean;
  /** The search sets this, to be told when there is room again. */
  onRoom?: () => void;
}

export interface CallOptions extends SearchOptions {
  /** Told the search's near miss whenever that has got better, and at the end. */
  onNearMiss?: ((json: string) => void) | undefined;
  outlet?: Outlet | undefined;
}

interface Call {
  opener: Opener;
  input: string;
  options: CallOptions;
  startedAt: number;
}

/** Leads a search that outlasted its first slice. It works alone until a worker is ready, or for good if none comes. */
class Lead implements Client {
  readonly id = ++lastId;
  readonly #call: Call;
  readonly #engine: Engine;
  readonly #job: Job;
  readonly #settle: { resolve(output: unknown): void; reject(error: unknown): void };
  readonly #deadline: number;
  #workers: PoolWorker[] = [];
  /** The workers that have opened the search and wait for a part. */
  readonly #waiting: PoolWorker[] = [];
  /** Those that have reported on a paced part, and wait to go on with it. */
  readonly #paused: PoolWorker[] = [];
  /** The merging of each report that has come, in order. */
  readonly #reports: (() => void)[] = [];
  #alone = true;
  #hasTurn = false;
  #settled = false;
  #best: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    call: Call,
    engine: Engine,
    job: Job,
    resolve: (output: unknown) => void,
    reject: (error: unknown) => void,
  ) {
    this.#call = call;
    this.#engine = engine;
    this.#job = job;
    this.#settle = { resolve, reject };
    this.#deadline = deadlineOf(call, job);
    call.options.signal?.addEventListener("abort", this.#abort);
    this.#wait();
    this.#workAlone();
    if (call.options.outlet) call.options.outlet.onRoom = () => this.#goOn();
    chooseWorkers(call.options.workers ?? undefined).then((workers) => {
      for (const worker of workers) {
        if (this.#settled) worker.leave(this);
        else {
          this.#workers.push(worker);
          worker.join(this);
        }
      }
    });
  }

  get #isHeld(): boolean {
    return this.#call.options.outlet?.isFull ?? false;
  }

  #workAlone(): void {
    const goesOn = () => this.#alone && !this.#settled && !this.#isHeld;
    if (this.#hasTurn || !goesOn()) return;
    this.#hasTurn = true;
    takeTurns(() => {
      if (goesOn()) this.#drive(() => this.#job.runAlone(Math.min(SLICE_MS, this.#deadline - performance.now())));
      this.#hasTurn = goesOn();
      return this.#hasTurn;
    });
  }

  #goOn(): void {
    this.#keepAlive();
    this.#drive(() => {});
    this.#workAlone();
  }

  /** A search that waits for a loop that may never come back must not keep Node running. */
  #keepAlive(): void {
    (this.#timer as { ref?(): void; unref?(): void })[this.#isHeld ? "unref" : "ref"]?.();
  }

  welcome(worker: PoolWorker): void {
    this.#alone = false;
    worker.post({ type: "open", job: this.id, opener: this.#call.opener, input: this.#call.input });
    this.#waiting.push(worker);
    this.#drive(() => {});
  }

  report(worker: PoolWorker, report: string, ended: boolean): void {
    this.#reports.push(() => {
      if (ended) this.#waiting.push(worker);
      else if (this.#call.options.outlet) this.#paused.push(worker);
      this.#job.merge(report);
    });
    // Workers that list solutions can report faster than this thread merges. Each turn takes the oldest.
    inFirstSlice(() => this.#drive(this.#reports.shift() as () => void));
  }

  fail(error: unknown): void {
    if (!this.#close()) return;
    release(this.#job);
    this.#settle.reject(error);
  }

  readonly #abort = () => this.fail(this.#call.options.signal?.reason);

  /** Does something to the search, and then ends it if its time has come, or else hands out its parts. */
  #drive(action: () => void): void {
    if (this.#settled) return;
    try {
      const hasEnded = guarded(this.#engine, () => {
        action();
        handOn(this.#call, this.#job);
        if (isDue(this.#call, this.#job, this.#deadline)) return true;
        if (!this.#isHeld) this.#handOut();
        return false;
      });
      if (hasEnded) this.#finish();
    } catch (error) {
      this.fail(error);
    }
  }

  #finish(): void {
    this.#close();
    try {
      tellNearMiss(this.#call, this.#job);
      this.#settle.resolve(outputOf(this.#engine, this.#job, this.#call.options.signal));
    } catch (error) {
      this.#settle.reject(error);
    }
  }

  #handOut(): void {
    for (const worker of this.#paused.splice(0)) worker.post({ type: "resume", job: this.id });
    while (this.#waiting.length > 0) {
      const part = this.#job.nextPart();
      if (part === undefined) return;
      const worker = this.#waiting.shift() as PoolWorker;
      worker.supply(this.#engine, this.#job.tables());
      worker.post({ type: "part", job: this.id, part, paced: this.#call.options.outlet !== undefined });
    }
  }

  #wait(): void {
    const left = this.#deadline - performance.now();
    this.#timer = setTimeout(() => this.#tick(), left > 0 ? Math.min(left, PROGRESS_EVERY_MS) : SLICE_MS);
    this.#keepAlive();
  }

  #tick(): void {
    this.#drive(() => {});
    if (this.#settled) return;
    keepEngine();
    this.#wait();
    const { options, startedAt } = this.#call;
    const now = performance.now();
    try {
      const progress = this.#job.progress();
      if (progress.best !== this.#best) tellNearMiss(this.#call, this.#job);
      this.#best = progress.best;
      if (now < this.#deadline) options.onProgress?.({ elapsedMs: now - startedAt, ...progress });
    } catch (error) {
      this.fail(error);
    }
  }

  /** Lets go of everything but the job, and tells whether this was the first time. */
  #close(): boolean {
    if (this.#settled) return false;
    this.#settled = true;
    clearTimeout(this.#timer);
    this.#call.options.signal?.removeEventListener("abort", this.#abort);
    for (const worker of this.#workers) worker.leave(this);
    return true;
  }
}

function tellNearMiss({ options: { onNearMiss } }: Call, job: Job): void {
  const json = onNearMiss && job.nearMiss();
  if (json) onNearMiss(json);
}

function handOn({ options: { outlet } }: Call, job: Job): void {
  const json = outlet && job.takeFound();
  if (json) outlet.put(json);
}

function deadlineOf({ options, startedAt }: Call, job: Job): number {
  return startedAt + (options.timeLimitMs ?? job.timeLimitMs ?? Infinity);
}

function isDue({ options }: Call, job: Job, deadline: number): boolean {
  return job.isOver() || ((performance.now() >= deadline || !!options.stopSignal?.aborted) && job.canStop());
}

function start(call: Call): unknown {
  call.options.signal?.throwIfAborted();
  keepEngine();
  const { engine, job, hasEnded } = withEngineNow((engine) => {
    const job = engine[call.opener](call.input);
    const deadline = deadlineOf(call, job);
    const over = job.runAlone(Math.min(SLICE_MS, deadline - performance.now()));
    handOn(call, job);
    return { engine, job, hasEnded: over || isDue(call, job, deadline) };
  });
  if (!hasEnded) return new Promise((resolve, reject) => new Lead(call, engine, job, resolve, reject));
  tellNearMiss(call, job);
  return outputOf(engine, job, call.options.signal);
}

/** A list with a line for each value, as `arguments` in src/wasm/job.rs takes it. */
function toJson(values: unknown[]): string {
  try {
    return `[${values.map((value) => JSON.stringify(value) ?? "null").join(",\n")}]`;
  } catch {
    throw puzzleError("invalid", "The input is not plain JSON: it holds itself or a BigInt, or is nested too deep.");
  }
}

/** Runs the search that the export `opener` makes of `values`. `Output` is that search's output in Rust. */
export async function runSearch<Output>(opener: Opener, values: unknown[], options: CallOptions = {}): Promise<Output> {
  const call = { opener, input: toJson(values), options: { ...options }, startedAt: performance.now() };
  if (!isLoaded()) await loadModule();
  return inFirstSlice(() => start(call)) as Promise<Output>;
}
