/** Draws the person's own cards, and crops of their sides, in the place of stand-ins. */

import { svg, type TemplateResult } from "lit";
import { cropsOf, type Photo } from "../../../document/photo.ts";
import { isPictureLoaded, loadPictureUrl, pictureUrl } from "../../../document/pictures.ts";
import { svgDrawing } from "../../ui/drawing.ts";
import type { Spot } from "../model/geometry/layout.ts";
import { inFrom, type Side } from "../model/geometry/polygon.ts";
import { photoOfCards, spotOf } from "../model/photo.ts";
import type { EdgesDocument } from "../model/puzzle.ts";

/** Nothing, if all is there. */
export function loadCrops({ photo }: EdgesDocument): Promise<unknown> | undefined {
  const missing = photo ? cropsOf(photo).filter((id) => !isPictureLoaded(id)) : [];
  return missing.length > 0 ? Promise.all(missing.map(loadPictureUrl)) : undefined;
}

/** A card about the origin, turned by `angle` after any flip. Nothing if its picture is not on this device. */
export function drawFace({ cards, margin }: Photo, piece: number, angle = 0, flipped = false) {
  const url = pictureUrl(cards[piece]?.face ?? "");
  const half = 500 + 1000 * margin;
  return (
    url &&
    svg`<g transform="rotate(${angle}) scale(${flipped ? -1 : 1} 1)">
      <image href=${url} x=${-half} y=${-half} width=${2 * half} height=${2 * half} />
      <rect x="-500" y="-500" width="1000" height="1000" fill="none" stroke="#221c17" stroke-opacity=${margin ? 0 : 0.45} stroke-width="6" />
    </g>`
  );
}

/** What lies along one side. Set above its mate, a "+" half makes the whole picture. */
export function sideDrawing(photo: Photo, number: number, label: string): TemplateResult | undefined {
  const [isPlus, isCut] = [label.startsWith("+"), photo.margin > 0];
  const { cell, side } = spotOf(number);
  const face = drawFace(photo, cell, (isPlus ? 180 : 0) - 90 * side);
  const top = isPlus ? (isCut ? 420 : 100) : -500;
  return face ? svgDrawing(isCut ? `-260 ${top} 520 400` : `-350 ${top} 700 400`, face) : undefined;
}

/** A side of another card that was read as the same, to hold this one against. */
export function likeDrawing(document: EdgesDocument, { cell, side }: Spot): TemplateResult | undefined {
  const [photo, labels] = [photoOfCards(document), document.puzzle.pieces.flat()];
  const label = labels[4 * cell + side];
  const like = labels.findIndex((other, number) => other === label && spotOf(number).cell !== cell);
  return photo && label && like >= 0 ? sideDrawing(photo, like, label) : undefined;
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
