// What `readPhoto` refuses before it looks at any pixel.

import type { Board } from "#photo-engine";
import { puzzleError } from "../errors.ts";
import type { Card, PhotoOptions, Pixels } from "./types.ts";

const MOST_PIXELS = 64_000_000;
export const MOST_CARDS = 36;
/** The longest row or column that `solve` takes. */
const LONGEST = 32;
/** A card that is fewer pixels across shows nothing. */
const FEWEST_ACROSS = 16;
/** The photo may cut a card off, by this share of the card's width. */
const CUT_OFF = 0.25;
const OPTIONS = ["rows", "cols", "cards", "signal"];

const invalid = (message: string) => puzzleError("invalid", message);
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 1;
const isPoint = (it: unknown) => Array.isArray(it) && it.length === 2 && [...it].every(Number.isFinite);

function checkImage(image: Pixels | undefined, index: number): void {
  const { data, width, height } = image ?? {};
  if (!isCount(width) || !isCount(height)) throw invalid(`Image ${index} needs a width and a height in whole pixels.`);
  const size = `Image ${index} is ${width}×${height}`;
  if (width * height > MOST_PIXELS) throw puzzleError("too-large", `${size}. The most is 64 megapixels.`);
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * width * height) {
    throw invalid(`${size}, so its data must be ${4 * width * height} bytes of RGBA.`);
  }
  if (Math.min(width, height) < FEWEST_ACROSS) throw invalid(`${size}, which is too small to show a card.`);
}

/** The least distance between two parallel lines that hold these corners. */
function widthOf(corners: Card["corners"]): number {
  const widths = corners.map(([x, y], at) => {
    const [toX, toY] = corners.at(at - 1) as [number, number];
    const heights = corners.map(([u, v]) => (toX - x) * (v - y) - (toY - y) * (u - x));
    return (Math.max(...heights) - Math.min(...heights)) / Math.hypot(toX - x, toY - y) || 0;
  });
  return Math.min(...widths);
}

function checkCard(card: Card | undefined, index: number, images: readonly Pixels[], sides: number | undefined): void {
  const image = Number.isInteger(card?.image) ? images[card?.image as number] : undefined;
  if (!card || !image) throw invalid(`Card ${index} needs an \`image\` from 0 to ${images.length - 1}.`);
  const { corners } = card;
  if (!Array.isArray(corners) || ![3, 4, 6].includes(corners.length) || ![...corners].every(isPoint)) {
    throw invalid(`Card ${index} needs three, four or six \`corners\`, each an x and a y.`);
  }
  if (corners.length !== sides) throw invalid(`Card ${index} has ${corners.length} corners, and should have ${sides}.`);
  const width = widthOf(corners);
  if (width < FEWEST_ACROSS) {
    throw invalid(`Card ${index} is under ${FEWEST_ACROSS} pixels wide, which is too small to read. Give pixels.`);
  }
  const beyond = corners.flatMap(([x, y]) => [-x, -y, x - image.width, y - image.height]);
  if (Math.max(...beyond) > CUT_OFF * width) {
    throw invalid(`Card ${index} is off its image, which is ${image.width}×${image.height}.`);
  }
}

/** Where only one of the two is given, the other is 3. */
function boardOf({ rows, cols }: PhotoOptions): Board | undefined {
  if (rows == null && cols == null) return undefined;
  [rows, cols] = [rows ?? 3, cols ?? 3];
  if (!isCount(rows) || !isCount(cols) || rows * cols < 2) {
    throw invalid("`rows` and `cols` must be whole numbers that make a board of two cards or more.");
  }
  const board = `A board of ${rows}×${cols}`;
  if (rows * cols > MOST_CARDS) throw puzzleError("too-large", `${board} has more than ${MOST_CARDS} cards.`);
  if (Math.max(rows, cols) > LONGEST) throw puzzleError("too-large", `${board} is more than ${LONGEST} cards long.`);
  return { shape: "square", board: Array(rows).fill("#".repeat(cols)) };
}

/** Gives the board, if the options name one. */
export function checkInput(images: readonly Pixels[], options: PhotoOptions): Board | undefined {
  if (typeof options !== "object" || options === null) throw invalid("The options must be an object.");
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown) throw invalid(`There is no option \`${unknown}\`. There are: ${OPTIONS.join(", ")}.`);
  const { cards, signal } = options;
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw invalid("The option `signal` must be an AbortSignal.");
  }

  const board = boardOf(options);
  const count = board?.board.join("").length;
  if (!Array.isArray(images) || images.length === 0 || (count && images.length > 1 && images.length !== count)) {
    throw invalid(
      `Give a list with one image of all the cards, or with ${count ?? "several"} images of one card each.`,
    );
  }
  if (cards != null && (!Array.isArray(cards) || cards.length === 0 || cards.length !== (count ?? cards.length))) {
    throw invalid(`The option \`cards\` must be a list of ${count ?? "one or more"} cards.`);
  }
  const most = Math.max(images.length, cards?.length ?? 0);
  if (most > MOST_CARDS) throw puzzleError("too-large", `There are ${most} cards. The most is ${MOST_CARDS}.`);
  for (const [index, image] of images.entries()) checkImage(image, index);
  for (const [index, card] of cards?.entries() ?? []) {
    checkCard(card, index, images, board ? 4 : cards?.[0]?.corners?.length);
  }
  return board;
}
