/** The documents that a photo leads to: one that was read, and one to enter by hand with crops for keys. */

import type { Answer, Board } from "#photo-engine";
import type { Card } from "../../../api/photo/types.ts";
import { newDocument, type SymbolNames } from "../../../document/document.ts";
import { type Photo, picturesOf, type Shot } from "../../../document/photo.ts";
import { storePicture } from "../../../document/pictures.ts";
import { t } from "../../../language/index.ts";
import type { Corner } from "../draw/collage.ts";
import { channelsOf } from "../draw/looks/colours.ts";
import { reshaped } from "../model/aside.ts";
import { relabelled, withPieces } from "../model/editing.ts";
import { blankPuzzle, type Form, formOf } from "../model/form.ts";
import { samplesOf } from "../model/photo.ts";
import { BLANK, type EdgePuzzle, type EdgesDocument } from "../model/puzzle.ts";
import { mateOf, splitLabel } from "../model/symbols.ts";
import { answersMoved, correctionsOf, sidesMoved, withAnswers } from "./answers.ts";
import { asTheirCells } from "./placing.ts";
import { blobOf } from "./shots.ts";
import { runTask } from "./worker.ts";

/** Pictures go by letters, since pieces have numbers. */
export const letterOf = (index: number) =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26));

const vividness = (colour: string) => Math.max(...channelsOf(colour)) - Math.min(...channelsOf(colour));

/** A picture has the more vivid colour of its two halves. */
function symbolsFor(labels: readonly string[], colours: readonly string[]): SymbolNames[] {
  const split = labels.map((label, at) => ({ ...splitLabel(label), colour: colours[at] as string }));
  return [...new Set(split.map(({ id }) => id))].map((id, index) => {
    const [{ colour, sign }] = split
      .filter((it) => it.id === id)
      .sort((a, b) => vividness(b.colour) - vividness(a.colour)) as [(typeof split)[0]];
    return { id, name: letterOf(index), colour, ...(sign === 0 && { whole: true }) };
  });
}

function documentOf(puzzle: EdgePuzzle, symbols: SymbolNames[], photo: Photo): EdgesDocument {
  const hasHalves = symbols.some(({ whole }) => !whole);
  const look = photo.margin > 0 ? "tabs" : hasHalves ? "arrows" : "triangles";
  const halves = [t`first half`, t`second half`] as const;
  return newDocument({
    title: t`My puzzle`,
    puzzle,
    look,
    symbols,
    ...(look !== "tabs" && { halves }),
    photo,
    pictures: picturesOf(photo),
  });
}

/** Where the cards are, and the board that they fill. */
export interface Outlined {
  readonly shots: readonly Shot[];
  readonly cards: readonly Card[];
  readonly form: Form;
}

async function readSides({ shots, cards, form }: Outlined, answers: Answer[], faces: boolean, signal: AbortSignal) {
  const board = { shape: form.shape === "rectangle" ? "square" : form.shape, board: [...form.board] } satisfies Board;
  const outlines = cards.map(({ image, corners }) => ({ image, corners }));
  return runTask(signal, "read", await Promise.all(shots.map(blobOf)), outlines, board, answers, faces);
}

/** Cards that have their faces already keep them. */
async function documentFrom(outlined: Outlined, answers: Answer[], signal: AbortSignal): Promise<EdgesDocument> {
  const { shots, cards, form } = outlined;
  const hasFaces = cards.every((card) => "face" in card);
  const { labels, colours, doubts, unsure, question, faces, margin, isPuzzle } = await readSides(
    outlined,
    answers,
    !hasFaces,
    signal,
  );
  if (!isPuzzle && answers.length === 0) {
    throw new Error(
      t`These cards seem to show no puzzle: their sides look all alike, or all different. Check the outlines, or enter the pieces by hand, under “Other ways”.`,
    );
  }
  const ids = await Promise.all(faces.map(storePicture));
  signal.throwIfAborted();
  const pieces = cards.map(({ corners: { length } }, at) => labels.slice(length * at, length * (at + 1)));
  const faced = cards.map((card, at) => ({ face: ids[at] as string, ...card }));
  const photo = { shots, cards: faced, margin, doubts, unsure, question, answers, read: labels, crops: [] };
  return documentOf(withPieces(blankPuzzle(form), pieces), symbolsFor(labels, colours), photo);
}

export function readDocument(outlined: Outlined, signal: AbortSignal): Promise<EdgesDocument> {
  return documentFrom({ ...outlined, cards: asTheirCells(outlined.cards, outlined.form) }, [], signal);
}

/** Reads a document's photo again, with further answers or other outlines. What its owner has said or set still holds. */
export async function readAgain(
  document: EdgesDocument & { readonly photo: Photo },
  change: { readonly answers?: readonly Answer[]; readonly outlined?: Outlined },
  signal: AbortSignal,
): Promise<EdgesDocument> {
  const { photo, puzzle } = document;
  const before = { shots: photo.shots, cards: photo.cards, form: formOf(puzzle) };
  const after = change.outlined
    ? { ...change.outlined, cards: asTheirCells(change.outlined.cards, change.outlined.form) }
    : before;
  const labels = puzzle.pieces.flat();
  // A puzzle of the first format does not say which of its sides were corrected, so all that are not in doubt hold.
  const read = photo.read ?? (await readSides(before, [], false, signal)).labels;
  const edits = correctionsOf(read, labels).filter(({ sides }) => photo.read || !photo.doubts.includes(sides[0]));
  const moved = sidesMoved(before.cards, after.cards);
  const answers = withAnswers(withAnswers(photo.answers ?? [], edits), change.answers ?? []);
  const fresh = await documentFrom(after, answersMoved(answers, moved), signal);

  const samples = new Map(samplesOf(document).map(([label, side]) => [label, fresh.photo?.read?.[moved[side] ?? -1]]));
  const carried = (label: string) => samples.get(label) ?? mateOf(samples.get(mateOf(label)) ?? BLANK);
  const kept = relabelled(reshaped(document, after.form).puzzle, (label) => label && carried(label));
  const names = (document.symbols ?? []).filter(({ name }) => !/^[A-Z]\d*$/.test(name));
  const symbols = fresh.symbols?.map((symbol) => {
    const own = names.find(({ id, whole }) => splitLabel(carried(whole ? id : `+${id}`)).id === symbol.id);
    return { ...symbol, name: own?.name ?? symbol.name };
  });
  const { title, halves = fresh.halves } = document;
  return {
    ...document,
    ...fresh,
    title,
    halves,
    symbols,
    puzzle: withPieces(kept, fresh.puzzle.pieces),
  } as EdgesDocument;
}

/** A place on a photo that shows a label. */
export interface Mark {
  readonly label: string;
  readonly image: number;
  readonly point: Corner;
  readonly radius: number;
}

export async function blankDocument(
  shots: readonly Shot[],
  marks: readonly Mark[],
  form: Form,
  signal: AbortSignal,
): Promise<EdgesDocument> {
  const [crops, colours]: [[string, string][], string[]] = [[], []];
  for (const { label, image, point, radius } of marks) {
    const { blob, colour } = await runTask(signal, "crop", await blobOf(shots[image] as Shot), point, radius);
    crops.push([label, await storePicture(blob)]);
    colours.push(colour);
  }
  signal.throwIfAborted();
  const symbols = symbolsFor(
    marks.map(({ label }) => label),
    colours,
  );
  return documentOf(blankPuzzle(form), symbols, { shots: [], cards: [], margin: 0, doubts: [], crops });
}
