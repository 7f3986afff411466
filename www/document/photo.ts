// What a document knows of the photos that its puzzle was read from. The pictures themselves are in pictures.ts.

import type { Answer, Question } from "#photo-engine";
import type { Card } from "../api/photo/types.ts";
import type { PuzzleDocument } from "./document.ts";

/** A photo, scaled down. */
export interface Shot {
  readonly id: string;
  readonly width: number;
  readonly height: number;
}

export interface Photo {
  readonly shots: readonly Shot[];
  /** By piece: where it lies, and the id of its straightened picture. None, if the pieces were entered by hand. */
  readonly cards: readonly (Card & { readonly face: string })[];
  /** How far each face reaches beyond its card's corners, in sides, to hold its tabs. */
  readonly margin: number;
  /** The sides that the person has yet to look at, the least sure first. Side k of piece i is n i + k. */
  readonly doubts: readonly number[];
  /** Those, and all others that may meet something else than their labels say. */
  readonly unsure?: readonly number[] | undefined;
  /** What would settle most of the doubts, unless the sides have been edited since it was chosen. */
  readonly question?: Question | undefined;
  /** What the person has said of the sides, the latest last. */
  readonly answers?: readonly Answer[] | undefined;
  /** The label of each side as it was last read. Where the puzzle differs, the person has corrected it. */
  readonly read?: readonly string[] | undefined;
  /** In an embed, which has no photo: the address of one picture with the faces side by side. It is never stored. */
  readonly strip?: string;
  /** For entry by hand: the id of a round picture of each label. */
  readonly crops: readonly (readonly [label: string, id: string])[];
}

/** The ids of what is drawn on the pieces. */
export const cropsOf = ({ cards, crops, strip }: Photo) =>
  strip ? [] : [...cards.map(({ face }) => face), ...crops.map(([, id]) => id)];

export const picturesOf = (photo: Photo) => [...photo.shots.map(({ id }) => id), ...cropsOf(photo)];

/** What leaves the device: the puzzle, which is then drawn with stand-ins. */
export function withoutPhoto<D extends { photo?: Photo; pictures?: readonly string[] }>(document: D): D {
  const { photo, pictures = [], ...rest } = document;
  if (!photo) return document;
  const others = pictures.filter((id) => !picturesOf(photo).includes(id));
  return { ...rest, ...(others.length > 0 && { pictures: others }) } as D;
}

/** Ends the address of a strip whose pieces have tabs. */
export const TABS_MARK = "#tabs";

/** A document whose pieces are drawn from a strip of faces. */
export function withStrip(document: PuzzleDocument, strip: string | undefined): PuzzleDocument {
  const { puzzle } = document;
  if (!strip || (puzzle.kind !== "edges" && puzzle.kind !== "tiling")) return document;
  const cards = puzzle.pieces.map((piece) => ({
    image: 0,
    corners: piece.map((): [number, number] => [0, 0]),
    face: "",
  }));
  const margin = strip.endsWith(TABS_MARK) ? 0.4 / Math.tan(Math.PI / (puzzle.pieces[0]?.length ?? 4)) : 0;
  return { ...document, photo: { shots: [], cards, margin, doubts: [], crops: [], strip } };
}
