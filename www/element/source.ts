// Where an embedded element gets its puzzle, and when.

import { read } from "../api/text.ts";
import type { PuzzleDocument } from "../document/document.ts";
import { readLink, settingsOf } from "../document/link.ts";
import type { Arrival } from "../document/persistence.ts";
import { documentOfReading } from "../document/reading.ts";
import { isSavedFile, readSavedFile } from "../document/saved-file.ts";
import { Unreadable } from "../document/shape.ts";
import { checkPuzzle } from "../views/index.ts";
import { presetOf } from "../views/presets.ts";

export const FIRST_PRESET = "one-tough-puzzle";

/** Resolves when the element is near the viewport, and its children have been parsed. */
export async function whenWanted(element: HTMLElement): Promise<void> {
  await new Promise<void>((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      { rootMargin: "400px" },
    );
    observer.observe(element);
  });
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/** A blog's editor may have turned the line ends into elements. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textOf).join("");
  const endsLine =
    node instanceof Element && node.matches("br, p, div") && !node.nextSibling?.nodeValue?.startsWith("\n");
  return endsLine ? `${text}\n` : text;
}

export type Opened = Partial<Arrival> & { readonly document: PuzzleDocument };

/** From `link`, `preset` or the element's text: the first that it has. */
export async function documentFor(element: Element, link?: string, preset?: string): Promise<Opened> {
  if (link) {
    const { document, solution, preset } = readLink(link, checkPuzzle);
    if (!document && preset === undefined && !settingsOf(link).has("embed")) throw new Unreadable("damaged", "link");
    return { document: document ?? presetOf(preset ?? FIRST_PRESET), solution };
  }
  const text = textOf(element).replace(/^\s*\n/, "");
  if (preset || !text.trim()) return { document: presetOf(preset || FIRST_PRESET) };
  if (isSavedFile(text)) return { document: (await readSavedFile(text, checkPuzzle)).document };
  return { document: documentOfReading(await read(text)) };
}
