// Saved puzzles. Each has a key of its own, and no key is written unless it is new or holds just what this
// tab last saw there. So neither another tab's work nor data that cannot be read is ever overwritten.

import { asMode, type Mode, type PuzzleDocument } from "./document.ts";
import { dropPictures, keepPictures } from "./pictures.ts";
import { asDocument, isRecord, type PuzzleCheck, Unreadable } from "./shape.ts";
import type { SafeStorage, Trouble } from "./storage.ts";
import { LATEST, PREFIX } from "./storage-keys.ts";

const VERSION = 1;
const KEYS = ["version", "savedAt", "kept", "mode", "document"];
const WHAT = "saved";

export interface Saved {
  readonly document: PuzzleDocument;
  readonly mode: Mode;
  /** The person asked to keep it, and it stays as it is. Otherwise it is work that is saved as it goes. */
  readonly kept: boolean;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

/** A key, and the text that it held when this tab last looked. */
export interface Slot {
  readonly key: string;
  readonly text: string;
}

export interface Entry extends Slot {
  readonly saved: Saved | Unreadable;
}

export function readSaved(text: string, check: PuzzleCheck): Saved | Unreadable {
  try {
    const value: unknown = JSON.parse(text);
    if (!isRecord(value) || value.version !== VERSION) {
      return new Unreadable(isRecord(value) && Number(value.version) > VERSION ? "newer" : "damaged", WHAT);
    }
    if (Object.keys(value).some((key) => !KEYS.includes(key))) return new Unreadable("newer", WHAT);
    const savedAt = typeof value.savedAt === "number" && Math.abs(value.savedAt) < 8e15 ? value.savedAt : 0;
    const document = asDocument(value.document, WHAT, check);
    return { document, mode: asMode(value.mode), kept: value.kept === true, savedAt };
  } catch (error) {
    return error instanceof Unreadable ? error : new Unreadable("damaged", WHAT, error);
  }
}

export function writeSaved(saved: Omit<Saved, "savedAt">): string {
  return JSON.stringify({ version: VERSION, savedAt: Date.now(), ...saved });
}

/** The newest first, and the unreadable last. */
export function byNewest(one: Entry, other: Entry): number {
  const timeOf = ({ saved }: Entry) => (saved instanceof Unreadable ? -1 : saved.savedAt);
  return timeOf(other) - timeOf(one) || (one.key < other.key ? -1 : 1);
}

export class Library {
  /** As they were last read. The list is asked for often, and checking a puzzle takes time. */
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly storage: SafeStorage,
    readonly check: PuzzleCheck,
  ) {}

  /** Why the last attempt to save failed. */
  get trouble(): Trouble | undefined {
    return this.storage.trouble;
  }

  find(key: unknown): Entry | undefined {
    if (typeof key !== "string" || !key.startsWith(PREFIX)) return undefined;
    const text = this.storage.get(key);
    if (text === undefined) return undefined;
    if (this.entries.get(key)?.text !== text) this.entries.set(key, { key, text, saved: readSaved(text, this.check) });
    return this.entries.get(key);
  }

  list(): Entry[] {
    return this.storage.entries().flatMap(([key]) => this.find(key) ?? []);
  }

  /** Writes over `slot` if that is as it was, and otherwise to a new one. Gives nothing if it could not save. */
  put(text: string, slot?: Slot): Slot | undefined {
    const isOurs = slot && (this.storage.get(slot.key) ?? slot.text) === slot.text;
    const key = isOurs ? slot.key : PREFIX + crypto.getRandomValues(new BigUint64Array(1)).join();
    if (!this.storage.set(key, text)) return undefined;
    keepPictures(text);
    return { key, text };
  }

  /** Stores those that are not here already. Gives how many of them it could not. */
  add(texts: readonly string[]): number {
    const known = new Set(this.list().map(({ text }) => text));
    return texts.filter((text) => !known.has(text) && !this.put(text)).length;
  }

  /** The newest of those that can be read and pass the test. */
  newest(test: (saved: Saved) => boolean): Entry | undefined {
    return this.list()
      .sort(byNewest)
      .find(({ saved }) => !(saved instanceof Unreadable) && test(saved));
  }

  remove({ key, text }: Slot): void {
    this.storage.remove(key);
    void dropPictures(text);
  }

  get latest(): Entry | undefined {
    return this.find(this.storage.get(LATEST));
  }

  setLatest({ key }: Slot): void {
    this.storage.set(LATEST, key);
  }
}
