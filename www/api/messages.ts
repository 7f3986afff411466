// What the calling thread and its workers say to each other. Parts and reports are Rust's business.

import type { Engine, Job } from "#engine";

/** The exports that open a search. Each takes its arguments as one JSON list. */
export type Opener = {
  [Name in keyof Engine]: Engine[Name] extends (input: string) => Job ? Name : never;
}[keyof Engine];

/** A table for the cache of the thread that gets it: see src/search/table_cache.rs. */
interface TableMessage {
  type: "table";
  name: string;
  words: Uint32Array;
}

export type ToWorker =
  | TableMessage
  | { type: "start"; module: WebAssembly.Module }
  | { type: "open"; job: number; opener: Opener; input: string }
  | { type: "part"; job: number; part: string; paced: boolean }
  /** After each report on a paced part, the worker waits for this. */
  | { type: "resume"; job: number }
  | { type: "close"; job: number };

export type FromWorker =
  | TableMessage
  | { type: "ready" }
  | { type: "report"; job: number; report: string; ended: boolean }
  | { type: "failed"; job: number; message: string };
