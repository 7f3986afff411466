// The types of <interlock-puzzle>, for those who import the classic script. The manual's "Embedding" has the details.

import type { Puzzle, Result } from "../api/index.ts";

export interface InterlockPuzzleEventMap extends HTMLElementEventMap {
  /** The first puzzle is open. */
  ready: Event;
  /** The puzzle, or the moves made on it, have changed. */
  change: Event;
  /** A search has found a solution, with its result as `detail`; or a player has, with none. */
  solved: CustomEvent<Result | null>;
}

/** What the element adds to any other. */
export interface InterlockPuzzleProperties {
  /** A copy of the open puzzle; nothing until the element is ready. */
  puzzle: Puzzle | undefined;
  link: string | undefined;
  preset: string | undefined;
  cards: string | undefined;
  mode: "solve" | "play" | "show" | "watch" | "figure";
  theme: "light" | "dark" | undefined;
  controls: boolean;
}

interface Listening {
  <K extends keyof InterlockPuzzleEventMap>(
    type: K,
    listener: (this: InterlockPuzzleElement, event: InterlockPuzzleEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}

export interface InterlockPuzzleElement extends HTMLElement, InterlockPuzzleProperties {
  addEventListener: Listening;
  removeEventListener: Listening;
}

declare global {
  interface HTMLElementTagNameMap {
    "interlock-puzzle": InterlockPuzzleElement;
  }
}
