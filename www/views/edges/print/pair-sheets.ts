/** The teacher's table of questions and answers, on as many sheets as it takes. */

import { svg, type TemplateResult } from "lit";
import { titleOf } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { heightOf } from "../draw/texts/fit.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { seamsOf } from "../model/lesson.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { gridOf } from "../model/spelling.ts";
import { inMillimetres, type Paper, roomOf, roomOn, sheet, textAt } from "./sheet.ts";

/** In millimetres. */
const NUMBERS = 20;
const PADDING = 1.3;

export function pairSheets(paper: Paper, document: EdgesDocument): TemplateResult[] {
  const { list, puzzle } = document;
  if (!list) return [];
  const [width, height] = roomOn(paper);
  const column = (width - NUMBERS) / 2;
  const room = roomOf(column - 4, 14, 4);
  const rows = [
    ...list.pairs.map((texts, at) => ({ texts, mark: at < seamsOf(gridOf(puzzle)) ? `${at + 1}` : t`not used` })),
    ...list.distractors.map((text, at) => ({
      texts: [text],
      mark: at < layoutOf(puzzle).rim.length ? t`rim` : t`not used`,
    })),
  ];
  const pages: TemplateResult[][] = [];
  let top = height;
  for (const { texts, mark } of rows) {
    const heights = texts.map((text) => inMillimetres(heightOf(text, room)));
    const depth = Math.max(...heights) + 2 * PADDING;
    if (top + depth > height) {
      pages.push([]);
      top = 0;
    }
    const cells = texts.map((text, at) =>
      textAt(text, NUMBERS + (at + 0.5) * column, (depth - (heights[at] ?? 0)) / 2, room),
    );
    pages.at(-1)?.push(svg`<g transform="translate(0 ${top})">
      <text x=${NUMBERS / 2} y=${depth / 2 + 1.1} font-size="3.2" font-weight="400">${mark}</text>${cells}
      <path d="M0 0H${width}M0 ${depth}H${width}M${NUMBERS} 0V${depth}m${column} 0V0" stroke="#999999" stroke-width=".2" />
    </g>`);
    top += depth;
  }
  return pages.map((rows) => sheet(paper, titleOf(document), [t`The questions, and their answers.`], rows));
}
