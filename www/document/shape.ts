// Documents from links, storage and files may hold anything. This is the one gate that they pass.

import { factOf } from "../api/errors.ts";
import type { Puzzle } from "../api/index.ts";
import { msg } from "../language/index.ts";
import { DOCUMENT_VERSION, type PairList, type PuzzleDocument, type SymbolNames, type Wording } from "./document.ts";
import type { Photo } from "./photo.ts";
import { PICTURE_ID } from "./pictures.ts";

/** Throws if the puzzle is not one that the page can draw. The families know that, and this layer does not. */
export type PuzzleCheck = (puzzle: Puzzle) => void;

/** These stay English in the error, which a program may get too. */
const FAULTS = {
  link: {
    newer: msg`This link was made by a newer version of Interlock. Open it there, or get the newer files.`,
    damaged: msg`This link is damaged or cut short.`,
  },
  saved: {
    newer: msg`This saved puzzle was made by a newer version of Interlock. Open it there, or get the newer files.`,
    damaged: msg`This saved puzzle is damaged or cut short.`,
  },
};

/** Why a link or saved data cannot be opened. */
export class Unreadable extends Error {
  constructor(
    readonly fault: "damaged" | "newer",
    what: keyof typeof FAULTS,
    cause?: unknown,
  ) {
    super(FAULTS[what][fault], { cause });
  }
}

/** A puzzle of a family that this version does not have. */
export class UnknownKind extends Error {}

const LONGEST_TEXT = 500;
const MOST_SYMBOLS = 8192;
const MOST_LISTED = 1000;

/** What the engine says of a key, or of a key's value, that this version has not heard of. */
const UNKNOWN_TO_ENGINE = ["json_unknown_key", "json_unknown_name"];

type Test = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isText: Test = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
const isPair: Test = (value) => Array.isArray(value) && value.length === 2 && value.every(isText);
const isListOf = (test: Test) => (list: unknown) =>
  Array.isArray(list) && list.length <= MOST_LISTED && list.every(test);
const maybe = (test: Test) => (value: unknown) => value === undefined || test(value);

const isFlag: Test = (value) => typeof value === "boolean";

const SYMBOL: Record<keyof SymbolNames, Test> = {
  id: isText,
  name: isText,
  whole: maybe(isFlag),
  texts: maybe(isPair),
  plain: maybe(isFlag),
  colour: maybe((colour) => typeof colour === "string" && /^#[\da-f]{6}$/.test(colour)),
};

const LIST: Record<keyof PairList, Test> = {
  pairs: isListOf(isPair),
  distractors: isListOf(isText),
  repeats: isFlag,
  seed: (seed) => Number.isSafeInteger(seed) && Number(seed) >= 0,
};
const WORDING: Record<keyof Wording, Test> = {
  piece: Number.isInteger,
  side: Number.isInteger,
  label: isText,
  text: isText,
};

const fits = (value: unknown, shape: Record<string, Test>) =>
  isRecord(value) && Object.entries(shape).every(([key, test]) => test(value[key]));

const isPictureId: Test = (id) => typeof id === "string" && PICTURE_ID.test(id);
const isTuple =
  (...tests: Test[]) =>
  (list: unknown) =>
    Array.isArray(list) && list.length === tests.length && tests.every((test, at) => test(list[at]));
const isPoint = isTuple(Number.isFinite, Number.isFinite);
const isLength: Test = (value) => Number.isInteger(value) && Number(value) > 0;

const isOutline: Test = (value) => isListOf(isPoint)(value) && [3, 4, 6].includes((value as unknown[]).length);
const areSides = isListOf(Number.isInteger);
const isRelation: Test = (value) => value === "same" || value === "joins";

const PHOTO: Record<Exclude<keyof Photo, "strip">, Test> = {
  shots: isListOf((shot) => fits(shot, { id: isPictureId, width: isLength, height: isLength })),
  cards: isListOf((card) => fits(card, { image: Number.isInteger, corners: isOutline, face: isPictureId })),
  margin: Number.isFinite,
  doubts: areSides,
  unsure: maybe(areSides),
  question: maybe((it) =>
    fits(it, { side: Number.isInteger, relation: isRelation, choices: areSides, takesMany: isFlag }),
  ),
  answers: maybe(
    isListOf((it) =>
      fits(it, { sides: isTuple(Number.isInteger, Number.isInteger), relation: isRelation, holds: isFlag }),
    ),
  ),
  read: maybe(isListOf(isText)),
  crops: isListOf(isTuple(isText, isPictureId)),
};

const DOCUMENT: Record<keyof PuzzleDocument, Test> = {
  version: (version) => version === DOCUMENT_VERSION,
  puzzle: (puzzle) => fits(puzzle, { kind: isText }),
  title: isText,
  credit: maybe(isText),
  preset: maybe(isText),
  look: maybe(isText),
  symbols: maybe((list) => Array.isArray(list) && list.length <= MOST_SYMBOLS && list.every((it) => fits(it, SYMBOL))),
  halves: maybe(isPair),
  instructions: maybe(isText),
  hints: maybe((hints) => hints === false),
  numbers: maybe((numbers) => numbers === false),
  list: maybe((list) => fits(list, LIST)),
  wordings: maybe(isListOf((wording) => fits(wording, WORDING))),
  pictures: maybe(isListOf(isPictureId)),
  photo: maybe((photo) => fits(photo, PHOTO)),
  // These are for its family to be wary of.
  play: () => true,
  aside: () => true,
};

const hasOtherKey = (value: unknown, shape: object) =>
  isRecord(value) && Object.keys(value).some((key) => !Object.hasOwn(shape, key));

/** To open it without the keys that are unknown here would lose them, and to keep them would store them unchecked. */
function isNewer(value: unknown): boolean {
  if (!isRecord(value) || typeof value.version !== "number") return false;
  const hasOtherKeys = (list: unknown, shape: object) =>
    Array.isArray(list) && list.some((it) => hasOtherKey(it, shape));
  const isWider =
    hasOtherKeys(value.symbols, SYMBOL) ||
    hasOtherKeys(value.wordings, WORDING) ||
    hasOtherKey(value.list, LIST) ||
    hasOtherKey(value.photo, PHOTO);
  return value.version > DOCUMENT_VERSION || hasOtherKey(value, DOCUMENT) || isWider;
}

/** `what` is where it came from, which the message names. */
export function asDocument(value: unknown, what: keyof typeof FAULTS, check: PuzzleCheck): PuzzleDocument {
  if (isNewer(value)) throw new Unreadable("newer", what);
  if (!fits(value, DOCUMENT)) throw new Unreadable("damaged", what);
  const document = value as PuzzleDocument;
  try {
    check(document.puzzle);
  } catch (cause) {
    const isUnknown = cause instanceof UnknownKind || UNKNOWN_TO_ENGINE.includes(factOf(cause)?.code ?? "");
    throw new Unreadable(isUnknown ? "newer" : "damaged", what, cause);
  }
  return document;
}
