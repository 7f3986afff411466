// A result, for a person to read.

import type { ClosestBoard, Dominoes, DominoesSolution, Placed, Puzzle, Result, Solution } from "interlock-puzzles";

const KEY = "Each cell has its piece, from 1; then f if it is first turned face down; then + its turns clockwise.";

function inColumns(rows: string[][]): string {
  const width = rows.flat().reduce((widest, { length }) => Math.max(widest, length), 0);
  return rows
    .map((row) =>
      row
        .map((cell) => cell.padEnd(width))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** `board` is a drawing, with "." where there is no cell. */
function drawPieces(board: readonly string[], cells: readonly Placed[]): string {
  const names = cells.map(
    ({ piece, turns, flipped }) => `${piece + 1}${flipped ? "f" : ""}${turns ? `+${turns}` : ""}`,
  );
  return inColumns(board.map((row) => Array.from(row, (mark) => (mark === "." ? "" : (names.shift() ?? "")))));
}

function drawDominoes({ size, dominoes }: Dominoes, { sum, placements }: DominoesSolution): string {
  const ends = placements.flatMap(({ domino, cells: [first, second] }) => {
    const [a, b] = Math.abs(first - second) === 1 ? "<>" : "^v";
    const [one, other] = dominoes[domino] ?? [];
    return [
      [first, `${one}${first < second ? b : a}`] as const,
      [second, `${other}${first < second ? a : b}`] as const,
    ];
  });
  const shown = new Map(ends);
  const line = (row: number) => Array.from({ length: size }, (_, col) => shown.get(row * size + col) ?? "");
  return `Each line adds up to ${sum}.\n${inColumns(Array.from({ length: size }, (_, row) => line(row)))}`;
}

export function draw(puzzle: Puzzle, solution: Solution): string {
  if ("moves" in solution) return solution.moves;
  if ("placements" in solution) return drawDominoes(puzzle as Dominoes, solution);
  const { board, rows = 0, cols = 0 } = puzzle as { board?: string[]; rows?: number; cols?: number };
  return drawPieces(board ?? Array(rows).fill("#".repeat(cols)), solution.cells);
}

export function headline({ status, reason, count, complete, solutions: [first] }: Result): string {
  if (status === "impossible") return `No solution. ${reason ?? ""}`.trimEnd();
  if (status === "stopped") return "No solution was found before the search was stopped. There may still be one.";
  if (first && "moves" in first) {
    const bound = first.optimal ? "That is the shortest." : `No solution has fewer than ${first.lowerBound}.`;
    return `${first.moves.length} ${first.moves.length === 1 ? "move" : "moves"}. ${bound}`;
  }
  return `${complete ? "" : "At least "}${count} ${count === 1 ? "solution" : "solutions"}.`;
}

export const keyFor = (puzzle: Puzzle) => ("pieces" in puzzle ? [KEY] : []);

export const scoreOf = ({ broken }: ClosestBoard) =>
  `The closest board has ${broken} broken ${broken === 1 ? "seam" : "seams"}.`;

/** `link` shows the closest board. */
export function report(puzzle: Puzzle, result: Result, link?: string): string {
  const { solutions, closest } = result;
  const boards = solutions.map((solution) => draw(puzzle, solution));
  if (closest) boards.push(link ? `${scoreOf(closest)}\n${link}` : scoreOf(closest), draw(puzzle, closest));
  return [headline(result), ...boards, ...(boards.length > 0 ? keyFor(puzzle) : [])].join("\n\n");
}
