// Notes of work that is not safe yet: the browser would not store it, or it was left in a dialog.

import { html, nothing } from "lit";
import { titleOf } from "../document/document.ts";
import { writeSaved } from "../document/library.ts";
import type { Unsaved } from "../document/persistence.ts";
import { writeSavedFile } from "../document/saved-file.ts";
import { msg, t, translated } from "../language/index.ts";
import { isPutOff, putOff } from "../views/draft.ts";
import type { Workspace } from "../views/family.ts";
import { families } from "../views/index.ts";
import { button, iconButton } from "../views/ui/controls.ts";
import { saveFile } from "../views/ui/save-file.ts";

const WORDS: Record<Unsaved, string> = {
  "puzzle full": msg`Not saving: the browser’s storage is full. This puzzle lasts until you leave the page.`,
  "puzzle denied": msg`Not saving: the browser allows no storage here. This puzzle lasts until you leave the page.`,
  "puzzle pictures": msg`Not saving: the browser would not store the pictures. They last until you leave the page.`,
  "work full": msg`Not saving: the browser’s storage is full. Finish this now, and save it as a file.`,
  "work denied": msg`Not saving: the browser allows no storage here. Finish this now, and save it as a file.`,
  "work pictures": msg`Not saving: the browser would not store the pictures. Finish this now, and save it as a file.`,
};

/** Says what the browser would not store, and offers a file that has it. */
export function unsavedNote(unsaved: Unsaved | undefined, { document, mode }: Workspace) {
  if (!unsaved) return nothing;
  const save = async () =>
    saveFile(titleOf(document), "json", await writeSavedFile(writeSaved({ document, mode, kept: false })));
  return html`<div class="card offer">
    <p class="note problem" role="alert">${translated(WORDS[unsaved])}</p>
    ${unsaved.startsWith("puzzle") ? button(t`Save it as a file`, save, { icon: "save" }) : nothing}
  </div>`;
}

/** Offers to go on with the first that has not been put off. `changed` is called when it is. */
export function unfinishedNote(workspace: Workspace, isBusy: boolean, changed: () => void) {
  const { drafts, controls, document } = workspace;
  const all = controls && document.hints !== false ? families.flatMap((it) => it.unfinished?.(workspace) ?? []) : [];
  const left = all.find(({ flow, isOfOpen }) => (isOfOpen || !isBusy) && !isPutOff(drafts, flow));
  if (!left) return nothing;
  const dismiss = () => {
    putOff(drafts, left.flow);
    changed();
  };
  return html`<div class="loss unfinished">
    <p>${left.words}</p>
    ${button(t`Go on`, () => workspace.choose(left.entry))} ${iconButton(t`Dismiss`, "close", dismiss, { kind: "quiet" })}
  </div>`;
}
