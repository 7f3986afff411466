// The page's address and its history.

import { t } from "../language/index.ts";
import { session } from "./storage.ts";

const LEAST_GAP_MS = 400;
/** Safari throws at the 101st change, be it a push or a replacement, within 10 seconds; older ones, within 30. */
const RATE = { changes: 90, ms: 30_000 };

/** What an entry of the history says: its fragment, and the key under which its work is saved. */
export interface Place {
  readonly fragment: string;
  readonly key?: string | undefined;
}

/** Holds the key of the work that the tab last showed. */
const LEFT_AT = "interlock/left-at";

function attempt(change: () => void): void {
  try {
    change();
  } catch {
    // Some sandboxes forbid it. The Share dialog still gives the link.
  }
}

export class Address {
  private waiting: (() => Place) | undefined;
  /** What is waiting is another entry, and not a change to this one. */
  private isNew = false;
  /** When the latest changes were made. */
  private times: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `moved` is called when the person goes back or forward, or enters another fragment. */
  constructor(moved: () => void) {
    addEventListener("popstate", () => {
      [this.waiting, this.isNew] = [undefined, false];
      moved();
    });
    addEventListener("pagehide", () => {
      this.flush();
      session.set(LEFT_AT, this.place.key ?? "");
    });
    // Chromium drops the state of an entry that changes while a reload is under way, and reloads its older fragment.
    const [{ type } = {}] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (type !== "reload" || history.state) return;
    attempt(() => history.replaceState({ key: session.get(LEFT_AT) || undefined }, ""));
  }

  get place(): Place {
    return { fragment: location.hash, key: history.state?.key };
  }

  /** A page in a frame adds nothing to its host's history. */
  push(place: Place): void {
    this.flush();
    [this.waiting, this.isNew] = [() => place, top === self];
    this.flush();
  }

  /** Of several in quick succession, only the first and the last are worked out and written. */
  replace(place: () => Place): void {
    this.waiting = place;
    if (this.timer === undefined) this.flush();
  }

  /** For the tab, bookmarks, and the list of the history. */
  entitle(title: string): void {
    document.title = title ? `${title} · Interlock` : "Interlock";
    const description = t`Solve, play and make edge-matching puzzles, sliding puzzles and domino frames.`;
    document.querySelector("meta[name=description]")?.setAttribute("content", description);
  }

  /** Writes what is waiting, as soon as the rate allows. */
  flush(): void {
    const { waiting } = this;
    clearTimeout(this.timer);
    this.timer = waiting && setTimeout(() => this.flush(), LEAST_GAP_MS);
    const now = performance.now();
    this.times = this.times.filter((time) => now - time < RATE.ms);
    if (!waiting || this.times.length >= RATE.changes) return;
    this.times.push(now);
    this.write(this.isNew ? "pushState" : "replaceState", waiting());
    [this.waiting, this.isNew] = [undefined, false];
  }

  private write(how: "pushState" | "replaceState", { fragment, key }: Place): void {
    attempt(() => history[how]({ key }, "", location.href.split("#")[0] + fragment));
  }
}
