import { nothing, svg } from "lit";
import { withEngineNow } from "../../../../api/engine.ts";
import { msg } from "../../../../language/index.ts";
import { flatCorners, inFrom, type Polygon } from "../../model/geometry/polygon.ts";
import { shapeIn } from "../../model/meanings.ts";
import { tabShapes } from "../../model/symbols.ts";
import { type Half, type Look, signed, writing } from "./look.ts";

const RED = { front: "#cb2a31", alternate: "#ad1e27", back: "#52647b" };
const INK = "#fff3ec";
const MARK_INK = "#ffd9d2";

/** 0 for a straight side; else the shape, counted from 1, and negative for a socket. */
export function cutOf(half: Half | undefined): number {
  return half && half.art < tabShapes().length ? half.sign * (half.art + 1) : 0;
}

/** SVG path data. */
export function outlineOf(polygon: Polygon, cuts: readonly number[]): string {
  return withEngineNow((engine) => engine.pieceOutline(flatCorners(polygon), Int32Array.from(cuts)));
}

/** Red pieces that lock together. A symbol with no halves, or beyond the last shape, is written instead. */
export const tabs: Look = {
  title: msg`Tabs and sockets`,
  halves: [msg`tab`, msg`socket`],
  reach: 285,
  ink: INK,
  artNames: tabShapes,
  sticksOut: (half) => cutOf(half) > 0,
  body(polygon, halves, tone) {
    return svg`<path d=${outlineOf(polygon, halves.map(cutOf))} fill=${RED[tone]} stroke="#3d0a10" stroke-width="11" stroke-linejoin="round" />`;
  },
  side(half, side) {
    if (cutOf(half) === 0) return writing(signed(half.sign, half.mark), inFrom(side, 140), 170, INK, 250);
    if ((shapeIn(half.name) ?? half.name.toLowerCase()).startsWith(tabShapes()[half.art] ?? "")) return nothing;
    // The shape does not say which symbol this is, so its mark stands beside it.
    return writing(half.mark, inFrom(side, 115, 265), 115, MARK_INK, 140);
  },
};
