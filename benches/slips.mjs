// How soon the help with a slip comes to the wrong side.

import { solve } from "../dist/index.js";
import { source } from "../tests/document/source.mjs";
import { printTable } from "./measure.mjs";

/** For each wrong side that leaves no solution: the place of its piece in the review, and whether it is asked about. */
export async function placesOfSlips(puzzle, isTried = () => true) {
  const places = [];
  const labels = new Set(puzzle.pieces.flat());
  for (const spot of source.sidesOf(puzzle).filter(({ cell }) => cell !== source.FRAME)) {
    for (const label of [...labels].filter(isTried)) {
      const slipped = source.withLabel(puzzle, spot, label);
      if ((await solve(slipped)).count > 0) continue;
      const likeliest = source.likeliestPieces(await source.findSuspects(slipped));
      const place = likeliest.findIndex(({ cell }) => cell === spot.cell);
      const isAsked = place >= 0 && (likeliest[place].side ?? spot.side) === spot.side;
      places.push({ place: place < 0 ? Infinity : place + 1, isAsked });
    }
  }
  return places;
}

export function summary(places) {
  const share = (test) => `${Math.round((100 * places.filter(test).length) / places.length)}%`;
  return [places.length, share((it) => it.place === 1), share((it) => it.place <= 3), share((it) => it.isAsked)];
}

export async function slips() {
  const rows = [];
  for (const preset of ["one-tough-puzzle", "military-emblems", "crazy-arrows", "garden-pond"]) {
    const { title, puzzle } = source.presetOf(preset);
    rows.push([title, ...summary(await placesOfSlips(puzzle))]);
  }
  printTable(["Puzzle", "Slips", "On the first piece", "Within three", "Among the sides asked about"], rows);
}
