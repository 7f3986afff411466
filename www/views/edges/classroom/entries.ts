/** The ways into the classroom maker. */

import { html } from "lit";
import { msg } from "../../../language/index.ts";
import type { MenuEntry } from "../../family.ts";
import { whenDefined } from "../dialogs.ts";
import type { EdgesDocument } from "../model/puzzle.ts";

export const newLesson: MenuEntry = {
  label: msg`Make a classroom puzzle`,
  icon: "text",
  dialog: (workspace) => whenDefined(html`<interlock-classroom .workspace=${workspace}></interlock-classroom>`),
};

export const editLesson: MenuEntry<EdgesDocument> = {
  label: msg`Edit the list`,
  icon: "text",
  when: ({ document }) => document.list !== undefined,
  dialog: (workspace, close) =>
    whenDefined(html`<interlock-classroom .workspace=${workspace} editing @done=${close}></interlock-classroom>`),
};
