/** The dialogs that lead from one feature to another. A feature only fires an event, and here that opens the next. */

import { html } from "lit";
import { msg, t } from "../../language/index.ts";
import type { MenuEntry, Unfinished, Workspace } from "../family.ts";
import { tabs } from "../tabs.ts";
import { flowNameOf, isUnfinished } from "./classroom/listing.ts";
import type { Form } from "./model/form.ts";
import { isAnswerTo, type Laid } from "./model/laid.ts";
import { photoOfCards } from "./model/photo.ts";
import { type EdgesDocument, isEntered } from "./model/puzzle.ts";
import { photoStart } from "./photo/choice.ts";
import { hasPhotoWork, PHOTO_WORK } from "./photo/work.ts";
import { type Leads, review } from "./slips/review.ts";
import "./classroom/maker.ts";
import "./entry/setup.ts";
import "./generate/new-puzzle.ts";
import "./photo/by-hand.ts";
import "./photo/cards.ts";
import "./photo/questions.ts";
import "./photo/sides.ts";
import "./print/cut.ts";
import "./print/paper.ts";
import "./settings/settings.ts";
import "./slips/misfit.ts";

type Entry = MenuEntry<EdgesDocument>;

export const ownPuzzle: MenuEntry = {
  label: msg`Solve my puzzle`,
  icon: "add",
  isPath: true,
  dialog(workspace) {
    const photo = (form?: Form) =>
      photoStart(workspace, (files) => workspace.choose(fromPhoto(files, { form })), !form);
    return html`<interlock-edges-setup .workspace=${workspace} .photo=${photo}></interlock-edges-setup>`;
  },
};

/** With no files, it goes on with the work that was left, or `reopens` that of the open puzzle. */
export function fromPhoto(
  files: readonly File[] = [],
  { form, reopens }: { form?: Form | undefined; reopens?: boolean } = {},
): MenuEntry {
  return {
    label: msg`From a photo`,
    icon: "camera",
    isPath: true,
    dialog: (workspace, close) =>
      html`<interlock-photo-cards
        class="roomy"
        .workspace=${workspace}
        .files=${files}
        .form=${form}
        .reopens=${!!reopens}
        @read=${({ detail }: CustomEvent<boolean>) => (detail ? workspace.choose(questions() as MenuEntry) : close())}
        @start=${() => (reopens ? close() : workspace.choose(ownPuzzle))}
        @by-hand=${() => workspace.choose(keysFromPhoto)}
      ></interlock-photo-cards>`,
  };
}

const keysFromPhoto: MenuEntry = {
  label: msg`Keys from your photo`,
  icon: "camera",
  isPath: true,
  dialog: (workspace) =>
    html`<interlock-photo-keys class="roomy" .workspace=${workspace} @outlines=${() => workspace.choose(fromPhoto())}></interlock-photo-keys>`,
};

export const changeOutlines = (workspace: Workspace<EdgesDocument>) =>
  workspace.choose(fromPhoto([], { reopens: true }));

const allSides: Entry = {
  label: msg`Check the sides`,
  icon: "check",
  isPath: true,
  dialog: (workspace, close) =>
    html`<interlock-photo-sides .workspace=${workspace} @done=${close} @outlines=${() => changeOutlines(workspace)}></interlock-photo-sides>`,
};

function questions(seam?: readonly number[]): Entry {
  return {
    ...allSides,
    dialog: (workspace, close) =>
      html`<interlock-photo-questions
        .workspace=${workspace}
        .seam=${seam}
        @done=${close}
        @overview=${() => workspace.choose(allSides)}
        @outlines=${() => changeOutlines(workspace)}
      ></interlock-photo-questions>`,
  };
}

/** By questions, while any side is in doubt. */
export const checkSides: Entry = {
  label: allSides.label,
  icon: allSides.icon,
  when: ({ document }) => photoOfCards(document) !== undefined,
  run: (workspace) => workspace.choose(workspace.document.photo?.doubts.length ? questions() : allSides),
};

export function doesNotFit(laid: Laid, solveAgain: () => void): Entry {
  return {
    label: msg`This doesn’t fit`,
    icon: "close",
    dialog(workspace, close) {
      const solve = () => {
        close();
        solveAgain();
      };
      const checkAll = ({ detail }: CustomEvent<Leads>) =>
        workspace.choose(photoOfCards(workspace.document) ? checkSides : review(detail, solveAgain));
      return isAnswerTo(laid, workspace.document.puzzle)
        ? html`<interlock-edges-misfit .workspace=${workspace} .laid=${laid} @solve=${solve} @review=${checkAll} @misread=${({ detail }: CustomEvent<number[]>) => workspace.choose(questions(detail))}></interlock-edges-misfit>`
        : html`<p>${t`The puzzle has changed. Solve it again to follow the new answer.`}</p>`;
    },
  };
}

export const settings: Entry = {
  label: msg`Size, rules and symbols`,
  icon: "settings",
  when: ({ document }) => !document.list,
  dialog: (workspace, close) =>
    html`<interlock-edges-settings .workspace=${workspace} @done=${close}></interlock-edges-settings>`,
};

export const newPuzzle: MenuEntry = {
  label: msg`Make a puzzle`,
  icon: "shuffle",
  dialog: (workspace) =>
    html`<interlock-edges-new .workspace=${workspace} @classroom=${() => workspace.choose(newLesson)}></interlock-edges-new>`,
};

const classroom = (workspace: Workspace, close: () => void, editing = false, file?: File) =>
  html`<interlock-classroom
    .workspace=${workspace}
    ?editing=${editing}
    .file=${file}
    @done=${close}
    @print=${() => workspace.choose(printing as MenuEntry)}
  ></interlock-classroom>`;

const newLesson: MenuEntry = { label: msg`Make a classroom puzzle`, icon: "text", dialog: classroom };

export const fromTarsia = (file: File): MenuEntry => ({
  ...newLesson,
  dialog: (workspace, close) => classroom(workspace, close, false, file),
});

export const editLesson: Entry = {
  label: msg`Edit the list`,
  icon: "text",
  when: ({ document }) => document.list !== undefined,
  dialog: (workspace, close) => classroom(workspace as Workspace, close, true),
};

export const printing: Entry = {
  label: msg`Print or cut`,
  icon: "print",
  when: ({ document }) => isEntered(document.puzzle),
  dialog(workspace, close) {
    // A sheet must not leave out a correction that was typed.
    if (hasChangedList(workspace)) {
      const note = t`Your changes to the list are not in the puzzle yet. Save them for the print, or drop them.`;
      return html`<div class="stack"><p class="card note">${note}</p>${classroom(workspace as Workspace, close, true)}</div>`;
    }
    return html`<div class="stack">${tabs(workspace as Workspace, t`Output`, [
      [t`On paper`, html`<interlock-edges-paper .workspace=${workspace}></interlock-edges-paper>`],
      [t`For a cutter`, html`<interlock-edges-cut .workspace=${workspace}></interlock-edges-cut>`],
    ])}</div>`;
  },
};

function hasChangedList({ drafts, document: { list } }: Pick<Workspace, "drafts" | "document">): boolean {
  return !!list && isUnfinished(drafts, list);
}

export function unfinished(workspace: Workspace): Unfinished[] {
  const { drafts, document } = workspace;
  return [
    hasChangedList(workspace) && {
      flow: flowNameOf(document.list),
      words: t`Your changes to the list are not in this puzzle yet.`,
      entry: editLesson as MenuEntry,
      isOfOpen: true,
    },
    isUnfinished(drafts) && {
      flow: flowNameOf(),
      words: t`You have a class list that is not made yet.`,
      entry: newLesson,
    },
    hasPhotoWork(drafts, document.photo) && {
      flow: PHOTO_WORK,
      words: t`You have a photo that is not solved yet.`,
      entry: fromPhoto(),
    },
  ].filter((it) => it !== false);
}
