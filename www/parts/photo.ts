// All that the page does with the pixels of photos. It runs in a worker where it can, and needs no DOM.

import type { Answer, Board, Photos } from "#photo-engine";
import { openReader } from "../api/photo/reader.ts";
import type { Card, Pixels } from "../api/photo/types.ts";

/** In pixels: enough for a card that fills a phone's width to be told from the others. */
const FACE = 360;
const CROP = 160;
const QUALITY = 0.88;

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

async function pixelsOf(blob: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(blob);
  const context = canvasOf(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

function encoded(face: Uint8Array, type: string): Promise<Blob> {
  const context = canvasOf(FACE, FACE);
  context.putImageData(new ImageData(new Uint8ClampedArray(face), FACE), 0, 0);
  return context.canvas.convertToBlob({ type, quality: QUALITY });
}

const readerOf = async (shots: readonly Blob[]) => openReader(await Promise.all(shots.map(pixelsOf)));

export const tasks = {
  /** Upright, at most `longest` pixels each way, and without the file's notes of where it was taken. Nothing if it is no picture. */
  async shrink(file: Blob, longest: number) {
    const bitmap = await createImageBitmap(file).catch(() => undefined);
    if (!bitmap) return undefined;
    const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
    const context = canvasOf(width, height);
    context.fillStyle = "grey";
    context.fillRect(0, 0, width, height);
    // Better smoothing makes smaller copies of the whole photo first, which for the largest takes too much memory.
    context.imageSmoothingQuality = bitmap.width * bitmap.height > 25e6 ? "low" : "high";
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return { blob: await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }), width, height };
  },

  /** The cards, and the boards that cards are usually laid on. */
  async find(shots: readonly Blob[]) {
    const { photos, usualBoards } = await readerOf(shots);
    return { cards: photos.findCards(), boards: usualBoards() };
  },

  async cut(shot: Blob, ...board: Parameters<Photos["cut"]>) {
    return (await readerOf([shot])).photos.cut(...board);
  },

  async read(shots: readonly Blob[], cards: Card[], board: Board, answers: Answer[], withFaces: boolean) {
    const { photos } = await readerOf(shots);
    const reading = photos.read(cards, board, answers);
    const face = (card: Card, at: number) => {
      const { length } = card.corners;
      const bytes = photos.face(card, Int8Array.from(reading.signs.slice(length * at, length * (at + 1))), FACE);
      const isOpaque = length === 4 && reading.margin === 0;
      return encoded(bytes, isOpaque ? "image/jpeg" : "image/png");
    };
    return { ...reading, faces: withFaces ? await Promise.all(cards.map(face)) : [] };
  },

  /** A round picture, and the colour in its middle. */
  async crop(shot: Blob, [x, y]: readonly [number, number], radius: number) {
    const [disc, dot] = [canvasOf(CROP, CROP), canvasOf(1, 1)];
    disc.arc(CROP / 2, CROP / 2, CROP / 2, 0, 2 * Math.PI);
    disc.clip();
    disc.imageSmoothingQuality = dot.imageSmoothingQuality = "high";
    disc.drawImage(await createImageBitmap(shot), x - radius, y - radius, 2 * radius, 2 * radius, 0, 0, CROP, CROP);
    dot.drawImage(disc.canvas, CROP / 4, CROP / 4, CROP / 2, CROP / 2, 0, 0, 1, 1);
    const bytes = [...dot.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    const colour = `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
    return { blob: await disc.canvas.convertToBlob(), colour };
  },
};
