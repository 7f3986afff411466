import { svg } from "lit";
import { msg } from "../../../../language/index.ts";
import { inFrom } from "../../model/geometry/polygon.ts";
import { COLOUR_NAMES, paintOf } from "./colours.ts";
import { CARD_INK, card, type Look, onSide, writing } from "./look.ts";

/** Open at the seam, so that two halves join without a line. By sign: back, whole, point. */
const HALVES = [
  "M-88 0V60L-175 150V285L0 205 175 285V150L88 60V0",
  "M-130 0V110A130 130 0 0 0 130 110V0",
  "M-88 0V70H-205L0 300 205 70H88V0",
];

/** Coloured arrows that cross the seams. */
export const arrows: Look = {
  title: msg`Arrows`,
  halves: [msg`point`, msg`back`],
  reach: 0,
  ink: CARD_INK,
  artNames: () => COLOUR_NAMES,
  body: card,
  side({ sign, mark, ...motif }, side) {
    const { fill, ink } = paintOf(motif);
    const half = svg`<path d=${HALVES[sign + 1]} fill=${fill} stroke=${CARD_INK} stroke-width="11" stroke-linejoin="round" />`;
    return svg`${onSide(side, half)}${writing(mark, inFrom(side, 122), 135, ink, 160)}`;
  },
};
