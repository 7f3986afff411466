/** Where a new outline is first put, and where a pointer or a key moves one. */

import type { Card } from "../../../api/photo/types.ts";
import type { Shot } from "../../../document/photo.ts";
import { arrowOf } from "../../ui/keyboard.ts";
import { type Corner, middleOf } from "../draw/collage.ts";

function squareAt(image: number, [x, y]: Corner, side: number): Card {
  const half = side / 2;
  return {
    image,
    corners: [
      [x - half, y - half],
      [x + half, y - half],
      [x + half, y + half],
      [x - half, y + half],
    ],
  };
}

/** A first outline for the person to put right. */
export function middleSquare({ width, height }: Shot, image: number): Card {
  return squareAt(image, [width / 2, height / 2], 0.85 * Math.min(width, height));
}

/** As large as the others, on a photo that has no card or else where the most room is. */
export function newCard(shots: readonly Shot[], cards: readonly Card[], cols: number): Card {
  const image = Math.max(
    0,
    shots.findIndex((_, image) => !cards.some((card) => card.image === image)),
  );
  const shot = shots[image] as Shot;
  if (shots.length > 1) return middleSquare(shot, image);
  const apart = ([ax, ay]: Corner, [bx, by]: Corner) => Math.hypot(ax - bx, ay - by);
  const [from, to] = cards[0]?.corners ?? [];
  const side = from && to ? apart(from, to) : Math.min(shot.width, shot.height) / (cols + 1);
  const middles = cards.map(({ corners }) => middleOf(corners));
  const along = (length: number, step: number) => side / 2 + ((length - side) * step) / 20;
  const places = Array.from(
    { length: 21 * 21 },
    (_, at): Corner => [along(shot.width, at % 21), along(shot.height, Math.floor(at / 21))],
  );
  // Of the places that are clear of every card, the one nearest to them all.
  const centre = middles.length > 0 ? middleOf(middles) : ([shot.width / 2, shot.height / 2] as Corner);
  const merit = (place: Corner) =>
    Math.min(0.9 * side, ...middles.map((it) => apart(it, place))) - apart(centre, place) / 20;
  return squareAt(
    0,
    places.reduce((best, place) => (merit(place) > merit(best) ? place : best)),
    side,
  );
}

/** Where a pointer is, in the units of the `<svg>` that it is over. */
export function pointOf({ clientX, clientY }: MouseEvent, picture: SVGSVGElement): Corner {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  return [x, y];
}

/** How far an arrow key moves something: by `step`, or five times as far with Shift. */
export function nudgeOf(event: KeyboardEvent, step: number): Corner | undefined {
  const [arrow, length] = [arrowOf(event), step * (event.shiftKey ? 5 : 1)];
  return arrow && [arrow[1] * length, arrow[0] * length];
}
