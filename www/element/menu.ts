import { html, nothing } from "lit";
import { msg, translated } from "../language/index.ts";
import type { MenuEntry, Workspace } from "../views/family.ts";
import { families, familyOf } from "../views/index.ts";
import { button } from "../views/ui/controls.ts";
import { help } from "./help.ts";
import { languageField } from "./page-language.ts";
import { share } from "./share/share.ts";

/** The ways to a puzzle of one's own. The first is the page's main job. */
export const STARTERS: readonly MenuEntry[] = families.flatMap(({ starters = [] }) => starters);

export function entryForFiles(files: readonly File[]): MenuEntry | undefined {
  return families.map((family) => family.forFiles?.(files)).find((entry) => entry);
}

const MODE_ENTRIES: readonly MenuEntry[] = [
  {
    label: msg`Play by hand`,
    icon: "play",
    when: ({ mode }) => mode !== "play",
    run: (workspace) => workspace.setMode("play"),
  },
  {
    label: msg`Edit and solve`,
    icon: "edit",
    when: ({ mode }) => mode !== "solve",
    run: (workspace) => workspace.setMode("solve"),
  },
];

/** The ways to another puzzle, and then what can be done with the open one. */
export function menuOf(browse: MenuEntry): MenuEntry {
  return {
    label: msg`Menu`,
    icon: "menu",
    dialog(workspace) {
      const own = familyOf(workspace.document.puzzle).menu ?? [];
      // For a pupil, each of the others would lead to the answer.
      const acts = workspace.document.hints === false ? [help] : [...MODE_ENTRIES, ...own, share, help];
      return html`${renderGroup(workspace, [...STARTERS, browse])}${renderGroup(workspace, acts)}
        ${workspace.isGuest ? nothing : html`<div class="menu language">${languageField()}</div>`}`;
    },
  };
}

function renderGroup(workspace: Workspace, entries: readonly MenuEntry[]) {
  return html`<div class="menu">
    ${entries
      .filter((entry) => entry.when?.(workspace) ?? true)
      .map((entry) =>
        button(translated(entry.label), () => workspace.choose(entry), { icon: entry.icon, kind: "quiet" }),
      )}
  </div>`;
}
