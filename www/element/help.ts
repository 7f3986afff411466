import { html, nothing } from "lit";
import { msg, t } from "../language/index.ts";
import type { MenuEntry } from "../views/family.ts";
import { isKeptForOffline } from "./offline.ts";

const offline = () => html`<h3>${t`With no connection`}</h3>
  <p>${t`After one visit, the playground opens without one. To keep it on a phone, choose “Install” or “Add to Home Screen” in the browser’s menu.`}</p>`;

export const help: MenuEntry = {
  label: msg`Help`,
  icon: "hint",
  dialog: ({ isGuest }) => html`<div class="stack help">
    <h3>${t`Solve the puzzle on your table`}</h3>
    <p>${t`Choose “Solve my puzzle”, and take a photo of its pieces, or enter them. Each piece is then shown in its place, with its number and its turn. If your pieces do not fit like that, “This doesn’t fit” finds the side that was entered wrong.`}</p>
    <h3>${t`Play, or make one`}</h3>
    <p>${t`The menu has puzzles to play by hand, and makes new ones with exactly one solution to print or cut. Undo takes back any step.`}</p>
    <h3>${t`Your work stays with you`}</h3>
    <p>${isGuest ? nothing : t`It is saved in this browser as you go.`} ${t`Nothing that you enter is sent anywhere. A link from “Share or embed” holds the whole puzzle.`}</p>
    ${isKeptForOffline ? offline() : nothing}
  </div>`,
};
