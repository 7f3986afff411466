import { nothing, svg } from "lit";
import { msg } from "../../../../language/index.ts";
import { inFrom, leastAngle, type Side } from "../../model/geometry/polygon.ts";
import { drawText, INSET, roomAlong } from "../texts/fit.ts";
import { CARD_INK, card, type Half, type Look, signed } from "./look.ts";

/** The text of a half, or else its name. */
export const textOf = ({ text, name, sign, plain }: Half) => (plain ? "" : text || signed(sign, name));

/** It stands on its side, to be read from there; or it hangs from it. */
export function sideText(half: Half, side: Side, ink: string, isHanging = false) {
  const text = textOf(half);
  if (!text) return nothing;
  const angle = isHanging ? side.bearing : leastAngle(side.bearing + 180);
  return svg`<g transform="translate(${inFrom(side, INSET).join(" ")}) rotate(${angle})">${drawText(text, roomAlong(side), ink, isHanging)}</g>`;
}

/** Texts along the sides, such as a sum and its answer. A screen is not turned round, so none is upside down. */
export const words: Look = {
  title: msg`Words`,
  halves: [msg`head`, msg`tail`],
  reach: 0,
  ink: CARD_INK,
  disc: "#ece1c8",
  numberScale: 0.48,
  artNames: () => [],
  body: card,
  side: (half, side) => sideText(half, side, CARD_INK, Math.abs(side.bearing) < 90),
};
