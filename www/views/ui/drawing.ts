import { html, nothing, type TemplateResult } from "lit";

/** An `<svg>` that needs no style sheet, so that it can be saved as it is. `size` is its width and height, with units. */
export function svgDrawing(viewBox: string, content: unknown, size?: readonly [string, string]): TemplateResult {
  return html`<svg
    viewBox=${viewBox}
    width=${size?.[0] ?? nothing}
    height=${size?.[1] ?? nothing}
    font-family="system-ui, sans-serif"
    font-weight="600"
    text-anchor="middle"
  >${content}</svg>`;
}
