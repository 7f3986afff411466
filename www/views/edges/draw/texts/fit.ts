/** Breaks a text into lines, and finds the largest size at which they fit their room. */

import { nothing, svg } from "lit";
import { pictureUrl } from "../../../../document/pictures.ts";
import type { Side } from "../../model/geometry/polygon.ts";
import { pictureIn } from "../../model/texts.ts";
import { type Box, drawLine, extentOf, typeset } from "./typeset.ts";

/** A room stands on the origin, and reaches up. Each unit up, it is narrower by `taper`. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly taper: number;
  /** Of a text that has one line. */
  readonly largest: number;
}

/** In the art's units. A text that has to be smaller is flagged. */
export const LEAST_SIZE = 50;

/** From the side to its text. */
export const INSET = 30;
/** Kept free round a piece's centre, for its letter. */
const HUB = 95;
const CLEARANCE = 50;
/** A text is broken only where one line would be smaller than this share of the largest size. */
const BREAKS_BELOW = 0.7;
const FORMULA_BREAKS_BELOW = 0.5;

/** Between a side and the lines from its ends to the centre, where the texts of two sides would meet. */
export function roomAlong({ length, depth }: Side): Room {
  // A strip of a frame is no deeper than this, and is mitred less sharply.
  const taper = length / Math.max(depth, 460);
  return { width: length - taper * INSET - CLEARANCE, height: depth - INSET - HUB, taper, largest: 160 };
}

/** Each formula's stretches in one list, and each other box in its own. */
function withFormulasWhole(boxes: readonly Box[]): Box[][] {
  const groups: Box[][] = [];
  for (const box of boxes) {
    const goesOn = box.gap === 0 && [box, groups.at(-1)?.[0]].every((it) => typeof it?.content === "object");
    groups.push(goesOn ? [...(groups.pop() ?? []), box] : [box]);
  }
  return groups;
}

/** From the foot of the room up. Nothing if they do not fit. */
function linesAt(size: number, boxes: readonly Box[], room: Room, isHanging: boolean): Box[][] | undefined {
  const lines: Box[][] = [];
  let under = 0;
  const heightOf = (line: Box[]) => ((extentOf(line).ascent + extentOf(line).descent) * size) / 100;
  const fits = (line: Box[]) => {
    const top = under + heightOf(line);
    // Letters seldom fill the corners of their line.
    return top <= room.height && (extentOf(line).width * size) / 100 <= room.width - room.taper * (top - size / 6);
  };
  let line: Box[] = [];
  const groups = size > FORMULA_BREAKS_BELOW * room.largest ? withFormulasWhole(boxes) : boxes.map((box) => [box]);
  for (const group of isHanging ? groups : groups.toReversed()) {
    const longer = isHanging ? [...line, ...group] : [...group, ...line];
    if (fits(longer)) line = longer;
    else {
      if (line.length === 0 || size > BREAKS_BELOW * room.largest) return undefined;
      lines.push(line);
      under += heightOf(line);
      line = group;
      if (!fits(line)) return undefined;
    }
  }
  return [...lines, line];
}

interface Fit {
  readonly size: number;
  readonly lines: readonly Box[][];
}

function largestFit(boxes: readonly Box[], room: Room, isHanging: boolean): Fit {
  for (let size = room.largest; size > 1; size *= 0.96) {
    const lines = linesAt(size, boxes, room, isHanging);
    if (lines) return { size, lines };
  }
  return { size: 1, lines: [] };
}

const known = new WeakMap<readonly Box[], Record<string, Fit>>();

/** A text that hangs has its first line at the foot of the room, as when that is turned upside down. */
export function fitted(text: string, room: Room, isHanging = false): Fit {
  const { boxes } = typeset(text);
  const [fits, key] = [known.get(boxes) ?? {}, JSON.stringify([room, isHanging])];
  known.set(boxes, fits);
  fits[key] ??= largestFit(boxes, room, isHanging);
  return fits[key];
}

/** Upside down it would be another number. */
const turnsIntoAnother = (text: string) => /^[01689]*[69][01689]*$/.test(text);

/** It reaches up from the origin; or down, if it hangs. It is upright either way. */
export function drawText(text: string, room: Room, ink: string, isHanging = false) {
  const url = pictureUrl(pictureIn(text)?.id ?? "");
  if (url) {
    const height = Math.round(Math.min(room.height, room.width / (1 + room.taper)));
    const width = Math.round(room.width - room.taper * height);
    return svg`<image href=${url} x=${-width / 2} y=${isHanging ? 0 : -height} width=${width} height=${height} />`;
  }
  const { size, lines } = fitted(text, room, isHanging);
  let reached = 0;
  const drawn = lines.map((line) => {
    const { width, ascent, descent } = extentOf(line);
    const baseline = isHanging ? reached + ascent : -reached - descent;
    reached += ascent + descent;
    const underline = svg`<rect x=${Math.round(-width / 2)} y="11" width=${Math.round(width)} height="8" fill=${ink} />`;
    return svg`<g transform="translate(0 ${Math.round(baseline)})">${drawLine(line, typeset(text).isRightToLeft, ink)}${turnsIntoAnother(text) ? underline : nothing}</g>`;
  });
  return svg`<g transform="scale(${(size / 100).toFixed(3)})">${drawn}</g>`;
}

/** How high the text is when it is drawn. */
export function heightOf(text: string, room: Room): number {
  if (pictureUrl(pictureIn(text)?.id ?? "")) return room.height;
  const { size, lines } = fitted(text, room);
  return (lines.map(extentOf).reduce((sum, { ascent, descent }) => sum + ascent + descent, 0) * size) / 100;
}
