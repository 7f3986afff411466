// A document as an address's fragment: "v1=" and then, in base64url, a checksum and the deflated JSON.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Puzzle, Solution } from "../api/index.ts";
import { asMode, type Mode, type PuzzleDocument } from "./document.ts";
import { DICTIONARY_1 } from "./link-dictionary.ts";
import { withoutPhoto } from "./photo.ts";
import { asDocument, type PuzzleCheck, Unreadable } from "./shape.ts";
import { faultOf } from "./solution.ts";

const WHAT = "link";
/** Over twice the JSON of the largest document, so that a short link cannot unfold into a huge one. */
const MOST_BYTES = 4 << 20;
const MOST_CHARACTERS = 1 << 19;
/** Deflate can do no better than this. */
const MOST_RATIO = 1032;
/**
 * Every other field has a limit of its own that storage can bear. Real symbols differ from each other, so they
 * never unfold to this many times the link's length, and all that a board can show take less than this in all.
 */
const SYMBOL_TEXT_RATIO = 64;
const MOST_SYMBOL_TEXT = 1 << 20;

const dictionary = () => strToU8(DICTIONARY_1);

/** Three bytes of FNV-1a. Deflate has no check of its own, and a changed link could be another puzzle. */
function checksum(bytes: Uint8Array): number[] {
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return [24, 16, 8].map((shift) => (hash >>> shift) & 0xff);
}

const pack = (value: unknown) => deflateSync(strToU8(JSON.stringify(value)), { level: 9, dictionary: dictionary() });

/** A link is to the puzzle: what has been played stays behind, and so does a photo. Only one for editing has a class list. */
export function linkedPart({ play: _, aside: _aside, ...document }: PuzzleDocument, mode: Mode): PuzzleDocument {
  const { list: _list, ...unlisted } = document;
  return withoutPhoto(mode === "solve" ? document : unlisted);
}

export function toLink(document: PuzzleDocument, mode: Mode = "solve"): string {
  return linkTo(pack(linkedPart(document, mode)));
}

/** What follows a page's address, so that it opens `document` in `mode`. */
export function fragmentOf(document: PuzzleDocument, mode: Mode): string {
  return `#${toLink(document, mode)}${mode === "solve" ? "" : `&mode=${mode}`}`;
}

/** What follows a link so that it carries a solution. It stands apart, so that a page that knows none still opens it. */
export function solutionSetting(solution: Solution | undefined): string {
  return solution ? `&${linkTo(pack(solution), "solution")}` : "";
}

export function linkTo(packed: Uint8Array, key = "v1"): string {
  const base64 = btoa(strFromU8(Uint8Array.from([...checksum(packed), ...packed]), true));
  return `${key}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Whether a text is one of Interlock's links, and nothing else. */
export function isLink(text: string): boolean {
  return !/\s/.test(text.trim()) && /#(v\d+|preset)=/.test(text);
}

/** A link in a message takes in the marks that follow it, and the browser escapes some of those. */
const isTrailing = (character: string) => /[\s.,;:!?)\]}>"'’”“»…*]/.test(character);

function withoutTrailingMarks(link: string): string {
  const text = link.replace(/%(20|22|3E|C2%BB|E2%80%(99|9C|9D|A6))/gi, ".");
  let end = text.length;
  while (isTrailing(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** The settings in a fragment or a whole address, without what WordPress appends to an iframe's. */
export function settingsOf(link: string): URLSearchParams {
  const fragment = withoutTrailingMarks(link.replace(/(#|%23)\?secret=.*/s, ""));
  return new URLSearchParams(fragment.slice(fragment.indexOf("#") + 1));
}

/** Nothing if the settings hold no puzzle. Throws `Unreadable` if they hold one that cannot be opened. */
function fromLink(settings: URLSearchParams, check: PuzzleCheck): PuzzleDocument | undefined {
  const [version, data] = [...settings].find(([key]) => /^v\d+$/.test(key)) ?? [];
  if (data === undefined) return undefined;
  if (version !== "v1") throw new Unreadable("newer", WHAT);
  const { play: _, aside: _aside, ...document } = asDocument(decode(data), WHAT, check);
  const symbols = JSON.stringify([document.symbols, document.list, document.wordings]).length;
  if (symbols > Math.min(MOST_SYMBOL_TEXT, SYMBOL_TEXT_RATIO * data.length)) throw new Unreadable("damaged", WHAT);
  return document;
}

/** All that a link says. */
export interface Linked {
  readonly document?: PuzzleDocument | undefined;
  readonly preset?: string | undefined;
  readonly mode: Mode;
  readonly solution?: Solution | undefined;
}

/** Throws `Unreadable`. */
export function readLink(link: string, check: PuzzleCheck): Linked {
  const settings = settingsOf(link);
  const [document, carried] = [fromLink(settings, check), settings.get("solution")];
  const solution = document && carried !== null ? asSolution(decode(carried), document.puzzle) : undefined;
  return { document, solution, mode: asMode(settings.get("mode")), preset: settings.get("preset") ?? undefined };
}

function asSolution(value: unknown, puzzle: Puzzle): Solution {
  try {
    const fault = faultOf(puzzle, value as Solution);
    if (fault) throw new Error(fault);
    return value as Solution;
  } catch (cause) {
    throw new Unreadable("damaged", WHAT, cause);
  }
}

function decode(data: string): unknown {
  try {
    const base64 = data.slice(0, MOST_CHARACTERS).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = strToU8(atob(base64), true);
    const packed = bytes.subarray(3);
    if (!checksum(packed).every((byte, index) => byte === bytes[index])) throw new Error("The checksum differs.");
    const out = new Uint8Array(Math.min(MOST_BYTES, MOST_RATIO * packed.length));
    return JSON.parse(strFromU8(inflateSync(packed, { dictionary: dictionary(), out })));
  } catch (cause) {
    throw new Unreadable("damaged", WHAT, cause);
  }
}
