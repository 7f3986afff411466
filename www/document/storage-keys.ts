// The keys of saved puzzles in localStorage. The first screen looks there before the rest of the page has loaded.

export const PREFIX = "interlock/puzzle/";
/** Holds the key of the work that was open last. */
export const LATEST = "interlock/latest";
