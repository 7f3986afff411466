/** The languages of www/locales. Each is a part, which is loaded when something first wants it. */

import { ENGLISH, type Language } from "../../language/index.ts";
import { loadPart } from "../../parts/index.ts";
import type * as Translator from "../../parts/translator.ts";

const loads = new Map<string, Promise<void>>();
const loaded = new Map<string, Language>();

/** English until `loadLanguage` is done. */
export const languageFor = (tag: string): Language => loaded.get(tag) ?? ENGLISH;

/** Never rejects: where the file cannot be had, the language stays English. */
export function loadLanguage(tag: string): Promise<void> {
  const load = async () => {
    const [{ languageOf }, catalogue] = await Promise.all([
      loadPart<typeof Translator>("translator"),
      loadPart<Translator.Catalogue>(tag.replace(/-.*/, "")),
    ]);
    loaded.set(tag, languageOf(tag, catalogue));
  };
  if (tag !== "en" && !loads.has(tag)) loads.set(tag, load().catch(console.warn));
  return loads.get(tag) ?? Promise.resolve();
}
