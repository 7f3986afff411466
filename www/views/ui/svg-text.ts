/** Drawings as the text of a file that stands alone. It needs no DOM, so programs get the very same ones. */

import { nothing, type TemplateResult } from "lit";
import { isDirectiveResult, isTemplateResult } from "lit/directive-helpers.js";

/** A label can hold characters that XML has no way to write. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
/** Where a value is the whole of an attribute, Lit supplies the quotes. */
const ATTRIBUTE = /\s[\w:-]+=$/;

function escaped(value: unknown): string {
  return `${value}`.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`).replace(NOT_XML, "\ufffd");
}

function markupOf(value: unknown): string {
  if (value === nothing || value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.map(markupOf).join("");
  if (isDirectiveResult(value)) throw new Error("A drawing that is written as text can hold no directive.");
  if (!isTemplateResult(value)) return escaped(value);
  const { strings, values } = value as TemplateResult;
  const parts = strings.map((text, at) => {
    if (!ATTRIBUTE.test(text)) return text + markupOf(values[at]);
    return values[at] === nothing ? text.replace(ATTRIBUTE, "") : `${text}"${markupOf(values[at])}"`;
  });
  return parts.join("");
}

/** The text of an `<svg>` template. Unless it gives its own size, its longer side gets `pixels`. */
export function svgText(drawing: TemplateResult, title: string, pixels = 0): string {
  return markupOf(drawing).replace(/^<svg([^>]*)>/, (_, attributes: string) => {
    const viewBox = attributes.split('viewBox="')[1]?.split(" ") ?? [];
    const [, , width = 1, height = 1] = viewBox.map(Number.parseFloat);
    const scaled = (length: number) => Math.round((length * pixels) / Math.max(width, height));
    const size = pixels ? ` width="${scaled(width)}" height="${scaled(height)}"` : "";
    const root = `<svg xmlns="http://www.w3.org/2000/svg"${size}${attributes.replace(/\s+/g, " ").trimEnd()}>`;
    return title ? `${root}<title>${escaped(title)}</title>` : root;
  });
}
