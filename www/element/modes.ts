import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { type PuzzleDocument, titleOf } from "../document/document.ts";
import { inLanguage, language, t } from "../language/index.ts";
import type { Workspace } from "../views/family.ts";
import { familyOf } from "../views/index.ts";
import { portraitOf } from "../views/portraits.ts";

function figure({ document, solution }: Workspace): TemplateResult {
  const name = solution ? t`${titleOf(document)}, solved` : titleOf(document);
  const portrait = () => portraitOf(document, solution);
  return html`<div class="stage figure" role="img" aria-label=${name}>${guard([document, solution], portrait)}</div>`;
}

/** What stands for the open document in its mode. A family's view knows only "solve", "play" and "show". */
function preparedView(workspace: Workspace): TemplateResult {
  const family = familyOf(workspace.document.puzzle);
  if (workspace.mode === "figure") return figure(workspace);
  if (workspace.mode !== "watch") return family.view(workspace);
  const shown: Workspace = { ...workspace, mode: "show" };
  return family.watch?.(shown) ?? family.view(shown);
}

/** Once its family has loaded what it needs. Until then, what was shown before stays. */
export function viewOf(workspace: Workspace): TemplateResult {
  const { document } = workspace;
  const loading = familyOf(document.puzzle).prepare?.(document);
  const spoken = language();
  return html`${until(loading?.then(() => inLanguage(spoken, () => preparedView(workspace))) ?? preparedView(workspace))}`;
}

/** A small portrait. It is drawn again only when `version` changes. */
export function thumbnail(document: PuzzleDocument, version: unknown = document): TemplateResult {
  const portrait = () => portraitOf(document);
  return html`<span class="thumbnail" aria-hidden="true">${guard([version], portrait)}</span>`;
}
