import { html } from "lit";
import type { Arrival, Persistence } from "../document/persistence.ts";
import { msg, t } from "../language/index.ts";
import type { MenuEntry } from "../views/family.ts";
import { tabs } from "../views/tabs.ts";
import "./gallery.ts";
import "./saved.ts";
import "./text.ts";

/** The puzzles that there are already: the presets, those in the page's library, and any in a text or a file. */
export function browse(persistence: Persistence | undefined, resume: (arrival: Arrival) => void): MenuEntry {
  return {
    label: msg`Browse puzzles`,
    icon: "grid",
    dialog(workspace) {
      const { library, unsaved } = persistence ?? {};
      const saved = html`<interlock-saved .workspace=${workspace} .library=${library} .isUnsaved=${!!unsaved} .resume=${resume}></interlock-saved>`;
      return tabs(workspace, t`Puzzles`, [
        [t`Classics`, html`<interlock-gallery .workspace=${workspace}></interlock-gallery>`],
        ...(library ? [[t`My puzzles`, saved] as const] : []),
        [t`Text or file`, html`<interlock-text .workspace=${workspace}></interlock-text>`],
      ]);
    },
  };
}
