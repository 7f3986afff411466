// The keys of saved puzzles and drafts in localStorage. The first screen looks there before the rest of the page has loaded.

export const PREFIX = "interlock/puzzle/";
export const DRAFTS = "interlock/draft/";
/** Begins the name of a draft that is work, such as a class list. All tabs share it, and it outlasts them. */
export const WORK = "work/";
/** Holds the key of the work that was open last. */
export const LATEST = "interlock/latest";
