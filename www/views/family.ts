/**
 * The contract between the element and a family of puzzles.
 *
 * A family is one folder beside this file, which exports a `Family`, and one line in `index.ts`, `presets.ts` and `portraits.ts`.
 * The element holds the document and its history, and draws the title, undo, redo and the menu.
 * The family's view draws the rest from a `Workspace`, and asks it for every change. What is worth
 * undoing or saving belongs in the document; what is passing, such as a selection or an answer,
 * belongs to the view. The parts that make the families look alike are in `ui/`.
 */

import type { TemplateResult } from "lit";
import type { Result, Solution } from "../api/index.ts";
import type { Mode, PuzzleDocument } from "../document/document.ts";
import type { Drafts } from "../document/drafts.ts";
import type { Library } from "../document/library.ts";
import type { IconName } from "./ui/icons.ts";
import { define, LocalizedElement, property, query, state } from "./ui/localized.ts";

export interface Family<D extends PuzzleDocument = PuzzleDocument> {
  readonly kind: D["puzzle"]["kind"];
  /** Other spellings of its puzzles. */
  readonly otherKinds?: readonly D["puzzle"]["kind"][];
  /** Its heading in the list of puzzles, such as "Edge matching". */
  readonly name: string;
  /** By the key that the `preset` attribute takes. Each is built only when it is wanted. */
  readonly presets: Readonly<Record<string, () => D>>;
  /** Entries that the menu has while one of this family's puzzles is open. */
  readonly menu?: readonly MenuEntry<D>[];
  /** Ways to begin a puzzle of this family. The menu always has them. */
  readonly starters?: readonly MenuEntry[];
  /** The work that has been left in its dialogs, which the page offers to go on with. */
  unfinished?(workspace: Workspace): Unfinished[];
  /** The dialog for files that were dropped or pasted, if they are for this family. */
  forFiles?(files: readonly File[]): MenuEntry | undefined;
  /** Throws unless the view can draw this puzzle, which comes from a link or from storage and may hold anything. */
  check(puzzle: D["puzzle"]): void;
  /** Its play heeds a document's `hints`. */
  readonly canWithholdHints?: boolean;
  /** Loads what drawing this document needs, and never fails. Nothing, if all is there. */
  prepare?(document: D): Promise<unknown> | undefined;
  /** A subclass of `FamilyView`, given the workspace. It is made anew for each opened document. */
  view(workspace: Workspace<D>): TemplateResult;
  /** What the mode "watch" shows in the view's place. Without it, that mode is "show". */
  watch?(workspace: Workspace<D>): TemplateResult;
}

export interface Unfinished {
  /** The name of its `Flow`. */
  readonly flow: string;
  /** A sentence that says what it is. */
  readonly words: string;
  readonly entry: MenuEntry;
  /** It belongs to the open puzzle, and so is told of while that is being worked on too. */
  readonly isOfOpen?: boolean;
}

/** The open document and all that can be done to it. A new one is handed down after each change. */
export interface Workspace<D extends PuzzleDocument = PuzzleDocument> {
  readonly document: D;
  readonly mode: Mode;
  /** False in a plain embed, which shows only its puzzle and main buttons. */
  readonly controls: boolean;
  /** It is in someone else's page, where a finger that passes over it is scrolling. */
  readonly isGuest: boolean;
  /** A dialog of the menu covers the view. */
  readonly isCovered: boolean;
  /** Makes an edit that can be undone. Edits in a row with the same `group` are undone together. */
  change(document: D, group?: string): void;
  /** Makes an edit that removes something. The sentence `loss` says what, beside a button that puts it back. */
  discard(document: D, loss: string): void;
  /** The views that have shortcuts. */
  readonly listeners: Set<Pick<FamilyView, "hear">>;
  /** Where puzzles are saved. A guest has none. */
  readonly library: Library | undefined;
  /** For `Draft`. */
  readonly drafts: Drafts;
  /** Puts another puzzle, of any family, in this one's place. That can be undone too. */
  open(document: PuzzleDocument, mode?: Mode, solution?: Solution): void;
  /** The one that a link has brought, or that the view last showed. Share offers it. An edited puzzle has none. */
  readonly solution: Solution<D["puzzle"]> | undefined;
  /** A view calls this after each update. */
  showing(solution: Solution<D["puzzle"]> | undefined): void;
  setMode(mode: Mode): void;
  /** Tells the host page that the puzzle was solved, by a search (with its result) or by hand. */
  solved(result?: Result): void;
  /** Does what choosing that entry from the menu does, whether or not the menu lists it. */
  choose(entry: MenuEntry<D>): void;
}

/** One line of the menu. It acts at once, with `run`, or opens a `dialog` headed by its label. */
export interface MenuEntry<D extends PuzzleDocument = PuzzleDocument> {
  readonly label: string;
  readonly icon: IconName;
  /** Whether it is listed now; by default, always. */
  when?(workspace: Workspace<D>): boolean;
  /** Its dialog is a step of a path. The browser's Back calls its element's `back`, and closes it unless that gives true. */
  readonly isPath?: boolean;
  run?(workspace: Workspace<D>): void;
  /** Drawn again after each change. The dialog closes by `close`, and on `workspace.open`. */
  dialog?(workspace: Workspace<D>, close: () => void): TemplateResult;
}

export { define, property, query, state };

/** The base of a family's view, and of any part or dialog that works on the open document. */
export abstract class FamilyView<D extends PuzzleDocument = PuzzleDocument> extends LocalizedElement {
  @property({ attribute: false }) workspace!: Workspace<D>;

  /** A view's shortcuts. They work wherever in the element the focus is, as on Undo, but not in a field or a dialog. */
  hear?(event: KeyboardEvent): void;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hear) this.workspace.listeners.add(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.workspace.listeners.delete(this);
  }

  protected get document(): D {
    return this.workspace.document;
  }

  protected get puzzle(): D["puzzle"] {
    return this.document.puzzle;
  }

  /** Changes some fields of the document, as one step of undo. */
  protected change(fields: Partial<D>, group?: string): void {
    this.workspace.change({ ...this.document, ...fields }, group);
  }

  /** The same, where that removes something: `loss` says what. */
  protected discard(fields: Partial<D>, loss: string): void {
    this.workspace.discard({ ...this.document, ...fields }, loss);
  }
}
