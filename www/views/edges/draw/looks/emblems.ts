import { nothing, svg } from "lit";
import { msg } from "../../../../language/index.ts";
import { inFrom } from "../../model/geometry/polygon.ts";
import { looksLeft } from "../../model/meanings.ts";
import { COLOUR_NAMES, colourOf } from "./colours.ts";
import { CARD_INK, card, type Drawing, type Half, type Look, onSide, writing } from "./look.ts";

const SHIELD = "M-205-222Q-90-222 0-268Q90-222 205-222V30C205 150 110 222 0 272C-110 222-205 150-205 30Z";
const GOLD = "#ffe9a8";

/** Each is mirror-symmetric, so that it still joins up when a piece is face down. */
const EMBLEMS = [
  {
    name: "air force",
    field: "#2f7fc9",
    filled:
      "M0-205C22-180 28-140 28-85L168 20V62L28 18 22 125 72 168V196L0 178-72 196V168L-22 125-28 18-168 62V20L-28-85C-28-140-22-180 0-205Z",
  },
  {
    name: "army",
    field: "#55692c",
    filled: "M0-190 40-68H168L65 8 104 130 0 55-104 130-65 8-168-68H-40Z",
  },
  {
    name: "marines",
    field: "#b8262c",
    stroked:
      "M0-160A150 150 0 0 0 0 140A150 150 0 0 0 0-160C-98-90-98 70 0 140C98 70 98-90 0-160M-138-62H138M-138 42H138",
  },
  {
    name: "navy",
    field: "#1b2b5c",
    stroked:
      "M0-125A34 34 0 0 0 0-193A34 34 0 0 0 0-125V180M-88-68H88M-132 45C-120 125-62 152 0 180C62 152 120 125 132 45M-132 45-88 72M132 45 88 72",
  },
];

const ART_NAMES = [...EMBLEMS.map(({ name }) => name), ...COLOUR_NAMES];

const colourFor = ({ art }: Half) => colourOf(art < EMBLEMS.length ? art + COLOUR_NAMES.length : art - EMBLEMS.length);

/** A symbol with a name of its own, such as "turtle", is not given an anchor. */
function emblemFor({ art, name }: Half) {
  const emblem = EMBLEMS[art];
  return /^\d+$/.test(name) || name.toLowerCase() === emblem?.name ? emblem : undefined;
}

function picture(half: Half): Drawing {
  if (half.emoji) {
    const headUp = half.isLengthwise && half.sign !== 0 && looksLeft(half.emoji) ? "rotate(90)" : nothing;
    return svg`<g transform=${headUp}>${writing(half.emoji, [0, 0], 400, CARD_INK)}</g>`;
  }
  const emblem = emblemFor(half);
  return svg`<path d=${SHIELD} fill=${emblem?.field ?? colourFor(half).fill} stroke="#b8923a" stroke-width="16" />
    ${emblem?.filled ? svg`<path d=${emblem.filled} fill=${GOLD} />` : nothing}
    ${emblem?.stroked ? svg`<path d=${emblem.stroked} fill="none" stroke=${GOLD} stroke-width="24" stroke-linecap="round" stroke-linejoin="round" />` : nothing}`;
}

/** Pictures that lie across the seams: "+" is the top half, and "-" the bottom. */
export const emblems: Look = {
  title: msg`Half pictures`,
  halves: [msg`top`, msg`bottom`],
  reach: 0,
  ink: CARD_INK,
  artNames: () => ART_NAMES,
  body: card,
  side(half, side) {
    const drawing =
      half.sign === 0
        ? svg`<g transform="translate(0 150) scale(-.48)">${picture(half)}</g>`
        : svg`<svg x="-260" width="520" height="290" viewBox="-260 0 520 290">
            <g transform="rotate(${half.sign > 0 ? 180 : 0})">${picture(half)}</g>
          </svg>`;
    const plain = !half.emoji && !emblemFor(half);
    const mark = plain
      ? writing(half.mark, inFrom(side, half.sign ? 115 : 150), 150, colourFor(half).ink, 180)
      : nothing;
    return svg`${onSide(side, drawing)}${mark}`;
  },
};
