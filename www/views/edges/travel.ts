import { asPlaced, type Piece } from "./model.ts";
import { geometryOf, labelsIn, type Place, type Scene } from "./scene.ts";

/** More pieces than this would not move smoothly on a phone, so they jump. */
const MOST_PIECES = 100;
const STILL = { turns: 0, flipped: false } as const;
/** Every way to turn and flip a piece, the least first. */
const MOVES = [false, true].flatMap((flipped) => ([0, 1, 3, 2] as const).map((turns) => ({ turns, flipped })));

/** Makes each piece of a scene just drawn travel from where and how it lay in the scene before. */
export function travel(root: ParentNode, before: Scene, after: Scene, durationMs: number): void {
  if (durationMs === 0 || after.cells.length > MOST_PIECES || before.cols !== after.cols) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = [geometryOf(before), geometryOf(after)];
  after.cells.forEach((placed, cell) => {
    const oldCell = before.cells.findIndex((old) => old?.piece === placed?.piece);
    const [was, is] = [labelsIn(before, oldCell), labelsIn(after, cell)];
    if (!was || !is) return;
    const frames = [pose(from.place(oldCell), moveBetween(is, was)), pose(to.place(cell), STILL)];
    if (frames[0] === frames[1]) return;
    root
      .querySelector(`[data-cell="${cell}"]`)
      ?.animate({ transform: frames }, { duration: durationMs, easing: "cubic-bezier(.5, 0, .15, 1)" });
  });
}

/** Going by the labels covers an edit that turns a piece as well as a solution that does. */
function moveBetween(from: Piece, to: Piece) {
  return MOVES.find((move) => asPlaced(from, move).every((label, side) => label === to[side])) ?? STILL;
}

function pose({ x, y, scale }: Place, { turns, flipped }: (typeof MOVES)[number]): string {
  const degrees = turns === 3 ? -90 : turns * 90;
  return `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${flipped ? -scale : scale}, ${scale})`;
}
