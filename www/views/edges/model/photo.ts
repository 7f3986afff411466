/** How a puzzle's pieces and sides are found on its photo. */

import type { Photo } from "../../../document/photo.ts";
import type { Spot } from "./geometry/layout.ts";
import type { EdgesDocument } from "./puzzle.ts";

/** The document's photo, as long as it has a card for each of the puzzle's pieces. */
export function photoOfCards({ photo, puzzle }: EdgesDocument): Photo | undefined {
  return photo?.cards.length === puzzle.pieces.length && puzzle.pieces[0]?.length === 4 ? photo : undefined;
}

/** A photo gives each side a number. */
export const spotOf = (number: number): Spot => ({ cell: number >> 2, side: number % 4 });

/** For each label, the side that stands for it: the first that is not in doubt. */
export function samplesOf(document: EdgesDocument): [label: string, side: number][] {
  const photo = photoOfCards(document);
  if (!photo) return [];
  const sides = document.puzzle.pieces.flat().map((label, side): [string, number] => [label, side]);
  const isSure = ([, side]: [string, number]) => !photo.doubts.includes(side);
  return [...new Map([...sides, ...sides.filter(isSure).reverse()])];
}
