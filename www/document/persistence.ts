// Keeps the open document in the address and in storage. Only the full page does: an embed leaves both to its host.

import { Address } from "./address.ts";
import type { Mode, PuzzleDocument } from "./document.ts";
import type { Drafts } from "./drafts.ts";
import { type Entry, type Library, type Slot, writeSaved } from "./library.ts";
import { fragmentOf, type Linked, linkedPart, readLink } from "./link.ts";
import { hasUnstoredPictures } from "./pictures.ts";
import { Unreadable } from "./shape.ts";
import type { Trouble } from "./storage.ts";

/** Why something is not saved, and whether that is the open puzzle or work in a dialog. */
export type Unsaved = `${"puzzle" | "work"} ${Trouble | "pictures"}`;

/** One opening of a document, which all its edits share. */
export interface Opening {
  /** A preset, a link or a kept puzzle can be had again, so it has none until it is first edited. */
  slot?: Slot | undefined;
  /** The person made it or brought it here, so it is saved at once. */
  readonly isOwn?: boolean;
  readonly isKept?: boolean;
  /** Why it could not be saved. */
  trouble?: Trouble | undefined;
  /** The mode that it was last in, once it has been shown. */
  mode?: Mode;
}

/** What to open. With no document, that is a preset. */
export interface Arrival extends Linked {
  readonly opening: Opening;
  /** Why it is not what the address asked for. */
  readonly problem?: string;
}

/** A kept puzzle stays as it is, so work on it gets a slot of its own. */
export function arrivalOf({ saved, ...slot }: Entry): Arrival | undefined {
  if (saved instanceof Unreadable) return undefined;
  return { document: saved.document, mode: saved.mode, opening: saved.kept ? { isKept: true } : { slot } };
}

export class Persistence {
  /** Called when the address has come to ask for something else. */
  onMove: () => void = () => {};
  private readonly address = new Address(() => this.onMove());
  private opening: Opening | undefined;
  private document: PuzzleDocument | undefined;

  constructor(
    readonly library: Library,
    readonly drafts: Drafts,
  ) {}

  /** What the address asks for. A first visit to the bare address goes on with the latest work. */
  arrive(): Arrival {
    const { fragment, key } = this.address.place;
    const isFresh = !this.opening && !fragment;
    const entry = this.library.find(key) ?? (isFresh ? this.library.latest : undefined);
    const arrival = (entry && arrivalOf(entry)) ?? this.follow(fragment);
    [this.opening, this.document] = [arrival.opening, undefined];
    return arrival;
  }

  get unsaved(): Unsaved | undefined {
    const { drafts, document, opening } = this;
    if (opening?.trouble) return `puzzle ${opening.trouble}`;
    if (hasUnstoredPictures(document?.pictures?.join() ?? "")) return "puzzle pictures";
    const trouble = drafts.work.find(({ trouble }) => trouble)?.trouble;
    if (trouble) return `work ${trouble}`;
    return drafts.work.some(({ text = "" }) => hasUnstoredPictures(text)) ? "work pictures" : undefined;
  }

  entitle(title: string): void {
    this.address.entitle(title);
  }

  catchBack(step: (() => void) | undefined): void {
    this.address.catchBack(step);
  }

  private follow(fragment: string): Arrival {
    try {
      const linked = readLink(fragment, this.library.check);
      return this.resume(linked) ?? { ...linked, opening: {} };
    } catch (error) {
      return { opening: {}, mode: "solve", problem: (error as Unreadable).message };
    }
  }

  /** A link for play goes on with the game that is saved here. To the teacher who made it, it gives her list back. */
  private resume({ document, preset, mode }: Linked): Arrival | undefined {
    const asLinked = (document: PuzzleDocument) => JSON.stringify(linkedPart(document, "play"));
    const wanted = document && asLinked(document);
    const isWanted = (saved: PuzzleDocument) =>
      wanted ? asLinked(saved) === wanted : saved.preset === preset && !!saved.credit;
    const entry =
      mode === "play" &&
      this.library.newest(
        ({ document: saved }) =>
          !!(saved.play || saved.list) &&
          (!document?.list || JSON.stringify(saved.list) === JSON.stringify(document.list)) &&
          isWanted(saved),
      );
    const arrival = entry && arrivalOf(entry);
    return arrival ? { ...arrival, mode } : undefined;
  }

  /** A pupils' copy that a teacher tries out is not what she wants to come back to. */
  private setLatest(slot: Slot, { hints }: PuzzleDocument): void {
    const latest = hints === false && this.library.latest;
    if (!latest || arrivalOf(latest)?.document?.hints === false) this.library.setLatest(slot);
  }

  /** A file that is opened twice is one piece of work. */
  private slotOf(document: PuzzleDocument): Slot | undefined {
    const text = JSON.stringify(document);
    return this.library.newest((saved) => !saved.kept && JSON.stringify(saved.document) === text);
  }

  /** Told of every document that is shown, and of every change of mode. */
  note(opening: Opening, document: PuzzleDocument, mode: Mode): void {
    const isArrival = opening === this.opening && !this.document;
    const isAnother = opening !== this.opening;
    const isNew = isAnother && !opening.mode;
    const slot = opening.slot ?? (isNew && opening.isOwn ? this.slotOf(document) : undefined);
    const hasOwnList = !!document.list && !opening.isKept;
    const isModeSaved = mode !== opening.mode && (!!slot || hasOwnList);
    const isEdited = !isAnother && !isArrival && (document !== this.document || isModeSaved);
    [this.opening, this.document] = [opening, document];
    if (isEdited || (isNew && opening.isOwn)) {
      opening.slot = this.library.put(writeSaved({ document, mode, kept: false }), slot);
      opening.trouble = opening.slot ? undefined : this.library.trouble;
    }
    if (opening.slot && !isArrival) this.setLatest(opening.slot, document);
    const key = opening.slot?.key;
    // A class list that storage has refused has only the address to live in.
    const place = () => ({ fragment: fragmentOf(document, hasOwnList && !key ? "solve" : mode), key });
    // Undo and redo go to an opening that has been shown before, and add nothing to the browser's history.
    if (isNew) this.address.push(place());
    else if (!isArrival || key) this.address.replace(place);

    // A reload finds the work by its key, so a new key cannot wait.
    if (isAnother || key !== slot?.key) this.address.flush();
  }
}
