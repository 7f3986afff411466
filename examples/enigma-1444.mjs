// New Scientist's Enigma 1444. A sliding puzzle has more than two tiles along each side, and its numbers add
// up to a total that neither 2 nor 3 divides. It can be slid into reverse order by hand, in under a quarter
// of an hour. How many tiles has it? Run: node examples/enigma-1444.mjs

import { solve } from "interlock-puzzles";

function* boardsSmallestFirst() {
  for (let around = 6; ; around++) {
    for (let rows = 3; rows <= around / 2; rows++) yield [rows, around - rows];
  }
}

for (const [rows, cols] of boardsSmallestFirst()) {
  const numbers = Array.from({ length: rows * cols - 1 }, (_, index) => index + 1);
  const total = numbers.reduce((sum, number) => sum + number);
  if (total % 2 === 0 || total % 3 === 0) continue;

  const puzzle = { kind: "sliding", rows, cols, tiles: [...numbers, 0], goal: [...numbers.toReversed(), 0] };
  const { status, solutions } = await solve(puzzle, { timeLimitMs: 500 });
  if (status === "solved") {
    console.log(`${numbers.length} tiles, ${rows}×${cols}: reversed in ${solutions[0].moves.length} moves.`);
    break;
  }
}
