/** A drawing of each kind of box, by which a person knows their own. */

import { sceneDrawing } from "../draw/drawing.ts";
import { sceneOf } from "../draw/scene.ts";
import { withPieces } from "../model/editing.ts";
import { documentOf, FIRST_PLAN, type KINDS, kindOf, withKind } from "./plan.ts";

/** For each shape, a small board and pieces that fit on it. */
const SAMPLES: Record<string, readonly [board: string, ...pieces: string[]]> = {
  square: ["## ##", "+4 +1 +2 -3", "+2 -4 +3 -1", "-2 +4 -1 +3", "-3 +2 +1 -4"],
  triangle: [".^. ^v^", "+2 +1 +4", "+3 +5 +2", "+1 +4 +3", "+6 +3 +4"],
  hexagon: ["#.# .#.", "+2 +1 +3 +5 +6 +4", "+5 +6 +4 +2 +1 +3", "+2 +4 +1 +6 +5 +3"],
};

export function sampleDrawing(kind: keyof typeof KINDS) {
  // Pictures with no names are our own shields, which need no font.
  const plan = { ...withKind(FIRST_PLAN, kind), names: kind === "pictures" ? "1 2 3 4" : "" };
  const [board = "", ...sample] = SAMPLES[plan.form.shape] ?? [];
  const document = documentOf({ ...plan, form: { ...plan.form, board: board.split(" ") } });
  const pieces = sample.map((piece) => piece.split(" ").map((label) => (kindOf(plan).halves ? label : label.slice(1))));
  const scene = sceneOf({ ...document, puzzle: withPieces(document.puzzle, pieces) });
  const frame = scene.frame.map((_, at) => pieces[scene.layout.rim[at]?.cell ?? 0]?.[scene.layout.rim[at]?.side ?? 0]);
  return sceneDrawing({ ...scene, frame, locked: true, numbered: false });
}
