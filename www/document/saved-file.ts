// A saved puzzle as a file: what storage holds, and after that the pictures that it refers to. A file of all
// a person's puzzles is that of one, with `all` that storage holds as well.

import { readSaved, type Saved } from "./library.ts";
import { loadPictureUrl, PICTURE_ID, restorePicture } from "./pictures.ts";
import { isRecord, type PuzzleCheck, Unreadable } from "./shape.ts";

const WHAT = "saved";
const MOST_BYTES = 256 << 20;

export const isSavedFile = (start: string) => /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"savedAt"/.test(start);

/** Of a text as storage holds it, which need not be readable. */
function picturesIn(text: string): string[] {
  try {
    return JSON.parse(text).document.pictures.filter((id: string) => PICTURE_ID.test(id));
  } catch {
    return [];
  }
}

const picturesInAll = (texts: readonly string[]) => [...new Set(texts.flatMap(picturesIn))];

export async function writeSavedFile(text: string, all?: readonly string[]): Promise<string> {
  const ids = picturesInAll(all ?? [text]);
  if (ids.length === 0 && !all) return text;
  const pictures = await Promise.all(ids.map(async (id) => [id, await loadPictureUrl(id)]));
  return JSON.stringify({ ...JSON.parse(text), all, pictures: Object.fromEntries(pictures) });
}

/** Stores its pictures. Throws `Unreadable`. */
export async function readSavedFile(source: string | Blob, check: PuzzleCheck): Promise<Saved & { all: string[] }> {
  try {
    const text = typeof source === "string" ? source : await source.slice(0, MOST_BYTES).text();
    const { pictures, all = [], ...rest } = JSON.parse(text);
    const own = JSON.stringify(rest);
    const saved = readSaved(own, check);
    if (saved instanceof Unreadable) throw saved;
    if (!all.every((it: unknown) => typeof it === "string")) throw new Error("`all` is no list of texts.");
    const included = picturesInAll([own, ...all]).filter((id) => isRecord(pictures) && Object.hasOwn(pictures, id));
    await Promise.all(included.map((id) => restorePicture(id, pictures[id])));
    return { ...saved, all };
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("damaged", WHAT, error);
  }
}
