import { html, type TemplateResult } from "lit";
import { pictureUrl } from "../../../../document/pictures.ts";
import { svgDrawing } from "../../../ui/drawing.ts";
import { shownRuns } from "../../model/maths/runs.ts";
import { hasMaths, pictureIn, spoken } from "../../model/texts.ts";
import { drawLine, extentOf, typeset, withMathml } from "./typeset.ts";

/** A side's text in running HTML, at the size of the text round it. */
export function inlineText(text: string): TemplateResult {
  const url = pictureUrl(pictureIn(text)?.id ?? "");
  if (url) return html`<img src=${url} alt=${spoken(text)} height="48" />`;
  if (!hasMaths(text)) return html`<bdi>${shownRuns(spoken(text)).map(({ source }) => source)}</bdi>`;
  const { boxes, isRightToLeft } = typeset(text);
  const { width, ascent, descent } = extentOf(boxes);
  const [across, down] = [Math.ceil(width) + 20, Math.ceil(ascent + descent)];
  const line = drawLine(boxes, isRightToLeft, "currentColor");
  const drawing = svgDrawing(`${-across / 2} ${-ascent} ${across} ${down}`, line, [
    `${across / 100}em`,
    `${down / 100}em`,
  ]);
  return html`<span role="img" aria-label=${text}>${drawing}</span>`;
}

/** The same, where a screen reader must tell how a formula has been read, and not how it was typed. */
export function previewOf(text: string): TemplateResult {
  if (!hasMaths(text)) return inlineText(text);
  return html`<span aria-hidden="true">${inlineText(text)}</span><span class="unseen">${withMathml(text)}</span>`;
}
