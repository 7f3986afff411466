/**
 * Equal answers share a label, so "6 × 4" and "3 × 8" do too. A document's `wordings` say which sides show another
 * text than their label's own. To be drawn, such a side has its text after its label, on a line of its own.
 */

import { t } from "../../../language/index.ts";
import type { EdgesDocument, Piece } from "./puzzle.ts";

const known = new WeakMap<object, { readonly pieces: readonly Piece[]; readonly shown: readonly Piece[] }>();

/** The pieces as they are drawn. A wording lapses when its side is given another label. */
export function shownPieces({ puzzle: { pieces }, wordings }: EdgesDocument): readonly Piece[] {
  if (!wordings) return pieces;
  const last = known.get(wordings);
  if (last?.pieces === pieces) return last.shown;
  const shown: Piece[] = [...pieces];
  for (const { piece, side, label, text } of wordings) {
    const labels = shown[piece];
    if (labels?.[side] === label) shown[piece] = labels.with(side, `${label}\n${text}`);
  }
  known.set(wordings, { pieces, shown });
  return shown;
}

export function splitWording(shown: string): [label: string, text?: string] {
  const at = shown.indexOf("\n");
  return at < 0 ? [shown] : [shown.slice(0, at), shown.slice(at + 1)];
}

/** What a player is told to do: in the teacher's words, or else in the usual ones. Other puzzles need none. */
export function taskOf({ instructions, look, symbols }: EdgesDocument): string | undefined {
  const isLesson = look === "words" && symbols?.some(({ texts, plain }) => texts || plain);
  return instructions ?? (isLesson ? t`Lay the pieces so that each text meets the one that goes with it.` : undefined);
}

/** All that play may show. */
export function textsOf({ symbols = [], wordings = [], instructions = "" }: EdgesDocument): string[] {
  return [instructions, ...symbols.flatMap(({ name, texts }) => texts ?? name), ...wordings.map(({ text }) => text)];
}
