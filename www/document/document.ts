import type { Puzzle } from "../api/index.ts";
import { t, translated } from "../language/index.ts";
import type { Photo } from "./photo.ts";

export const DOCUMENT_VERSION = 1;

/** In characters, for a title that is typed or read from a text. */
export const LONGEST_TITLE = 120;

/**
 * What a person has open: a puzzle, and all that is said about it. Undo, storage, links and files
 * carry documents. A document is plain JSON and is never changed in place, so `===` on any part of
 * it tells whether that part was edited.
 */
export interface PuzzleDocument<P extends Puzzle = Puzzle, Play = unknown> {
  readonly version: typeof DOCUMENT_VERSION;
  /** It may be half entered: a side that is still to come has the label "". */
  readonly puzzle: P;
  readonly title: string;
  /** Where the puzzle comes from, in one line. */
  readonly credit?: string;
  /** The key of the preset that this began as. */
  readonly preset?: string;
  /** How it is drawn. Each family has its own looks, and picks one if this names none of them. */
  readonly look?: string;
  /** In the order in which they are offered. A symbol that is not listed goes by its id. */
  readonly symbols?: readonly SymbolNames[];
  /** What the "+" and "-" halves of every symbol are called, such as "head" and "tail". */
  readonly halves?: readonly [plus: string, minus: string];
  /** One line that tells a player what to do. */
  readonly instructions?: string;
  /** It is for pupils: it can only be played, and nothing in it gives an answer away. */
  readonly hints?: false;
  /** Its pieces are drawn without their numbers. */
  readonly numbers?: false;
  /** What a classroom puzzle was made from. */
  readonly list?: PairList;
  /** The sides that show another text than their label's own, as where two questions have one answer. */
  readonly wordings?: readonly Wording[];
  /** The ids of the stored pictures that it shows: see pictures.ts. */
  readonly pictures?: readonly string[];
  /** What it was read from. It stays on this device. */
  readonly photo?: Photo;
  /** What has been done by hand, such as moves made or pieces laid, in the family's own terms. */
  readonly play?: Play;
  /** What a change of size or shape had no place for, in the family's own terms. It stays on this device. */
  readonly aside?: unknown;
}

export interface SymbolNames {
  /** The label without its sign. */
  readonly id: string;
  /** If the look has art of this name, such as "heart" or "blue", the symbol is drawn with it. */
  readonly name: string;
  /** It has no halves: its label has no sign, and mates itself. */
  readonly whole?: boolean;
  /** Texts that stand for its "+" and "-" halves, such as "7 × 8" and "56". */
  readonly texts?: readonly [plus: string, minus: string];
  /** As #rrggbb, where a photo gave it one. */
  readonly colour?: string;
  /** Where symbols are written, nothing is written for this one. */
  readonly plain?: boolean;
}

export interface PairList {
  readonly pairs: readonly (readonly [question: string, answer: string])[];
  /** Texts for the rim. */
  readonly distractors: readonly string[];
  /** The rest of the rim repeats questions. */
  readonly repeats: boolean;
  /** Chooses the arrangement, so that mending a text leaves the other pieces as they were printed. */
  readonly seed: number;
}

export interface Wording {
  readonly piece: number;
  readonly side: number;
  /** What the side had when it was worded. */
  readonly label: string;
  readonly text: string;
}

/** Edit and solve; play by hand with the answer hidden; look at it solved; watch it being solved; or a bare picture. */
const MODES = ["solve", "play", "show", "watch", "figure"] as const;
export type Mode = (typeof MODES)[number];

export function asMode(name: unknown): Mode {
  return MODES.find((mode) => mode === name) ?? "solve";
}

export function newDocument<P extends Puzzle, Play = never>(
  fields: Omit<PuzzleDocument<P, Play>, "version">,
): PuzzleDocument<P, Play> {
  return { version: DOCUMENT_VERSION, ...fields };
}

/** A copy for pupils. */
export const withoutHints = (document: PuzzleDocument): PuzzleDocument => ({ ...document, hints: false });

/** For where a heading or a name is needed. */
export function titleOf(document: PuzzleDocument): string {
  return shownTitle(document) || t`Untitled puzzle`;
}

/** A preset's title is translated, until it is edited. Any other is someone's own text, and may be empty. */
export function shownTitle({ title, preset, credit }: PuzzleDocument): string {
  return preset && credit ? translated(title) : title;
}

/** What an edit makes of a document. A preset's title and credit speak of the preset alone. */
export function revised(before: PuzzleDocument, after: PuzzleDocument): PuzzleDocument {
  const { credit, ...own } = after;
  if (!after.preset || !credit) return after;
  if (after.title !== before.title) return own;
  return after.puzzle === before.puzzle ? after : { ...own, title: t`${shownTitle(after)} (edited)` };
}

/** A preset that nobody has edited, whose pieces are therefore right. */
export const isAsPublished = ({ preset, credit }: PuzzleDocument) => !!(preset && credit);
