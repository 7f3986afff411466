/** Pointers and keys, on a photo. */

import { arrowOf } from "../../ui/keyboard.ts";
import type { Corner } from "../draw/collage.ts";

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
