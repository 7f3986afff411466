// The one file that gives an embed a person's own cards: their faces side by side, and nothing else of the photo.

import { type PuzzleDocument, shownTitle } from "../../document/document.ts";
import { type Photo, TABS_MARK } from "../../document/photo.ts";
import { loadPicture } from "../../document/pictures.ts";
import { t } from "../../language/index.ts";
import { checkCanvas } from "../../views/ui/canvas.ts";
import { fileName, saveFile } from "../../views/ui/save-file.ts";

/** Of a card, each way. An embed is 480 pixels wide, on a screen that may have twice as many. */
const PIXELS = 320;

/** Most puzzles keep the title that they came with, and the files of all of them lie in one folder. */
const nameOf = (document: PuzzleDocument, { cards }: Photo) =>
  `${shownTitle(document)} cards ${cards[0]?.face.slice(-4)}`;
/** Only a square without tabs fills its picture. */
const extensionOf = ({ cards, margin }: Photo) => (cards[0]?.corners.length === 4 && !margin ? "jpg" : "png");

/** For the element's `cards`. */
export function cardsAddress(document: PuzzleDocument, photo: Photo): string {
  return fileName(nameOf(document, photo), extensionOf(photo)) + (photo.margin ? TABS_MARK : "");
}

export async function saveCards(document: PuzzleDocument, photo: Photo): Promise<void> {
  checkCanvas();
  const canvas = new OffscreenCanvas(PIXELS * photo.cards.length, PIXELS);
  for (const [at, { face }] of photo.cards.entries()) {
    const blob = await loadPicture(face);
    if (!blob) throw new Error(t`The photo is no longer on this device. Choose it again.`);
    canvas.getContext("2d")?.drawImage(await createImageBitmap(blob), PIXELS * at, 0, PIXELS, PIXELS);
  }
  const extension = extensionOf(photo);
  const type = extension === "jpg" ? "image/jpeg" : "image/png";
  saveFile(nameOf(document, photo), extension, await canvas.convertToBlob({ type, quality: 0.85 }));
}
