// Links and saved files for programs. The reader in Rust knows nothing of them, so `parse` and `readings` look for one first.

import { loadModule, withEngine } from "../api/engine.ts";
import { puzzleError } from "../api/errors.ts";
import type { Edges, Hints, Placed, Puzzle, Tiling } from "../api/index.ts";
import { bytesOf, read, readAll } from "../api/text.ts";
import { newDocument } from "../document/document.ts";
import { fragmentOf, isLink, readLink } from "../document/link.ts";
import { isSavedFile } from "../document/saved-file.ts";
import { bucasLink } from "../views/edges/model/bucas.ts";
import { presetOf } from "../views/presets.ts";

type Text = string | Uint8Array | ArrayBuffer;

/** As much as the reader takes; but all of a saved file, which its pictures make long. */
function decoded(source: Text): string {
  const start = new TextDecoder().decode(bytesOf(source));
  if (!isSavedFile(start)) return start;
  return typeof source === "string" ? source.trim() : new TextDecoder().decode(source);
}

/** The link that opens the puzzle in the playground whose address is `page`. */
export async function toLink(puzzle: Puzzle, options: { page: string }): Promise<string> {
  const { page, ...others } = Object(options) as { page?: unknown };
  if (typeof page !== "string" || Object.keys(others).length > 0) {
    throw puzzleError("invalid", "`toLink` takes one option, `page`: the address of the playground.");
  }
  await withEngine((engine) => engine.validate(puzzle));
  return page.split("#")[0] + fragmentOf(newDocument({ title: "", puzzle }), "solve");
}

/** The board in Jef Bucas's Eternity II viewer, if that can show it: framed squares, on which like meets like. */
export async function toBucasLink(puzzle: Edges | Tiling, board: { cells: Placed[] }): Promise<string | undefined> {
  await withEngine((engine) => engine.seams(puzzle, board?.cells));
  return bucasLink(puzzle, board.cells);
}

function unpack(link: string): Puzzle | undefined {
  try {
    const { document, preset } = readLink(link, () => {});
    return document?.puzzle ?? (preset === undefined ? undefined : presetOf(preset).puzzle);
  } catch (error) {
    throw Object.assign(puzzleError("syntax", (error as Error).message), { line: 1 });
  }
}

/** A link may hold a puzzle that is half entered, which is no damage, but is refused here for what it lacks. */
async function linkedPuzzle(text: string): Promise<Puzzle | undefined> {
  if (!isLink(text)) return undefined;
  await loadModule();
  const puzzle = unpack(text.trim());
  if (puzzle) await withEngine((engine) => engine.validate(puzzle));
  return puzzle;
}

/** A file from My puzzles, and what `generate` gives, hold a puzzle among other things. */
function jsonWithin(text: string): string | undefined {
  try {
    const whole = JSON.parse(text);
    const { puzzle } = whole.document ?? whole;
    return puzzle.kind ? JSON.stringify(puzzle) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reads a puzzle as people type and save them, or from a link or a file of Interlock's.
 * Bytes are UTF-8, UTF-16 with a byte-order mark, or Windows-1252.
 */
export async function parse(text: Text, hints?: Hints): Promise<Puzzle> {
  const plain = decoded(text);
  return (await linkedPuzzle(plain)) ?? (await read(jsonWithin(plain) ?? text, hints)).puzzle;
}

/** One way to understand a text. */
export interface Reading {
  puzzle: Puzzle;
  /** What was assumed, in words. */
  how: string;
}

/** Up to 8 puzzles that a text may mean, the likeliest first. If `parse` gives a puzzle, that is the first. */
export async function readings(text: Text, hints?: Hints): Promise<Reading[]> {
  const plain = decoded(text);
  const puzzle = await linkedPuzzle(plain);
  if (puzzle) return [{ puzzle, how: "This is Interlock's own link, which says everything itself." }];
  const all = await readAll(jsonWithin(plain) ?? text, hints);
  return withEngine((engine) =>
    all.map(({ puzzle, notes }) => ({ puzzle, how: notes.remarks.map((fact) => engine.inEnglish(fact)).join(" ") })),
  );
}
