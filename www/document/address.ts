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

  /** The entry is a copy of the one before it, there to catch Back. It stays until it is left or another replaces it. */
  private isCopy: boolean = history.state?.role === "copy";
  private caught: (() => void) | undefined;
  private latest: Place | undefined;

  /** `moved` is called when the person goes back or forward, or enters another fragment. */
  constructor(moved: () => void) {
    addEventListener("popstate", () => {
      const [isOffCopy, place] = [this.isCopy && history.state?.role === "original", this.waiting?.() ?? this.latest];
      [this.waiting, this.isNew, this.isCopy] = [undefined, false, history.state?.role === "copy"];
      if (!isOffCopy) return moved();
      // Edits were written to the copy alone.
      if (place) this.write("replaceState", place);
      if (this.caught) this.caught();
      else history.back();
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
    [this.waiting, this.isNew, this.isCopy] = [() => place, top === self && !this.isCopy, false];
    this.flush();
  }

  /** While there is a `step`, the browser's Back calls that, and does not leave the puzzle. */
  catchBack(step: (() => void) | undefined): void {
    this.caught = step;
    if (!step || this.isCopy || top !== self) return;
    this.flush();
    const { place } = this;
    this.write("replaceState", place, "original");
    this.isCopy = true;
    this.write("pushState", place);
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

  private write(how: "pushState" | "replaceState", place: Place, role = this.isCopy ? "copy" : undefined): void {
    this.latest = place;
    attempt(() => history[how]({ key: place.key, role }, "", location.href.split("#")[0] + place.fragment));
  }
}
