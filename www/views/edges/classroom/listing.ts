/** The list as a teacher types it, and how each event changes it. */

import type { Columns, Message } from "#engine";
import { LONGEST_TITLE, type PairList } from "../../../document/document.ts";
import { type Drafts, WORK } from "../../../document/drafts.ts";
import { stateIn } from "../../draft.ts";
import { MOST_PAIRS, type Pair } from "../model/lesson.ts";
import { LONGEST_SIDE } from "../model/maths/limits.ts";
import type { BoardChoice } from "./boards.ts";
import type { Tarsia } from "./tarsia.ts";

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
  /** The teacher has said so of a first row that looks like one. */
  readonly hasNoHeading?: boolean;
}

/** What an import did with lines that are no pairs. */
export interface Imported {
  readonly added: number;
  readonly title: string | undefined;
  readonly instructions: string | undefined;
  readonly leftOut: readonly string[];
  readonly remarks: readonly Message[];
  /** A template of Tarsia's for which there is no such board. */
  readonly template?: string | undefined;
}

export type Listing = { readonly entries: Entries } & (
  | { readonly at: "untouched" | "typing" }
  | { readonly at: "choosing"; readonly readings: readonly Columns[]; readonly isOfBox: boolean }
  | { readonly at: "imported"; readonly imported: Imported }
  | { readonly at: "too long"; readonly count: number }
  | { readonly at: "removed"; readonly row: number; readonly before: Entries }
  | { readonly at: "cleared" | "pasted over"; readonly before: Entries }
);

export type ListingEvent =
  | { readonly type: "set"; readonly change: Partial<Entries> }
  | { readonly type: "read"; readonly readings: readonly Columns[]; readonly isOfBox: boolean }
  | { readonly type: "open"; readonly tarsia: Tarsia; readonly name: string; readonly isOfBox: boolean }
  | { readonly type: "paste column"; readonly row: number; readonly column: 0 | 1; readonly texts: readonly string[] }
  | { readonly type: "choose"; readonly reading: number }
  | { readonly type: "remove"; readonly row: number }
  | { readonly type: "clear"; readonly to: Entries }
  | { readonly type: "put back" };

/** Lines above the pairs become the title and the instructions, where those are still empty. */
function withColumns(
  entries: Entries,
  { pairs, above, remarks }: Pick<Columns, "above" | "remarks"> & { pairs: readonly Pair[] },
  isOfBox: boolean,
): Listing {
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

/** A file that is added to a list leaves its title and its board as they are. */
function withTarsia(
  entries: Entries,
  { pairs, distractors, board, template }: Tarsia,
  name: string,
  isOfBox: boolean,
): Listing {
  const listing = withColumns(entries, { pairs, above: [], remarks: [] }, isOfBox);
  if (listing.at !== "imported") return listing;
  const isFirst = listing.entries.rows.length === pairs.length;
  return {
    ...listing,
    imported: { ...listing.imported, template: board ? undefined : template },
    entries: {
      ...listing.entries,
      distractors: [entries.distractors, ...distractors].join("\n").trim(),
      title: entries.title || name.slice(0, LONGEST_TITLE),
      ...(isFirst && { board: board ?? null, hasNoHeading: true }),
    },
  };
}

/** From that cell down, as in a spreadsheet. */
function withColumn(entries: Entries, first: number, column: 0 | 1, texts: readonly string[]): Listing {
  const count = Math.max(entries.rows.length, first + texts.length);
  if (count > MOST_PAIRS) return { at: "too long", entries, count };
  const rows = Array.from({ length: count }, (_, row): Pair => {
    const [[question, answer], text] = [entries.rows[row] ?? ["", ""], texts[row - first]];
    return column === 0 ? [text ?? question, answer] : [question, text ?? answer];
  });
  const isOver = entries.rows.some((pair, row) => pair[column] && pair[column] !== rows[row]?.[column]);
  return isOver
    ? { at: "pasted over", before: entries, entries: { ...entries, rows } }
    : { at: "typing", entries: { ...entries, rows } };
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
    case "open":
      return withTarsia(entries, event.tarsia, event.name, event.isOfBox);
    case "paste column":
      return withColumn(entries, event.row, event.column, event.texts);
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
