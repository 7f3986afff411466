// What `interlock-puzzles/photo` exports. It needs no DOM, and works on the calling thread.

import type { Edges } from "#engine";
import type { Board } from "#photo-engine";
import { puzzleError } from "../errors.ts";
import { checkInput } from "./checks.ts";
import { cellsOf, openReader, puzzleOf, SIDES } from "./reader.ts";
import type { Card, PhotoOptions, PhotoReading, Pixels } from "./types.ts";

export type { Card, PhotoOptions, PhotoReading, Pixels };

/** Lets an abort arrive between two steps. */
async function pause(signal: AbortSignal | undefined): Promise<void> {
  if (signal) await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

function boardFor(cards: readonly Card[], usual: readonly Board[]): Board {
  const boards = usual.filter(({ shape }) => SIDES[shape] === cards[0]?.corners.length);
  const board = boards.find((it) => cellsOf(it) === cards.length);
  if (board) return board;
  const counts = boards.map(cellsOf).sort((a, b) => a - b);
  const listed = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(counts.map(String));
  const found = cards.length === 1 ? "There is 1 card" : `There are ${cards.length} cards`;
  throw puzzleError(
    "ambiguous",
    `${found}, and a box of ${boards[0]?.shape}s has ${listed}. Look for a missing or a spare one, or give \`rows\` and \`cols\`.`,
  );
}

/** Reads an edge-matching puzzle from one image of all its cards, or from one image of each. */
export function readPhoto(
  images: readonly Pixels[],
  options: PhotoOptions & { rows: number; cols: number },
): Promise<PhotoReading<Edges & { kind: "edges" }>>;
export function readPhoto(images: readonly Pixels[], options?: PhotoOptions): Promise<PhotoReading>;
export async function readPhoto(images: readonly Pixels[], options: PhotoOptions = {}): Promise<PhotoReading> {
  const asked = checkInput(images, options);
  const given = options.cards?.map(({ image, corners }) => ({ image, corners: structuredClone(corners) }));
  options.signal?.throwIfAborted();
  const { photos, isProper, usualBoards } = await openReader(images);
  await pause(options.signal);
  const cards = given ?? photos.findCards(asked);
  const wanted = asked ? cellsOf(asked) : given ? 1 : images.length;
  if (cards.length < wanted) {
    const found = cards.length > 0 ? `Only ${cards.length} of ${wanted} cards were` : "No cards were";
    throw puzzleError(
      "invalid",
      `${found} found. Take the photo from above with every card in view, or give \`cards\`.`,
    );
  }
  const improper = cards.findIndex((card) => !isProper(card));
  if (improper >= 0) throw puzzleError("invalid", `The corners of card ${improper} must go clockwise round it.`);
  const board = asked ?? boardFor(cards, usualBoards());
  await pause(options.signal);
  const { labels, doubts, isPuzzle } = photos.read(cards, board, []);
  await pause(options.signal);
  if (!isPuzzle) {
    throw puzzleError(
      "invalid",
      "The cards show no edge-matching puzzle: their sides are all alike, or all different.",
    );
  }
  const sides = SIDES[board.shape];
  return {
    puzzle: puzzleOf(board, labels),
    cards,
    doubts: doubts.map((side) => ({ piece: Math.floor(side / sides), side: side % sides })),
  };
}
