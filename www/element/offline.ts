/** Named for the project, so that a page hosted alone never takes the worker of the site round it for its own. */
const WORKER = "interlock-offline.js";

/** Whether the page will open with no connection. */
export let isKeptForOffline = false;

/** Has the page kept for when there is no connection. From disk, in a sandbox or hosted alone, it does without. */
export async function keepForOffline(): Promise<void> {
  try {
    if (location.protocol === "file:") return;
    await navigator.serviceWorker.register(WORKER);
    await navigator.serviceWorker.ready;
    isKeptForOffline = true;
  } catch {
    // The page works as well as before.
  }
}
