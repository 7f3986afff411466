import { html, nothing, svg } from "lit";
import { t } from "../../../language/index.ts";
import { photoOfCards } from "../model/photo.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { CHOSEN, Collage, drawBadge, drawOutline, middleOf } from "./collage.ts";

/** The photo, with the card to pick up marked and those that have been taken greyed. Nothing, if there is no photo. */
export function whereabouts(document: EdgesDocument, piece: number, taken: readonly number[]) {
  const photo = photoOfCards(document);
  if (!photo) return undefined;
  const collage = new Collage(photo.shots);
  const outlines = photo.cards.map((card) => collage.cornersOf(card));
  const view = Collage.viewOf(outlines.flat(), 0.04);
  const unit = Math.max(view[2], view[3]) / 50;
  const wanted = outlines[piece] ?? [];
  return html`<svg class="whereabouts" viewBox=${view.join(" ")} role="img" aria-label=${t`Piece ${piece + 1} on your photo`}>
    ${collage.drawShots()}
    ${outlines.map((corners, at) => (at === piece ? nothing : svg`<polygon points=${corners.join(" ")} fill="#221c17" opacity=${taken.includes(at) ? 0.8 : 0.3} />`))}
    ${drawOutline(wanted, 1.5 * unit, CHOSEN)} ${drawBadge(`${piece + 1}`, middleOf(wanted), 0.9 * unit, CHOSEN)}
  </svg>`;
}
