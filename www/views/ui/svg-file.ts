/** Drawings as files that stand alone. */

import { render, type TemplateResult } from "lit";

const SVG = "http://www.w3.org/2000/svg";
/** A label can hold characters that XML has no way to write. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** The text of an `<svg>` template. Unless it gives its own size, its longer side gets `pixels`. */
export function svgText(picture: TemplateResult, title: string, pixels = 0): string {
  const holder = document.createElement("div");
  render(picture, holder);
  const root = holder.firstElementChild as SVGSVGElement;
  const { width, height } = root.viewBox.baseVal;
  for (const [name, length] of Object.entries(pixels ? { width, height } : {})) {
    root.setAttribute(name, `${Math.round((length * pixels) / Math.max(width, height))}`);
  }
  root.prepend(Object.assign(document.createElementNS(SVG, "title"), { textContent: title }));
  // The only comments are Lit's marks: a "<" in anyone's text has been escaped.
  return new XMLSerializer()
    .serializeToString(root)
    .replace(/<!-{2}.*?-{2}>/g, "")
    .replace(NOT_XML, "\ufffd");
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
