/** Draws the person's own cards, and crops of their sides, in the place of stand-ins. */

import { nothing, svg, type TemplateResult } from "lit";
import { cropsOf, type Photo } from "../../../document/photo.ts";
import { isPictureLoaded, loadPictureUrl, pictureUrl } from "../../../document/pictures.ts";
import { svgDrawing } from "../../ui/drawing.ts";
import { inFrom, type Polygon, pathOf, type Side } from "../model/geometry/polygon.ts";
import { spotOf } from "../model/photo.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { drawStraightened } from "./collage.ts";

/** Nothing, if all is there. */
export function loadCrops({ photo }: EdgesDocument): Promise<unknown> | undefined {
  const missing = photo ? cropsOf(photo).filter((id) => !isPictureLoaded(id)) : [];
  return missing.length > 0 ? Promise.all(missing.map(loadPictureUrl)) : undefined;
}

/** A card's picture about the origin, with sides of this length, of which the first faces `bearing`. */
function drawPicture({ cards, margin, strip }: Photo, piece: number, length: number, bearing: number) {
  const { face = "", corners = [] } = cards[piece] ?? {};
  const [url, at, count] = strip ? [strip, piece, cards.length] : [pictureUrl(face), 0, 1];
  const half = length * (margin + (corners.length === 4 ? 0.5 : 0.5 / Math.sin(Math.PI / corners.length)));
  const clip = `inset(0 ${(100 * (count - 1 - at)) / count}% 0 ${(100 * at) / count}%)`;
  return (
    url &&
    svg`<image href=${url} transform="rotate(${bearing})" x=${-half - 2 * half * at} y=${-half} width=${2 * half * count} height=${2 * half}
      clip-path=${strip ? `${clip} fill-box` : nothing} />`
  );
}

/** A card that was entered as `polygon`, turned by `angle` after any flip. Nothing if its picture is not on this device. */
export function drawFace(photo: Photo, piece: number, polygon: Polygon, angle: number, flipped: boolean) {
  const { length, bearing } = polygon.sides[0] as Side;
  const picture = drawPicture(photo, piece, length, bearing);
  return (
    picture &&
    svg`<g transform="rotate(${angle}) scale(${flipped ? -1 : 1} 1)">
      ${picture}
      <path d=${pathOf(polygon.corners)} fill="none" stroke="#221c17" stroke-opacity=${photo.margin ? 0 : 0.45} stroke-width="6" />
    </g>`
  );
}

/** What lies along one side. That side is at the top, or else at the foot, where it can be set above its mate. */
export function sideDrawing(
  photo: Photo,
  number: number,
  isAtFoot: boolean,
  isUncut = false,
): TemplateResult | undefined {
  const { cell, side } = spotOf(photo, number);
  const card = photo.cards[cell];
  const sides = card?.corners.length ?? 4;
  // Every shape is drawn 500 deep.
  const [half, way] = [500 * Math.tan(Math.PI / sides), isAtFoot ? -1 : 1];
  // A piece with tabs is cut out of its photo, which goes wrong just where its sides are hard to read.
  const shot = isUncut && photo.margin > 0 && card && photo.shots[card.image];
  const picture = shot
    ? drawStraightened(shot, card, side, [-way * half, -way * 500], [way * half, -way * 500])
    : drawPicture(photo, cell, 2 * half, (isAtFoot ? 180 : 0) - (360 / sides) * side);
  const [width, height] = photo.margin ? [560, 430] : sides === 6 ? [630, 360] : [840, 480];
  const top = !isAtFoot ? -500 : photo.margin ? 440 : 500 - height;
  return picture ? svgDrawing(`${-width / 2} ${top} ${width} ${height}`, picture) : undefined;
}

/** A round crop, which has no way up. */
export function drawCrop(url: string, side: Side) {
  const radius = Math.round(Math.min(165, 0.36 * side.depth, 0.3 * side.length));
  const [x, y] = inFrom(side, radius + 12);
  return svg`<image href=${url} x=${x - radius} y=${y - radius} width=${2 * radius} height=${2 * radius} />`;
}

/** The same, as large as a key allows. */
export const cropDrawing = (url: string) =>
  svgDrawing("-11 0 122 100", svg`<image href=${url} width="100" height="100" />`);

export function cropUrl({ crops }: Photo, label: string | undefined): string | undefined {
  return pictureUrl(crops.find(([own]) => own === label)?.[1] ?? "");
}

/** A number is small on a card from a photo, and has a ground of its own. */
export const ON_A_PHOTO = { ink: "#221c17", disc: "#fffffff0", numberScale: 0.72 };
