import { html, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { loadPart } from "../../parts/index.ts";
import { problemNote } from "../ui/fields.ts";
import { messageOf } from "../ui/wording.ts";

let isLoaded = false;

/** Draws an element of `part.ts` once that is loaded, or else says why it is not. */
export function whenDefined(element: TemplateResult): TemplateResult {
  const load = async () => {
    await loadPart("dialogs");
    isLoaded = true;
    return element;
  };
  return html`${isLoaded ? element : until(load().catch((error) => problemNote(messageOf(error))))}`;
}
