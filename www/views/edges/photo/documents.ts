/** The documents that a photo leads to: one that was read, and one to enter by hand with crops for keys. */

import { newDocument, type SymbolNames } from "../../../document/document.ts";
import { type Photo, picturesOf, type Shot } from "../../../document/photo.ts";
import { storePicture } from "../../../document/pictures.ts";
import { t } from "../../../language/index.ts";
import type { Corner } from "../draw/collage.ts";
import { channelsOf } from "../draw/looks/colours.ts";
import { withPieces } from "../model/editing.ts";
import { blankPuzzle, FIRST_FORM, type Form } from "../model/form.ts";
import { block } from "../model/geometry/grid.ts";
import type { EdgePuzzle, EdgesDocument } from "../model/puzzle.ts";
import { splitLabel } from "../model/symbols.ts";
import { blobOf } from "./shots.ts";
import type { Work } from "./work.ts";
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

export async function readDocument({ shots, cards, size }: Work, signal: AbortSignal): Promise<EdgesDocument> {
  const blobs = await Promise.all(shots.map(blobOf));
  const { labels, colours, doubts, faces, margin } = await runTask(signal, "read", blobs, cards, size[1]);
  const ids = await Promise.all(faces.map(storePicture));
  signal.throwIfAborted();
  const pieces = cards.map((_, piece) => labels.slice(4 * piece, 4 * piece + 4));
  const photo = {
    shots,
    cards: cards.map(({ image, corners }, at) => ({ image, corners, face: ids[at] as string })),
    margin,
    doubts,
    crops: [],
  };
  return documentOf(
    withPieces(blankPuzzle({ ...FIRST_FORM, ...block(...size) }), pieces),
    symbolsFor(labels, colours),
    photo,
  );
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
