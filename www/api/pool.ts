// The workers that all searches share. They start when a search outlasts its first slice, and end when idle.

import { workerSource } from "#worker";
import { cacheTable, type Engine, loadModule } from "./engine.ts";
import { asFailure } from "./errors.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import { countCores, startThread, type Thread } from "./threads.ts";

const MOST_WORKERS = 8;
const IDLE_MS = 10_000;

/** A search, as the workers that it uses see it. */
export interface Client {
  readonly id: number;
  /** `worker` has started, and can be given parts. */
  welcome(worker: PoolWorker): void;
  report(worker: PoolWorker, report: string, ended: boolean): void;
  fail(error: Error): void;
}

const workers = new Set<PoolWorker>();
/** A worker could not start, as under a Content Security Policy. Searches then stay on the calling thread. */
let forbidden = false;

export class PoolWorker {
  readonly clients = new Map<number, Client>();
  /** The tables that it has built or been sent. */
  readonly #tables = new Set<string>();
  #thread: Thread<ToWorker> | undefined;
  #ready = false;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    workers.add(this);
    this.#start().catch((cause) => this.#die(cause));
  }

  async #start(): Promise<void> {
    this.#thread = await startThread(workerSource, {
      message: (message: FromWorker) => this.#hear(message),
      death: (cause) => this.#die(cause),
    });
    this.post({ type: "start", module: await loadModule() });
  }

  post(message: ToWorker): void {
    this.#thread?.post(message);
  }

  /** Sends it those of these tables that `engine` has and it lacks. */
  supply(engine: Engine, names: string[]): void {
    for (const name of names) {
      const words = this.#tables.has(name) ? undefined : engine.copyTable(name);
      if (!words) continue;
      this.#tables.add(name);
      this.post({ type: "table", name, words });
    }
  }

  #hear(message: FromWorker): void {
    if (message.type === "ready") {
      this.#ready = true;
      for (const client of [...this.clients.values()]) client.welcome(this);
    } else if (message.type === "report") {
      this.clients.get(message.job)?.report(this, message.report, message.ended);
    } else if (message.type === "table") {
      this.#tables.add(message.name);
      cacheTable(message.name, message.words);
    } else {
      this.#fail([this.clients.get(message.job)], message.message);
    }
  }

  #end(): void {
    workers.delete(this);
    this.#thread?.end();
  }

  #die(cause: unknown): void {
    if (!workers.has(this)) return;
    this.#end();
    if (!this.#ready) forbidden = true;
    else this.#fail([...this.clients.values()], cause);
  }

  /** What broke one worker may be about to break its fellows, so those that this leaves idle are ended too. */
  #fail(clients: (Client | undefined)[], cause: unknown): void {
    for (const client of clients) client?.fail(asFailure(cause));
    for (const worker of workers) if (worker.clients.size === 0) worker.#end();
  }

  join(client: Client): void {
    clearTimeout(this.#idleTimer);
    this.clients.set(client.id, client);
    if (this.#ready) client.welcome(this);
  }

  /** A search that ended before it could join leaves all the same, so the worker may be idle already. */
  leave(client: Client): void {
    this.clients.delete(client.id);
    if (this.#ready) this.post({ type: "close", job: client.id });
    if (this.clients.size > 0) return;
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#end(), IDLE_MS);
    (this.#idleTimer as { unref?(): void }).unref?.();
  }
}

/** Up to `most` workers, the least busy first. There are none where workers are forbidden. */
export async function chooseWorkers(most = Infinity): Promise<PoolWorker[]> {
  const capacity = Math.min(await countCores(), MOST_WORKERS);
  const wanted = Math.min(most, capacity);
  const byLoad = () => [...workers].sort((a, b) => a.clients.size - b.clients.size);
  const idle = byLoad().filter((worker) => worker.clients.size === 0).length;
  for (let free = idle; !forbidden && free < wanted && workers.size < capacity; free++) new PoolWorker();
  return byLoad().slice(0, wanted);
}
