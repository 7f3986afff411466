// What comes of a text in the dialog: how it is understood, or why not, and how else it might be.

import type { Argument, Hints, Message, Reading } from "#engine";
import { factOf } from "../api/errors.ts";
import { type Solution, solve } from "../api/index.ts";
import { ENOUGH_BYTES, read, readAll } from "../api/text.ts";
import { type Mode, type PuzzleDocument, shownTitle } from "../document/document.ts";
import { isLink, readLink } from "../document/link.ts";
import { withoutPhoto } from "../document/photo.ts";
import { documentOfReading } from "../document/reading.ts";
import { isSavedFile, readSavedFile } from "../document/saved-file.ts";
import { t } from "../language/index.ts";
import { checkPuzzle } from "../views/index.ts";
import { presetOf } from "../views/presets.ts";
import { wordError, wordFact } from "../views/ui/wording.ts";

/** How many other readings are offered at once. */
const MOST_OFFERS = 3;
/** The reader takes only a glance at each reading. The one that would be opened is worth this much more. */
const PROOF_MS = 400;

/** Another way to read the text, by what sets it apart. */
export interface Offer {
  readonly words: string;
  readonly hints: Hints;
}

export interface Understanding {
  readonly document: PuzzleDocument;
  readonly mode?: Mode;
  readonly solution?: Solution | undefined;
  /** Of a file of all a person's puzzles, each as storage holds it. */
  readonly all?: readonly string[];
  readonly remarks: readonly string[];
  /** The hints that would change it. */
  readonly open: readonly string[];
}

/** What came of a text. */
export interface Outcome {
  readonly understood?: Understanding | undefined;
  readonly error?: unknown;
  /** The readings that settle a doubt, or that have a solution where the first has none. */
  readonly offers?: readonly Offer[];
}

/** The reader's advice on a doubt speaks of a hint, which here is a field or a button. */
function withOwnAdvice(fact: Message): Message {
  const reworded = (value: Argument, name: string): Argument => {
    if (name === "advice") return { text: t`Say which below.` };
    return "phrase" in value ? { phrase: withOwnAdvice(value.phrase) } : value;
  };
  return { ...fact, args: fact.args.map(([name, value]) => [name, reworded(value, name)]) };
}

export function wordProblem(error: unknown): string {
  const fact = factOf(error);
  return fact ? wordFact(withOwnAdvice(fact)) : wordError(error);
}

const remarksOf = (reading: Reading) => reading.notes.remarks.map((fact) => wordFact(fact));

/** Each of `others`, by those of its remarks that not all the readings in sight share. */
function offersOf(others: readonly Reading[], shown: readonly Reading[] = []): Offer[] {
  const offered = others.slice(0, MOST_OFFERS);
  const all = [...shown, ...offered].map(remarksOf);
  const isShared = (remark: string) => all.length > 1 && all.every((remarks) => remarks.includes(remark));
  const isNew = (remark: string) => !isShared(remark) && !(shown.length > 0 && all[0]?.includes(remark));
  return offered.map((reading) => ({ words: remarksOf(reading).filter(isNew).join(" "), hints: reading.hints }));
}

async function isImpossible({ puzzle, possible }: Reading): Promise<boolean> {
  return !(possible ?? (await solve(puzzle, { timeLimitMs: PROOF_MS })).status !== "impossible");
}

/** Interlock's own links and saved files hold names, looks and a mode too, which a puzzle's text does not. */
async function ownDocument(
  text: string,
  whole: string | File,
): Promise<Omit<Understanding, "remarks" | "open"> | undefined> {
  if (isLink(text)) {
    const { document, preset, mode, solution } = readLink(text.trim(), checkPuzzle);
    return document || preset ? { document: document ?? presetOf(preset ?? ""), mode, solution } : undefined;
  }
  if (!isSavedFile(text)) return undefined;
  const { document, mode, all } = await readSavedFile(whole, checkPuzzle);
  return { document, mode, all };
}

/** What a puzzle's text leaves out. */
const DRESS = ["look", "symbols", "halves", "instructions", "wordings", "pictures"] as const;
export type Dress = Pick<PuzzleDocument, (typeof DRESS)[number]>;

/** A photo goes by the pieces' places, which the text may change, and so stays behind. */
export function dressOf(document: PuzzleDocument): Dress {
  return Object.fromEntries(Object.entries(withoutPhoto(document)).filter(([key]) => DRESS.some((it) => it === key)));
}

export async function understand(source: string | File, hints: Hints, dress?: Dress): Promise<Outcome> {
  const isTyped = typeof source === "string";
  const bytes = isTyped ? source : await source.slice(0, ENOUGH_BYTES).arrayBuffer();
  const own = await ownDocument(typeof bytes === "string" ? bytes : new TextDecoder().decode(bytes), source);
  if (own)
    return {
      understood: { ...own, remarks: [t`“${shownTitle(own.document)}”, with its names and its look.`], open: [] },
    };
  const all = await readAll(bytes, hints);
  let reading: Reading;
  try {
    reading = await read(bytes, hints);
  } catch (error) {
    return { error, offers: offersOf(all) };
  }
  const document = { ...documentOfReading(reading, isTyped ? "" : source.name.replace(/\.\w+$/, "")), ...dress };
  const solvable = all.filter(({ possible }) => possible);
  const better = all[0] && solvable.length > 0 && (await isImpossible(all[0])) ? solvable : [];
  return {
    understood: { document, remarks: remarksOf(reading), open: reading.notes.open },
    offers: offersOf(better, [reading]),
  };
}
