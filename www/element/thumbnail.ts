import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { PuzzleDocument } from "../document/document.ts";
import { familyOf } from "../views/index.ts";

/** A small picture of the puzzle. It is drawn again only when `version` changes. */
export function thumbnail(document: PuzzleDocument, version: unknown = document): TemplateResult {
  const picture = () => familyOf(document.puzzle).portrait(document);
  return html`<span class="thumbnail" aria-hidden="true">${guard([version], picture)}</span>`;
}
