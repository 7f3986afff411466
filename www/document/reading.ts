import type { Reading } from "#engine";
import { newDocument, type PuzzleDocument } from "./document.ts";

const LONGEST_NAME = 120;

/** A puzzle that was read from text, with the title and the names of halves that the text gave. */
export function documentOfReading({ puzzle, notes }: Reading, otherTitle = ""): PuzzleDocument {
  const [plus, minus] = notes.halves.map((half) => half.slice(0, LONGEST_NAME));
  const title = (notes.title || otherTitle).slice(0, LONGEST_NAME);
  return newDocument({ title, puzzle, ...(plus && minus && plus.length > 1 && { halves: [plus, minus] as const }) });
}
