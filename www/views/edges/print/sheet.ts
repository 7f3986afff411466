/** One printed page, as an `<svg>` in millimetres, and its way to the printer. */

import { type ReactiveController, type ReactiveControllerHost, render, svg, type TemplateResult } from "lit";
import { t } from "../../../language/index.ts";
import { svgDrawing } from "../../ui/drawing.ts";
import { drawText } from "../draw/texts/fit.ts";
import { BLACK } from "./workpiece.ts";

export const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] } as const;
export type Paper = keyof typeof PAPERS;

/** A sheet is smaller than its paper by these, so that it fits a browser that keeps its own margins and headers. */
const MARGINS = [13, 21] as const;
const HEAD = 20;
const FOOT = 8;
const RULER = 50;
/** Text is laid out in these to a millimetre. */
const UNITS = 25;

function sizeOf(paper: Paper): [width: number, height: number] {
  const [width, height] = PAPERS[paper];
  return [Math.floor(width - 2 * MARGINS[0]), Math.floor(height - 2 * MARGINS[1])];
}

/** Between the heading and the foot. */
export function roomOn(paper: Paper): [width: number, height: number] {
  const [width, height] = sizeOf(paper);
  return [width, height - HEAD - FOOT];
}

/** For a text of at most this size, in a box. All in millimetres. */
export const roomOf = (width: number, height: number, size: number) => ({
  width: width * UNITS,
  height: height * UNITS,
  taper: 0,
  largest: size * UNITS,
});

export const inMillimetres = (length: number) => length / UNITS;

/** It hangs from the point, which is the middle of its top. */
export function textAt(text: string, x: number, y: number, room: ReturnType<typeof roomOf>) {
  return svg`<g transform="translate(${x} ${y}) scale(${1 / UNITS})">${drawText(text, room, BLACK, true)}</g>`;
}

/** `content` has its origin at the top left of the room, and `corner` at the bottom right of the sheet. */
export function sheet(
  paper: Paper,
  heading: string,
  lines: string[],
  content: unknown,
  corner?: unknown,
): TemplateResult {
  const [width, height] = sizeOf(paper);
  const given = lines.filter((line) => line);
  const under = given.map((line, at) =>
    textAt(line, width / 2, 9 + 4.6 * at, roomOf(width, given.length > 1 ? 4.6 : 9, 3.8)),
  );
  const page = svg`${textAt(heading, width / 2, 0, roomOf(width, 8.5, 7))}${under}
    <g transform="translate(0 ${HEAD})">${content}</g>
    <path d="M.2 ${height - 3}v2h${RULER}v-2" fill="none" stroke=${BLACK} stroke-width=".25" />
    <text x=${RULER + 2} y=${height - 1} font-size="3" font-weight="400" text-anchor="start">${t`${RULER} mm, if printed at 100%`}</text>
    <g transform="translate(${width} ${height})">${corner}</g>`;
  return svgDrawing(`0 0 ${width} ${height}`, page, [`${width}mm`, `${height}mm`]);
}

/** While its host is shown, the browser prints the sheets that it is given in place of the page. */
export class Printer implements ReactiveController {
  private readonly holder = document.createElement("div");
  private readonly rules = new CSSStyleSheet();

  constructor(host: ReactiveControllerHost) {
    this.holder.id = "interlock-sheets";
    host.addController(this);
  }

  hostConnected(): void {
    document.body.append(this.holder);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.rules];
  }

  hostDisconnected(): void {
    this.holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((rules) => rules !== this.rules);
  }

  /** The page's margin is too narrow for the browser to put its own header in. */
  load(sheets: TemplateResult[], paper: Paper): void {
    render(sheets, this.holder);
    this.rules.replaceSync(`#interlock-sheets { display: none }
      @page { size: ${PAPERS[paper].join("mm ")}mm; margin: 8mm 0 0 }
      @media print {
        html, body { all: initial !important; display: block !important }
        body > :not(#interlock-sheets) { display: none !important }
        #interlock-sheets, #interlock-sheets > svg { display: block; margin: 0 auto; forced-color-adjust: none }
        #interlock-sheets > svg + svg { break-before: page }
      }`);
  }
}
