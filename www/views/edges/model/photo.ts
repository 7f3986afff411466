/** How a puzzle's pieces and sides are found on its photo. */

import type { Placed } from "../../../api/index.ts";
import type { Photo } from "../../../document/photo.ts";
import { layoutOf, type Spot } from "./geometry/layout.ts";
import { type EdgesDocument, FRAME } from "./puzzle.ts";
import { sidesAtSeam } from "./seam.ts";

const sidesOfCard = ({ cards }: Photo) => cards[0]?.corners.length ?? 0;

/** The document's photo, as long as it has a card for each of the puzzle's pieces. */
export function facesOf({ photo, puzzle }: EdgesDocument): Photo | undefined {
  const { pieces } = puzzle;
  return photo?.cards.length === pieces.length && pieces[0]?.length === sidesOfCard(photo) ? photo : undefined;
}

/** The same, if it has the shots too, and can be read again. An embed has only the faces. */
export const photoOfCards = (document: EdgesDocument) => (document.photo?.shots.length ? facesOf(document) : undefined);

/** A photo gives each side of a card a number. */
export const numberOf = (photo: Photo, { cell, side }: Spot) => sidesOfCard(photo) * cell + side;

export function spotOf(photo: Photo, number: number): Spot {
  return { cell: Math.floor(number / sidesOfCard(photo)), side: number % sidesOfCard(photo) };
}

/** For each label, the side that stands for it: the first that is not in doubt. */
export function samplesOf(document: EdgesDocument): [label: string, side: number][] {
  const photo = facesOf(document);
  if (!photo) return [];
  const sides = document.puzzle.pieces.flat().map((label, side): [string, number] => [label, side]);
  const isSure = ([, side]: [string, number]) => !photo.doubts.includes(side);
  return [...new Map([...sides, ...sides.filter(isSure).reverse()])];
}

/** The seams of an answer at which a side lies that may have been misread. */
export function unsureSeams(document: EdgesDocument, cells: readonly Placed[]): Spot[] {
  const photo = photoOfCards(document);
  if (!photo?.doubts.length) return [];
  const isUnsure = (spot: Spot) =>
    spot.cell !== FRAME && (photo.unsure ?? photo.doubts).includes(numberOf(photo, spot));
  return layoutOf(document.puzzle)
    .cells.flatMap(({ across }, cell) => across.flatMap((met, side) => (met && met.cell < cell ? [] : { cell, side })))
    .filter((seam) => {
      const sides = sidesAtSeam(document.puzzle, cells, seam);
      return sides.length > 1 && sides.some(({ entered }) => isUnsure(entered));
    });
}
