// Starts a worker, in a browser or in Node, behind one interface.

export interface Thread<Sent> {
  post(message: Sent): void;
  end(): void;
}

export interface ThreadEvents<Heard> {
  message(message: Heard): void;
  death(cause: unknown): void;
}

interface NodeWorker {
  postMessage(message: unknown): void;
  on(event: string, listener: (value: never) => void): void;
  terminate(): void;
  unref(): void;
}

declare const process: { versions?: { node?: string } } | undefined;

const inNode = typeof process !== "undefined" && process.versions?.node !== undefined && typeof Worker === "undefined";

/** The name is a variable, so that bundlers for browsers leave the import alone. */
function importFromNode<T>(name: string): Promise<T> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}

export async function countCores(): Promise<number> {
  if (!inNode) return globalThis.navigator?.hardwareConcurrency ?? 2;
  return (await importFromNode<{ availableParallelism(): number }>("node:os")).availableParallelism();
}

async function startInNode(script: string, events: ThreadEvents<never>): Promise<Thread<unknown>> {
  type Threads = { Worker: new (source: string, options: object) => NodeWorker };
  const { Worker } = await importFromNode<Threads>("node:worker_threads");
  const source = `const port = require("node:worker_threads").parentPort;${script}`;
  // The parent's flags, such as --input-type, are not meant for this script.
  const worker = new Worker(source, { eval: true, execArgv: [] });
  worker.on("message", events.message);
  worker.on("error", events.death);
  worker.on("exit", () => events.death("a worker ended"));
  // A running search keeps Node alive by its timer. An idle worker must not.
  worker.unref();
  return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
}

interface Policy {
  createScriptURL(script: string): string;
}

const addresses = new Map<string, string>();
let policy: Policy | undefined;

/** Under Trusted Types, a worker's address must come from a policy, and a page may allow only one of our name. */
function makePolicy(): Policy {
  const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  const rules: Policy = {
    createScriptURL: (script) =>
      URL.createObjectURL(new Blob([`const port = self;${script}`], { type: "text/javascript" })),
  };
  try {
    return trustedTypes?.createPolicy("interlock", rules) ?? rules;
  } catch {
    return rules;
  }
}

/** A classic worker from a Blob is the one kind that starts from file://, in a sandbox and across origins. */
function startInBrowser(script: string, events: ThreadEvents<never>): Thread<unknown> {
  policy ??= makePolicy();
  const address = addresses.get(script) ?? policy.createScriptURL(script);
  addresses.set(script, address);
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => events.message(data as never);
  worker.onerror = (event) => {
    event.preventDefault();
    events.death(event.message ?? "a worker ended");
  };
  return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
}

/** The script talks through `port`. */
export async function startThread<Sent, Heard>(script: string, events: ThreadEvents<Heard>): Promise<Thread<Sent>> {
  return inNode ? startInNode(script, events) : startInBrowser(script, events);
}
