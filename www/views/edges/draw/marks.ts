/** What is drawn over a photo. */

import { svg } from "lit";
import type { Corner } from "./collage.ts";

/** Dark under light, so that it shows on any photo. `unit` is a hundredth of the picture's size. */
export function drawOutline(corners: readonly Corner[], unit: number, colour = "#fff") {
  const points = corners.join(" ");
  return svg`<g fill="none" stroke-linejoin="round">
    <polygon points=${points} stroke="#221c17" stroke-width=${1.1 * unit} /><polygon points=${points} stroke=${colour} stroke-width=${0.6 * unit} />
  </g>`;
}

export function drawBadge(text: string, [x, y]: Corner, unit: number, colour = "#fff") {
  return svg`<circle cx=${x} cy=${y} r=${3.4 * unit} fill=${colour} stroke="#221c17" stroke-width=${0.4 * unit} />
    <text x=${x} y=${y + 1.4 * unit} font-size=${4 * unit} font-weight="650" text-anchor="middle" fill="#221c17">${text}</text>`;
}

export const CHOSEN = "#ffd75e";
