import { newDocument } from "../../../document/document.ts";
import { msg } from "../../../language/index.ts";
import { withFrame } from "./editing.ts";
import { block, type Shape } from "./geometry/grid.ts";
import { asPlaced } from "./geometry/polygon.ts";
import type { EdgePuzzle, EdgesDocument } from "./puzzle.ts";
import { puzzleOf } from "./spelling.ts";

/** A board from a line of pieces for each row, each piece's sides clockwise from the top. */
function board(text: string): EdgePuzzle {
  const rows = text
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  const pieces = rows.flat().map((piece) => piece.trim().split(" "));
  return puzzleOf({ ...block(rows.length, pieces.length / rows.length), pieces });
}

/** From a drawing with spaces between its rows, and pieces with commas between them. */
function tiling(shape: Shape, drawing: string, text: string): EdgePuzzle {
  const pieces = text.split(",").map((piece) => piece.trim().split(" "));
  return puzzleOf({ shape, board: drawing.split(" "), pieces });
}

const ONE_TOUGH_PUZZLE = `
    +S -C -H +S, -H +D +S -D, -H -S +D +S
    -H -D +D +H, +D -D -C +C, +H +C -H -S
    -S +S +H -C, -C +D +H -C, -D +H +C -C`;

const MILITARY_EMBLEMS = `
    +2 -2 -4 -3, -3 -4 +3 +2, -2 +1 -1 -4
    -1 +1 -4 +3, -3 +1 -4 -2, +3 +4 +2 +1
    -2 -3 +1 +4, +2 -4 -3 +1, -3 -1 +2 +4`;

const CRAZY_ARROWS = `
    +yellow -red +blue -red, +green +yellow +blue -blue, -blue -green +red -yellow
    -yellow +red -green +blue, +blue -yellow -red +green, -yellow +green -red +blue
    -yellow -green -blue +red, +red -yellow +blue -green, -blue +yellow +red +green`;

const TETRAVEX = `
    7 1 3 6, 9 7 0 1, 3 8 7 3, 8 8 3 6
    0 4 9 1, 1 1 3 8, 3 4 5 8, 0 5 0 4
    0 1 9 0, 9 4 4 1, 0 4 0 7, 5 6 8 1
    9 0 7 4, 9 0 8 7, 2 1 1 0, 7 1 3 9`;

const STEEPLE = `
    +2 -1 +1, -2 +2 -2, +2 -2 -4, +3 +3 +2,
    -1 +3 +2, -1 -3 +4, +4 +3 +1, -2 +4 +1,
    -1 +1 +2, -5 +4 +5, -1 +2 -4, +3 +4 -4,
    +5 -4 +3, +2 -3 -1, +5 -5 +4, +5 -3 -2`;

const GARDEN_POND = `
    +2 +1 +1, +1 -3 +4, -4 +1 -4,
    +4 -3 -1, +3 +3 -2, +4 -2 +2,
    +3 +2 +4, +3 -1 +1, -1 +2 +2`;
/** Clockwise from the top. */
const POND_FRAME = "-2 -3 -1 -3 -4 -2 -4 -1 -2";

const HONEYCOMB = `
    6 2 5 2 4 3, 4 6 1 2 5 4, 4 6 2 1 5 4, 3 2 3 5 6 3,
    5 1 6 2 1 6, 1 3 3 4 5 4, 3 1 5 1 6 2`;

/** Every way to colour a piece's sides, taking once those that are turns of each other. */
function allColourings(colours: string[], sides: number): string[][] {
  const rows = (length: number): string[][] =>
    length === 0 ? [[]] : rows(length - 1).flatMap((start) => colours.map((colour) => [...start, colour]));
  return rows(sides).filter((piece) =>
    piece.every((_, turns) => `${piece}` <= `${asPlaced(piece, { turns, flipped: false })}`),
  );
}

const named = (names: Record<string, string>) => Object.entries(names).map(([id, name]) => ({ id, name }));

export const oneToughPuzzle = (): EdgesDocument =>
  newDocument({
    title: "One Tough Puzzle",
    credit: msg`A commercial puzzle, with the pieces given in the blog post “Solving One Tough Puzzle” (2011).`,
    look: "tabs",
    symbols: named({ H: "heart", C: "club", D: "diamond", S: "spade" }),
    puzzle: board(ONE_TOUGH_PUZZLE),
  });

export const presets: Record<string, () => EdgesDocument> = {
  "one-tough-puzzle": oneToughPuzzle,
  "military-emblems": () =>
    newDocument({
      title: msg`Military emblems`,
      credit: msg`From the blog post “NSA puzzle”.`,
      look: "emblems",
      symbols: named({ 1: "Air Force", 2: "Army", 3: "Marines", 4: "Navy" }),
      puzzle: board(MILITARY_EMBLEMS),
    }),
  "crazy-arrows": () =>
    newDocument({
      title: msg`Crazy arrows`,
      credit: msg`A home-made puzzle, from the blog post “Brute forcing Crazy Game Puzzles” (2016).`,
      look: "arrows",
      puzzle: board(CRAZY_ARROWS),
    }),
  "macmahon-squares": () =>
    newDocument({
      title: msg`MacMahon’s squares`,
      credit: msg`Percy MacMahon’s 24 three-coloured squares (1921). Like meets like, and the rim is all blue.`,
      look: "triangles",
      puzzle: puzzleOf({ ...block(4, 6), pieces: allColourings(["blue", "red", "yellow"], 4), border: "blue" }),
    }),
  tetravex: () =>
    newDocument({
      title: "TetraVex",
      credit: msg`Made for Interlock by the rules of TetraVex: like meets like, and no piece is turned.`,
      look: "triangles",
      puzzle: { ...board(TETRAVEX), rotate: false },
    }),
  steeple: () =>
    newDocument({
      title: msg`Steeple`,
      credit: msg`Made with Interlock: sixteen triangles lock into one.`,
      look: "tabs",
      symbols: named({ 1: "heart", 2: "club", 3: "diamond", 4: "spade", 5: "circle" }),
      puzzle: tiling("triangle", "...^... ..^v^.. .^v^v^. ^v^v^v^", STEEPLE),
    }),
  "garden-pond": () =>
    newDocument({
      title: msg`Garden pond`,
      credit: msg`Made with Interlock: every picture must join up, on the frame too.`,
      look: "emblems",
      symbols: named({ 1: "🐸", 2: "🦋", 3: "🐞", 4: "🐢" }),
      puzzle: withFrame(tiling("triangle", "..^.. .^v^. ^v^v^", GARDEN_POND), POND_FRAME.split(" ")),
    }),
  honeycomb: () =>
    newDocument({
      title: msg`Honeycomb`,
      credit: msg`Made with Interlock: numbers that meet must be the same.`,
      look: "triangles",
      puzzle: tiling("hexagon", ".#.#. #.#.# .#.#.", HONEYCOMB),
    }),
  "macmahon-triangles": () =>
    newDocument({
      title: msg`MacMahon’s triangles`,
      credit: msg`Percy MacMahon’s 24 four-coloured triangles (1921). Like meets like, and the rim is all blue.`,
      look: "triangles",
      puzzle: puzzleOf({
        shape: "triangle",
        board: [".^v^v^.", "^v^v^v^", "v^v^v^v", ".v^v^v."],
        pieces: allColourings(["blue", "green", "red", "yellow"], 3),
        border: "blue",
      }),
    }),
};
