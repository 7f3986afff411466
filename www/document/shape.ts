// Documents from links, storage and files may hold anything. This is the one gate that they pass.

import type { Puzzle } from "../api/index.ts";
import { DOCUMENT_VERSION, type PuzzleDocument } from "./document.ts";

/** Throws if the puzzle is not one that the page can draw. The families know that, and this layer does not. */
export type PuzzleCheck = (puzzle: Puzzle) => void;

/** Why a link or saved data cannot be opened. */
export class Unreadable extends Error {
  constructor(
    readonly fault: "damaged" | "newer",
    what: string,
    cause?: unknown,
  ) {
    const newer = "was made by a newer version of Interlock. Open it there, or get the newer files";
    super(`${what} ${fault === "newer" ? newer : "is damaged or cut short"}.`, { cause });
  }
}

/** A puzzle of a family that this version does not have. */
export class UnknownKind extends Error {}

const LONGEST_TEXT = 500;
const MOST_SYMBOLS = 8192;

type Test = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isText: Test = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
const isPair: Test = (value) => Array.isArray(value) && value.length === 2 && value.every(isText);
const maybe = (test: Test, value: unknown) => value === undefined || test(value);

const isSymbol: Test = (symbol) =>
  isRecord(symbol) &&
  isText(symbol.id) &&
  isText(symbol.name) &&
  maybe((whole) => typeof whole === "boolean", symbol.whole) &&
  maybe(isPair, symbol.texts);

/** `what` begins the message, as "This link" does. A document's `play` is for its family to be wary of. */
export function asDocument(value: unknown, what: string, check: PuzzleCheck): PuzzleDocument {
  if (isRecord(value) && typeof value.version === "number" && value.version > DOCUMENT_VERSION) {
    throw new Unreadable("newer", what);
  }
  const hasShape =
    isRecord(value) &&
    value.version === DOCUMENT_VERSION &&
    isRecord(value.puzzle) &&
    isText(value.puzzle.kind) &&
    isText(value.title) &&
    [value.credit, value.preset, value.look].every((text) => maybe(isText, text)) &&
    maybe(isPair, value.halves) &&
    maybe((list) => Array.isArray(list) && list.length <= MOST_SYMBOLS && list.every(isSymbol), value.symbols);
  if (!hasShape) throw new Unreadable("damaged", what);
  const document = value as unknown as PuzzleDocument;
  try {
    check(document.puzzle);
  } catch (cause) {
    throw new Unreadable(cause instanceof UnknownKind ? "newer" : "damaged", what, cause);
  }
  return document;
}
