/** Runs the tasks of the part "photo", each in a worker of its own: ending that cancels it, and frees its memory. */

import { startThread, type Thread } from "../../../api/threads.ts";
import { loadPart, partFile } from "../../../parts/index.ts";
import type * as Part from "../../../parts/photo.ts";

type Tasks = typeof Part.tasks;

/** Follows the part's file in the worker's script. */
const SERVE = `const part = {};
InterlockParts.photo(part);
onmessage = ({ data: [name, ...given] }) =>
  part.exports.tasks[name](...given).then((value) => postMessage({ value }), (error) => postMessage({ error: String(error) }));`;

type Reply = { value?: unknown; error?: string } | undefined;

/** Gives nothing where the page may not start a worker. */
async function inWorker(message: unknown[], signal: AbortSignal): Promise<Reply> {
  const script = (await partFile("photo")) + SERVE;
  let thread: Thread<unknown[]> | undefined;
  signal.throwIfAborted();
  return new Promise<Reply>((resolve) => {
    const giveUp = () => resolve(undefined);
    signal.addEventListener("abort", giveUp);
    startThread(script, { message: resolve, death: giveUp })
      .then((started) => {
        thread = started;
        thread.post(message);
      })
      .catch(giveUp);
  }).finally(() => thread?.end());
}

export async function runTask<Name extends keyof Tasks>(
  signal: AbortSignal,
  name: Name,
  ...given: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const reply = await inWorker([name, ...given], signal);
  signal.throwIfAborted();
  if (reply?.error) throw new Error(reply.error);
  const value = reply
    ? reply.value
    : await Reflect.apply((await loadPart<typeof Part>("photo")).tasks[name], undefined, given);
  signal.throwIfAborted();
  return value;
}
