import { svg } from "lit";
import { msg } from "../../../../language/index.ts";
import { inFrom } from "../../model/geometry/polygon.ts";
import { colourIn, wordsOf } from "../../model/meanings.ts";
import { COLOUR_NAMES, paintOf } from "./colours.ts";
import { CARD_INK, card, type Look, onSide, signed, writing } from "./look.ts";

/** A coloured triangle on each side, with its mark: for puzzles in which like meets like. */
export const triangles: Look = {
  title: msg`Coloured triangles`,
  halves: [msg`plus`, msg`minus`],
  reach: 0,
  ink: CARD_INK,
  disc: "#fffaf0",
  artNames: () => COLOUR_NAMES,
  body: card,
  side(half, side) {
    const { fill, ink } = paintOf(half);
    // A colour's initial only stands in for the colour. Any other mark is the symbol itself.
    const size = COLOUR_NAMES[half.art] === colourIn(half.name) && wordsOf(half.name).length === 1 ? 145 : 215;
    const wedge = svg`<path d="M${-side.length / 2} 0h${side.length}L0 ${side.depth}Z" fill=${fill} stroke=${CARD_INK} stroke-width="10" stroke-linejoin="round" />`;
    // The mark is upright, so it has less width on a side that is not level.
    const width = side.bearing % 180 ? 270 : 440;
    return svg`${onSide(side, wedge)}${writing(signed(half.sign, half.mark), inFrom(side, 155), size, ink, width)}`;
  },
};
