/** What a look is, and what looks share. A piece lies about the origin, and a square is 1000 units wide. */

import { type nothing, type SVGTemplateResult, svg } from "lit";
import type { SymbolNames } from "../../../../document/document.ts";
import { type Point, type Polygon, pathOf, type Side } from "../../model/geometry/polygon.ts";

/** A symbol, with all that is needed to draw it. */
export interface Motif extends SymbolNames {
  /** Which of the look's shapes or colours it has, counted from 0. */
  readonly art: number;
  /** As much of its name as tells it from the others. */
  readonly short: string;
  /** A character or three that tell it from the others where colour cannot. */
  readonly mark: string;
  /** A picture of what it is named for, if there is one that no other symbol shares. */
  readonly emoji?: string | undefined;
}

/** What one side shows. */
export interface Half extends Motif {
  readonly sign: -1 | 0 | 1;
  /** The text that stands for this half, if the symbol has texts. */
  readonly text: string | undefined;
  /** The halves are a head and a tail, and not a top and a bottom. */
  readonly isLengthwise: boolean;
}

/** Neighbours in a locked board take the two front tones in turn, so that their outlines stand out. */
export type Tone = "front" | "alternate" | "back";

export type Drawing = SVGTemplateResult | typeof nothing;

export interface Look {
  readonly title: string;
  /** What the "+" and "-" halves are called unless the document says otherwise. */
  readonly halves: readonly [plus: string, minus: string];
  /** How far a piece may reach beyond its sides. */
  readonly reach: number;
  /** The colour of writing on a piece. */
  readonly ink: string;
  /** The colour of a disc under the piece's number, where the art would make it hard to read. */
  readonly disc?: string | undefined;
  /** Below 1 where a piece's number must leave room for its texts. */
  readonly numberScale?: number;
  /** The names of its shapes or colours, in lower case. */
  artNames(): readonly string[];
  /** Whether a half lies beyond its side, as a tab does. */
  sticksOut?(half: Half): boolean;
  /** The piece itself. A side that is blank has no half. */
  body(polygon: Polygon, halves: readonly (Half | undefined)[], tone: Tone): Drawing;
  /** What is printed on one side. */
  side(half: Half, side: Side): Drawing;
}

/** Draws on a side as if it were the top: the origin is its middle, and y runs into the piece. */
export function onSide({ middle: [x, y], bearing }: Side, drawing: Drawing): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) rotate(${bearing})">${drawing}</g>`;
}

/** Upright text, centred on a point, and made smaller if need be to keep within `width`. */
export function writing(text: string, [x, y]: Point, size: number, fill: string, width = Infinity) {
  const fitted = Math.round(Math.min(size, width / widthInEms(text)));
  return svg`<text x=${x} y=${y + Math.round(fitted * 0.35)} font-size=${fitted} fill=${fill}>${text}</text>`;
}

/** An estimate on the wide side, which needs no font and so is the same on screen and in a file. */
function widthInEms(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[ iljtfr.,:;'!|]/.test(character)) width += 0.38;
    else if (/[mwMW%@\u2190-\u{10ffff}]/u.test(character)) width += 1.05;
    else width += character !== character.toLowerCase() ? 0.74 : 0.63;
  }
  return width;
}

/** A mark or a name, after its half's sign if it has one. */
export function signed(sign: Half["sign"], text: string): string {
  return ["−", "", "+"][sign + 1] + text;
}

export const CARD_INK = "#3a3129";
const CARD = { front: "#fffaf0", alternate: "#f8f0df", back: "#d9c8a6" };

/** The body of a piece with straight sides. */
export function card({ corners }: Polygon, _: unknown, tone: Tone): SVGTemplateResult {
  return svg`<path d=${pathOf(corners, 40)} fill=${CARD[tone]} stroke="#8d7f69" stroke-width="10" />`;
}
