// Photos and pictures stay outside the document, in IndexedDB. A document lists the ids of its own in `pictures`.

import { createStore, delMany, entries, get, set, type UseStore } from "idb-keyval";
import { local, session } from "./storage.ts";

export const PICTURE_ID = /^[a-z\d]{8,32}$/;

/** A picture that nothing saved refers to may still be wanted by a draft, by Undo, or by another tab. */
const GRACE_MS = 7 * 86_400_000;

/** Safari's private mode refuses a Blob, which version 0.1.0 stored. */
type Stored = { readonly storedAt: number } & (
  | { readonly bytes: ArrayBuffer; readonly type: string }
  | { readonly blob: Blob }
);

const NAME = "interlock";
/** Where storage is denied or full, a picture still lasts for this visit. */
const inMemory = new Map<string, Blob>();
/** Those in memory that are not in storage: it refused them, or their puzzle was deleted and may be put back. */
const unstored = new Map<string, "refused" | "dropped">();
const urls = new Map<string, string | undefined>();
let store: UseStore | undefined;
let isStoring = false;

/** Only the full page saves puzzles. A guest's pictures are of no use after its visit. */
export function storePicturesFromNowOn(): void {
  isStoring = true;
}

async function attempt<T>(use: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    // Opening it would make it, on someone else's site.
    if (!isStoring && !(await indexedDB.databases()).some(({ name }) => name === NAME)) return undefined;
    store ??= createStore(NAME, "pictures");
    return await use(store);
  } catch {
    return undefined;
  }
}

const blobOf = (stored: Stored) => ("blob" in stored ? stored.blob : new Blob([stored.bytes], { type: stored.type }));

async function put(id: string, blob: Blob): Promise<void> {
  inMemory.set(id, blob);
  if (!isStoring) return;
  const stored: Stored = { bytes: await blob.arrayBuffer(), type: blob.type, storedAt: Date.now() };
  if (await attempt((store) => set(id, stored, store).then(() => true))) unstored.delete(id);
  else unstored.set(id, "refused");
}

/** Whether this text names a picture that storage has refused. */
export const hasUnstoredPictures = (text: string) =>
  [...unstored].some(([id, why]) => why === "refused" && text.includes(id));

/** Gives its id. */
export async function storePicture(blob: Blob): Promise<string> {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const id = random.toString(36).padStart(13, "0");
  await put(id, blob);
  return id;
}

/** Nothing if it is not on this device, as when its document came by a link. */
export async function loadPicture(id: string): Promise<Blob | undefined> {
  const stored = inMemory.has(id) ? undefined : await attempt((store) => get<Stored>(id, store));
  return stored ? blobOf(stored) : inMemory.get(id);
}

/** A page that was saved for pupils holds its pictures, each in an element with this id. */
export const holderOf = (id: string) => `interlock-picture-${id}`;

/** A data URL, which also works in a saved SVG. From then on `pictureUrl` has it. */
export async function loadPictureUrl(id: string): Promise<string | undefined> {
  const blob = await loadPicture(id);
  const read = (blob: Blob) =>
    new Promise<string | undefined>((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(reader.result?.toString());
      reader.readAsDataURL(blob);
    });
  urls.set(id, blob ? await read(blob) : document.getElementById(holderOf(id))?.dataset.url);
  return urls.get(id);
}

export const isPictureLoaded = (id: string) => urls.has(id);
export const pictureUrl = (id: string) => urls.get(id);

/** Takes in a picture from a file. One that is here already stays as it is. */
export async function restorePicture(id: string, url: unknown): Promise<void> {
  const [, type, base64] = /^data:(image\/(?:png|jpeg|webp));base64,(.*)$/.exec(`${url}`) ?? [];
  if (!PICTURE_ID.test(id) || !type || !base64) throw new Error("That is no picture.");
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  await put(id, (await loadPicture(id)) ?? new Blob([bytes], { type }));
  urls.delete(id);
}

const storedTexts = () => [...local.entries(), ...session.entries()].map(([, text]) => text);

/** Removes the pictures that the text of a deleted puzzle names, unless another text names them too. */
export async function dropPictures(deleted: string): Promise<void> {
  const others = storedTexts();
  await attempt(async (store) => {
    const isOwn = ([id]: [string, Stored]) => deleted.includes(id) && !others.some((text) => text.includes(id));
    const own = (await entries<string, Stored>(store)).filter(isOwn);
    // A stored blob may not outlast its entry.
    for (const [id, stored] of own) {
      const blob = blobOf(stored);
      inMemory.set(id, new Blob([await blob.arrayBuffer()], { type: blob.type }));
      unstored.set(id, "dropped");
    }
    await delMany(
      own.map(([id]) => id),
      store,
    );
  });
}

/** Stores the pictures that a saved text names, if they were dropped or refused. */
export function keepPictures(saved: string): void {
  for (const [id, blob] of inMemory) if (unstored.has(id) && saved.includes(id)) void put(id, blob);
}

/** Removes the pictures that no stored text names. They are searched as text, so that one need not be readable. */
export async function sweepPictures(): Promise<void> {
  await attempt(async (store) => {
    const old = (await entries<string, Stored>(store)).filter(([, { storedAt }]) => Date.now() - storedAt > GRACE_MS);
    const texts = old.length > 0 ? storedTexts() : [];
    const unused = old.map(([id]) => id).filter((id) => !texts.some((text) => text.includes(id)));
    await delMany(unused, store);
  });
}
