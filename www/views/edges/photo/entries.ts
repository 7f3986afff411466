/** The dialogs from a photo to its puzzle, and the ways between them. */

import { html } from "lit";
import type { Photo } from "../../../document/photo.ts";
import { msg, t, translated } from "../../../language/index.ts";
import type { MenuEntry, Workspace } from "../../family.ts";
import { type ButtonOptions, button } from "../../ui/buttons.ts";
import { whenDefined } from "../dialogs.ts";
import { photoOfCards } from "../draw/faces.ts";
import type { EdgesDocument } from "../model/puzzle.ts";

/** With no files, it goes on with the work that was left, or with the `photo` of a puzzle that has been read. */
export function fromPhoto(files: readonly File[] = [], photo?: Photo): MenuEntry {
  return {
    label: msg`From a photo`,
    icon: "camera",
    dialog: (workspace) =>
      whenDefined(html`<interlock-photo-cards
        class="roomy"
        .workspace=${workspace}
        .files=${files}
        .photo=${photo}
        @doubt=${() => workspace.choose(checkSides as MenuEntry)}
        @by-hand=${() => workspace.choose(keysFromPhoto)}
      ></interlock-photo-cards>`),
  };
}

const keysFromPhoto: MenuEntry = {
  label: msg`Keys from your photo`,
  icon: "camera",
  dialog: (workspace) =>
    whenDefined(html`<interlock-photo-keys class="roomy" .workspace=${workspace}></interlock-photo-keys>`),
};

export const checkSides: MenuEntry<EdgesDocument> = {
  label: msg`Check the sides`,
  icon: "check",
  when: ({ document }) => photoOfCards(document) !== undefined,
  dialog: (workspace, close) =>
    whenDefined(html`<interlock-photo-sides .workspace=${workspace} @done=${close}></interlock-photo-sides>`),
};

export const checkSidesButton = (workspace: Workspace<EdgesDocument>, options?: ButtonOptions) =>
  button(translated(checkSides.label), () => workspace.choose(checkSides), { icon: checkSides.icon, ...options });

export const outlinesButton = (workspace: Workspace<EdgesDocument>, options?: ButtonOptions) =>
  button(t`Change the outlines`, () => workspace.choose(fromPhoto([], workspace.document.photo)), options);
