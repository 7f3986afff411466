/** Photos side by side in one drawing, and the marks that are drawn over them. */

import { svg } from "lit";
import { until } from "lit/directives/until.js";
import type { Card } from "../../../api/photo/types.ts";
import type { Shot } from "../../../document/photo.ts";
import { loadPictureUrl } from "../../../document/pictures.ts";

export type Corner = Card["corners"][number];

/** Each photo has a cell of this many units, and keeps its proportions within it. */
const CELL = 1000;

const addresses = new Map<string, Promise<string | undefined>>();

function addressOf({ id }: Shot): Promise<string | undefined> {
  const address = addresses.get(id) ?? loadPictureUrl(id);
  addresses.set(id, address);
  return address;
}

export const apart = ([ax, ay]: Corner, [bx, by]: Corner) => Math.hypot(ax - bx, ay - by);

export function middleOf(corners: readonly Corner[]): Corner {
  const mean = (axis: 0 | 1) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}

/** The photo, in a plane where this card's middle is at the origin and one of its sides runs from `from` to `to`. */
export function drawStraightened(shot: Shot, { corners }: Card, side: number, from: Corner, to: Corner) {
  const frame = ([ax, ay]: Corner, [bx, by]: Corner, [x, y]: Corner) =>
    new DOMMatrix([ax - x, ay - y, bx - x, by - y, x, y]);
  const seen = frame(corners[side] as Corner, corners[(side + 1) % corners.length] as Corner, middleOf(corners));
  const transform = `${frame(from, to, [0, 0]).multiply(seen.inverse())}`;
  return svg`<image transform=${transform} width=${shot.width} height=${shot.height} href=${until(addressOf(shot), "")} />`;
}

export class Collage {
  readonly width: number;
  readonly height: number;
  private readonly across: number;

  constructor(readonly shots: readonly Shot[]) {
    this.across = Math.ceil(Math.sqrt(shots.length));
    const ends = shots.map(({ width, height }, image) => this.fromShot(image, [width, height]));
    [this.width, this.height] = [Math.max(...ends.map(([x]) => x)), Math.max(...ends.map(([, y]) => y))];
  }

  private placeOf(image: number) {
    const { width = 1, height = 1 } = this.shots[image] ?? {};
    const [left, top] = [(image % this.across) * CELL * 1.03, Math.floor(image / this.across) * CELL * 1.03];
    return { left, top, width, height, scale: CELL / Math.max(width, height) };
  }

  fromShot(image: number, [x, y]: Corner): Corner {
    const { left, top, scale } = this.placeOf(image);
    return [left + x * scale, top + y * scale];
  }

  /** The nearest pixel of that photo. */
  toShot(image: number, [x, y]: Corner): Corner {
    const { left, top, width, height, scale } = this.placeOf(image);
    const within = (value: number, most: number) => Math.round(Math.min(Math.max(value / scale, 0), most));
    return [within(x - left, width), within(y - top, height)];
  }

  /** The index of the photo at a point, or −1. */
  shotAt([x, y]: Corner): number {
    return this.shots.findIndex((_, image) => {
      const { left, top, width, height, scale } = this.placeOf(image);
      return x >= left && y >= top && x <= left + width * scale && y <= top + height * scale;
    });
  }

  pixelsIn(image: number, length: number): number {
    return length / this.placeOf(image).scale;
  }

  cornersOf({ image, corners }: Card): Corner[] {
    return corners.map((corner) => this.fromShot(image, corner));
  }

  /** The rectangle that holds these points, with `room` all round as a share of its size. */
  static viewOf(points: readonly Corner[], room: number): [x: number, y: number, width: number, height: number] {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
    const margin = room * Math.max(width, height);
    return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
  }

  drawShots() {
    return this.shots.map((shot, image) => {
      const { left, top, width, height, scale } = this.placeOf(image);
      return svg`<image x=${left} y=${top} width=${width * scale} height=${height * scale} href=${until(addressOf(shot), "")} />`;
    });
  }
}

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
