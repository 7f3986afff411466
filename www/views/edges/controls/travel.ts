import { geometryOf, labelsIn, type Scene } from "../draw/scene.ts";
import { angleOf, asPlaced } from "../model/geometry/polygon.ts";
import type { Place } from "../model/geometry/spread.ts";

/** More pieces than this would not move smoothly on a phone, so they jump. */
const MOST_TRAVELLING = 100;

/** Makes each piece of a scene just drawn travel from where and how it lay in the scene before. */
export function travel(root: ParentNode, before: Scene, after: Scene, durationMs: number): void {
  if (durationMs === 0 || after.cells.length > MOST_TRAVELLING || before.layout !== after.layout) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = [geometryOf(before), geometryOf(after)];
  const poses = [false, true].flatMap((flipped) => after.layout.turns.map((turns) => ({ turns, flipped })));
  to.places.forEach((place, cell) => {
    const oldCell = before.cells.findIndex((old) => old?.piece === after.cells[cell]?.piece);
    const [was, is, oldPlace] = [labelsIn(before, oldCell), labelsIn(after, cell), from.places[oldCell]];
    if (!was || !is || !oldPlace) return;
    // Going by the labels covers an edit that turns a piece as well as a solution that does.
    const [least] = poses
      .filter((pose) => asPlaced(is, pose).every((label, side) => label === was[side]))
      .map((pose) => ({ flipped: pose.flipped, angle: angleOf(pose, place.polygon, oldPlace.polygon) }))
      .sort((a, b) => Number(a.flipped) - Number(b.flipped) || Math.abs(a.angle) - Math.abs(b.angle));
    const frames = [transform(oldPlace, from.scale, least), transform(place, to.scale)];
    if (frames[0] === frames[1]) return;
    root
      .querySelector(`[data-cell="${cell}"]`)
      ?.animate({ transform: frames }, { duration: durationMs, easing: "cubic-bezier(.5, 0, .15, 1)" });
  });
}

function transform({ x, y }: Place, scale: number, { angle, flipped } = { angle: 0, flipped: false }): string {
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${flipped ? -scale : scale}, ${scale})`;
}
