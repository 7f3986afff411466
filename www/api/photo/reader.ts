// The photo reader's WebAssembly, in JavaScript's terms. It trusts its input: index.ts and the page check that.

import type { Edges, Tiling } from "#engine";
import { type Board, instantiate } from "#photo-engine";
import { packed } from "#photo-wasm";
import { unpack } from "../unpack.ts";
import type { Pixels } from "./types.ts";

/** The most pixels each way that reading gains from, in one photo of all the cards and in a photo of each. */
const LONGEST = { all: 2000, each: 600 };

export const SIDES = { triangle: 3, square: 4, hexagon: 6 };

export const cellsOf = ({ board }: Board) => board.join("").replaceAll(".", "").length;

/** Side k of piece i is label n i + k. */
export function puzzleOf(board: Board, labels: readonly string[]): (Edges & { kind: "edges" }) | Tiling {
  const { shape, board: drawing } = board;
  const pieces = Array.from({ length: cellsOf(board) }, (_, at) =>
    labels.slice(SIDES[shape] * at).slice(0, SIDES[shape]),
  );
  if (shape !== "square") return { kind: "tiling", shape, board: drawing, pieces };
  return {
    kind: "edges",
    rows: drawing.length,
    cols: pieces.length / drawing.length,
    pieces: pieces as Edges["pieces"],
  };
}

let compiling: Promise<WebAssembly.Module> | undefined;

/** Each reader has an instance of its own, whose memory goes when the reader does. */
export async function openReader(images: readonly Pixels[]) {
  compiling ??= unpack(packed).then((bytes) => WebAssembly.compile(bytes));
  const { Photos, isProper, usualBoards } = instantiate(await compiling);
  const photos = new Photos();
  for (const { data, width, height } of images) {
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
    photos.add(bytes, width, height, images.length > 1 ? LONGEST.each : LONGEST.all);
  }
  return { photos, isProper, usualBoards };
}
