/** The list as a teacher types it, and how each event changes it. */

import type { Columns, Message } from "#engine";
import { LONGEST_TITLE, type PairList } from "../../../document/document.ts";
import { type Drafts, WORK } from "../../../document/drafts.ts";
import { stateIn } from "../../draft.ts";
import { LONGEST_SIDE, MOST_PAIRS, type Pair } from "../model/lesson.ts";
import type { BoardChoice } from "./boards.ts";

export interface Entries {
  readonly title: string;
  readonly instructions: string;
  /** What is in the box for pasting, and not yet in the rows. */
  readonly pasted: string;
  readonly rows: readonly Pair[];
  /** One on each line. */
  readonly distractors: string;
  readonly repeats: boolean;
  readonly board: BoardChoice;
  readonly seed: number;
}

/** What an import did with lines that are no pairs. */
export interface Imported {
  readonly added: number;
  readonly title: string | undefined;
  readonly instructions: string | undefined;
  readonly leftOut: readonly string[];
  readonly remarks: readonly Message[];
}

export type Listing = { readonly entries: Entries } & (
  | { readonly at: "untouched" | "typing" }
  | { readonly at: "choosing"; readonly readings: readonly Columns[]; readonly isOfBox: boolean }
  | { readonly at: "imported"; readonly imported: Imported }
  | { readonly at: "too long"; readonly count: number }
  | { readonly at: "removed"; readonly row: number; readonly before: Entries }
  | { readonly at: "cleared"; readonly before: Entries }
);

export type ListingEvent =
  | { readonly type: "set"; readonly change: Partial<Entries> }
  | { readonly type: "read"; readonly readings: readonly Columns[]; readonly isOfBox: boolean }
  | { readonly type: "choose"; readonly reading: number }
  | { readonly type: "remove"; readonly row: number }
  | { readonly type: "clear"; readonly to: Entries }
  | { readonly type: "put back" };

/** Lines above the pairs become the title and the instructions, where those are still empty. */
function withColumns(entries: Entries, { pairs, above, remarks }: Columns, isOfBox: boolean): Listing {
  const rows = [...entries.rows.slice(0, entries.rows.findLastIndex((row) => row.join("")) + 1), ...pairs];
  if (rows.length > MOST_PAIRS) return { at: "too long", entries, count: rows.length };
  const leftOut = [...above];
  const [title, instructions] = [entries.title, entries.instructions].map((own) => (own ? undefined : leftOut.shift()));
  return {
    at: "imported",
    imported: { added: pairs.length, title, instructions, leftOut, remarks },
    entries: {
      ...entries,
      rows,
      pasted: isOfBox ? "" : entries.pasted,
      title: title?.slice(0, LONGEST_TITLE) ?? entries.title,
      instructions: instructions?.slice(0, LONGEST_SIDE) ?? entries.instructions,
    },
  };
}

export function next(listing: Listing, event: ListingEvent): Listing {
  const { entries } = listing;
  switch (event.type) {
    case "set":
      return { at: "typing", entries: { ...entries, ...event.change } };
    case "read": {
      const { readings, isOfBox } = event;
      const [only] = readings;
      return only && readings.length === 1
        ? withColumns(entries, only, isOfBox)
        : { at: "choosing", entries, readings, isOfBox };
    }
    case "choose": {
      const columns = listing.at === "choosing" && listing.readings[event.reading];
      return columns ? withColumns(entries, columns, listing.isOfBox) : listing;
    }
    case "remove":
      return {
        at: "removed",
        row: event.row,
        before: entries,
        entries: { ...entries, rows: entries.rows.toSpliced(event.row, 1) },
      };
    case "clear":
      return listing.at === "cleared" ? listing : { at: "cleared", before: entries, entries: event.to };
    case "put back":
      return "before" in listing ? { at: "typing", entries: listing.before } : listing;
  }
}

/** The name of the flow for a new list, or for changes to the list of a puzzle. */
export const flowNameOf = (list?: PairList) => `${WORK}classroom${list ? `/${list.seed}` : ""}`;

/** Whether a new list, or changes to this one, have been typed and are in no puzzle yet. */
export function isUnfinished(drafts: Drafts, list?: PairList): boolean {
  const listing = stateIn<Listing>(drafts, flowNameOf(list));
  return !!listing && listing.at !== "cleared";
}
