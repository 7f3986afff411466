import { svg } from "lit";
import { COLOUR_NAMES, colourOf } from "./colours.ts";
import { CARD_INK, card, inFrom, type Look, signed, writing } from "./look.ts";

/** Four coloured triangles, each with its mark: for puzzles in which like meets like. */
export const triangles: Look = {
  title: "Coloured triangles",
  halves: ["plus", "minus"],
  reach: 0,
  ink: CARD_INK,
  disc: "#fffaf0",
  artNames: () => COLOUR_NAMES,
  body: card,
  side(half, side) {
    const { fill, ink } = colourOf(half.art);
    // A colour's initial only stands in for the colour. Any other mark is the symbol itself.
    const size = COLOUR_NAMES[half.art] === half.name.toLowerCase() ? 145 : 215;
    return svg`<path d="M-500-500H500L0 0Z" transform="rotate(${side * 90})" fill=${fill} stroke=${CARD_INK} stroke-width="10" stroke-linejoin="round" />
      ${writing(signed(half.sign, half.mark), inFrom(side, 155), size, ink, side % 2 ? 270 : 440)}`;
  },
};
