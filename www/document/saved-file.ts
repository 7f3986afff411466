// A saved puzzle as a file: what storage holds, and after that the pictures that it refers to.

import { readSaved, type Saved } from "./library.ts";
import { loadPictureUrl, PICTURE_ID, restorePicture } from "./pictures.ts";
import { isRecord, type PuzzleCheck, Unreadable } from "./shape.ts";

const WHAT = "saved";
const MOST_BYTES = 64 << 20;

export const isSavedFile = (start: string) => /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"savedAt"/.test(start);

/** Of a text as storage holds it, which need not be readable. */
function picturesIn(text: string): string[] {
  try {
    return JSON.parse(text).document.pictures.filter((id: string) => PICTURE_ID.test(id));
  } catch {
    return [];
  }
}

export async function writeSavedFile(text: string): Promise<string> {
  const ids = picturesIn(text);
  if (ids.length === 0) return text;
  const pictures = await Promise.all(ids.map(async (id) => [id, await loadPictureUrl(id)]));
  return JSON.stringify({ ...JSON.parse(text), pictures: Object.fromEntries(pictures) });
}

/** Stores its pictures. Throws `Unreadable`. */
export async function readSavedFile(source: string | Blob, check: PuzzleCheck): Promise<Saved> {
  try {
    const text = typeof source === "string" ? source : await source.slice(0, MOST_BYTES).text();
    const { pictures, ...rest } = JSON.parse(text);
    const saved = readSaved(JSON.stringify(rest), check);
    if (saved instanceof Unreadable) throw saved;
    const included = saved.document.pictures?.filter((id) => isRecord(pictures) && Object.hasOwn(pictures, id)) ?? [];
    await Promise.all(included.map((id) => restorePicture(id, pictures[id])));
    return saved;
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("damaged", WHAT, error);
  }
}
