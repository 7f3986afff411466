import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { PuzzleDocument } from "../document/document.ts";
import { portraitOf } from "../views/portraits.ts";

/** A small picture of the puzzle. It is drawn again only when `version` changes. */
export function thumbnail(document: PuzzleDocument, version: unknown = document): TemplateResult {
  const picture = () => portraitOf(document);
  return html`<span class="thumbnail" aria-hidden="true">${guard([version], picture)}</span>`;
}
