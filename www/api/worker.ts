// A worker. It takes turns among the parts that it was given, a slice each, and reads its messages between them.

import { type Engine, instantiate, type Job } from "#engine";
import type { FromWorker, ToWorker } from "./messages.ts";
import { afterATurn } from "./turns.ts";

const SLICE_MS = 5;
const REPORT_EVERY_MS = 50;

/** The worker's end of the line: `self` in a browser, `parentPort` in Node. The script that starts it says which. */
declare const port: {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker): void;
};

let module: WebAssembly.Module;
let engine: Engine | undefined;
const jobs = new Map<number, Job>();
/** The jobs that have a part, with the time of their last report, in the order of their turns. */
const busy = new Map<number, number>();
/** The jobs that wait after each report, until the calling thread has room for more. */
const paced = new Set<number>();
let scheduled = false;
/** The tables that the calling thread has sent, or been sent. */
const sharedTables = new Set<string>();

function shareNewTables(): void {
  for (const name of engine?.cachedTables() ?? []) {
    const words = sharedTables.has(name) ? undefined : engine?.copyTable(name);
    if (words) port.postMessage({ type: "table", name, words });
    sharedTables.add(name);
  }
}

/** A trap fails this job alone. Others finish on the instance that they have, and new ones get a new one. */
function guarded(id: number, call: () => void): void {
  try {
    call();
  } catch (error) {
    engine = undefined;
    jobs.delete(id);
    busy.delete(id);
    port.postMessage({ type: "failed", job: id, message: error instanceof Error ? error.message : String(error) });
  }
}

function takeTurn(): void {
  scheduled = false;
  const [next] = busy;
  if (!next) return;
  let [id, reportedAt] = next;
  busy.delete(id);
  guarded(id, () => {
    const job = jobs.get(id) as Job;
    const ended = job.work(SLICE_MS);
    if (ended) shareNewTables();
    if (ended || job.hasNews() || performance.now() - reportedAt >= REPORT_EVERY_MS) {
      port.postMessage({ type: "report", job: id, report: job.report(), ended });
      if (paced.has(id)) return;
      reportedAt = performance.now();
    }
    if (!ended) busy.set(id, reportedAt);
  });
  schedule();
}

function schedule(): void {
  if (scheduled || busy.size === 0) return;
  scheduled = true;
  afterATurn(takeTurn);
}

port.onmessage = ({ data: message }) => {
  if (message.type === "start") {
    module = message.module;
    engine = instantiate(module);
    port.postMessage({ type: "ready" });
    return;
  }
  if (message.type === "table") {
    sharedTables.add(message.name);
    engine?.cacheTable(message.name, message.words);
    return;
  }
  const id = message.job;
  guarded(id, () => {
    const job = jobs.get(id);
    if (message.type === "open") {
      engine ??= instantiate(module);
      jobs.set(id, engine[message.opener](message.input));
    } else if ((message.type === "part" || message.type === "resume") && job) {
      if (message.type === "part") job.begin(message.part);
      if (message.type === "part" && message.paced) paced.add(id);
      busy.set(id, performance.now());
      schedule();
    } else if (message.type === "close") {
      busy.delete(id);
      paced.delete(id);
      jobs.delete(id);
      job?.free();
    }
  });
};
