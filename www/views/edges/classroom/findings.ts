/** What a teacher should know of a list before it is printed, in words. */

import { pictureUrl } from "../../../document/pictures.ts";
import { t } from "../../../language/index.ts";
import { listOf, sentences } from "../../ui/wording.ts";
import { fitted, LEAST_SIZE, roomAlong } from "../draw/texts/fit.ts";
import { typeset } from "../draw/texts/typeset.ts";
import type { Grid } from "../model/geometry/grid.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { type Lesson, type Pair, seamsOf, tidied } from "../model/lesson.ts";
import { LONGEST_SIDE } from "../model/maths/limits.ts";
import { readingsOf, shownRuns } from "../model/maths/runs.ts";
import { hasMaths, keyOfLook, keyOfValue, pictureIn, spoken } from "../model/texts.ts";
import { UNREAD } from "./mathml.ts";

export interface Finding {
  readonly words: string;
  /** No puzzle is made until it is mended. */
  readonly blocks: boolean;
  /** The ways in which a text could be meant, each as it would be typed. The first is how it is shown. */
  readonly readings?: readonly string[];
  /** The cell that it is about. */
  readonly column?: number;
  readonly isHeading?: boolean;
}

export function findingIn(typed: string, grid: Grid): Finding | undefined {
  const text = tidied(typed);
  if (text.length > LONGEST_SIDE) return { words: t`A text has more than ${LONGEST_SIDE} characters.`, blocks: true };
  const picture = pictureIn(text);
  if (picture) {
    const words = t`The picture is not on this device, so its description is shown.`;
    return pictureUrl(picture.id) ? undefined : { words, blocks: false };
  }
  if (text.includes(UNREAD))
    return { words: t`Something in the file could not be read. Type it in place of the ${UNREAD}.`, blocks: true };
  const { fault, isWhole } = typeset(text);
  if (fault) return { words: t`The formula in “${text}” is faulty. ${fault}`, blocks: true };
  if (!isWhole) return { words: t`Part of “${text}” cannot be drawn, such as a colour.`, blocks: false };
  if (hasMaths(text) && !text.includes("]") && text.split("(").length > text.split(")").length)
    return { words: t`A bracket has no partner.`, blocks: false };
  const readings = readingsOf(text);
  if (readings.length > 0)
    return { words: t`“${text}” can be read in two ways. It prints as the first.`, blocks: false, readings };
  if (shownRuns(text).some(({ source, latex }) => !latex && /\^|sqrt ?\(|√/i.test(source))) {
    return { words: t`Part of “${text}” could not be read as maths, and prints as it was typed.`, blocks: false };
  }
  const isSmall = layoutOf(grid).piece.sides.some((side) => fitted(text, roomAlong(side)).size < LEAST_SIZE);
  return isSmall
    ? { words: t`A text is too long for its side, and would print smaller than 7 pt.`, blocks: false }
    : undefined;
}

export function findingInRow(row: Pair, grid: Grid): Finding | undefined {
  const [question, answer] = row.map(tidied);
  if (!question !== !answer)
    return { words: question ? t`The answer is missing.` : t`The question is missing.`, blocks: true };
  const findings = row.flatMap((text, column) => [findingIn(text, grid) ?? []].flat().map((it) => ({ ...it, column })));
  return findings.find(({ blocks }) => blocks) ?? findings[0];
}

/** Whether the first row is a few words, of another kind than nearly all that stands under one of them. */
export function mayBeHeading([first, ...rest]: readonly Pair[]): boolean {
  const kindOf = (text: string) =>
    /\d/.test(text) || hasMaths(text) ? "maths" : /^\p{Lu}/u.test(text) ? "name" : "word";
  const filled = rest.filter((row) => row.every(tidied));
  const standsOut = (text: string, column: number) => {
    const others = kindOf(text) === "name" ? ["maths", "word"] : ["maths"];
    return filled.filter((row) => others.includes(kindOf(tidied(row[column] ?? "")))).length >= 0.9 * filled.length;
  };
  const cells = first?.map(tidied) ?? [];
  const isShort = cells.every((text) => /^\p{L}{2}[^\d\s]*( [^\d\s]+){0,3}$/u.test(text) && !hasMaths(text));
  return filled.length >= 3 && isShort && cells.some(standsOut);
}

export const headingFinding = (): Finding => ({
  words: t`This row looks like a heading.`,
  blocks: true,
  isHeading: true,
});

const MOST_NAMED = 8;

/** "3, 5 and 9", or "13 to 20" if they are many and follow each other. */
function nameRows(rows: readonly number[]): string {
  const [first = 0, last = 0] = [rows[0], rows.at(-1)];
  return rows.length > 3 && last - first === rows.length - 1 ? t`${first} to ${last}` : listOf(rows.map(String));
}

export function pointToNotes(rows: readonly number[] = []): string {
  if (rows.length === 0) return "";
  return rows.length === 1 ? t`See the note on row ${nameRows(rows)}.` : t`See the notes on rows ${nameRows(rows)}.`;
}

/** How far the list fills the board. `rows` has the number of each pair's row in the table. */
export function describeUse({ list: { pairs, distractors }, grid }: Lesson, rows: readonly number[]): string {
  const [seams, rim] = [seamsOf(grid), layoutOf(grid).rim.length];
  const [unused, blank] = [rows.slice(seams), seams - pairs.length];
  return sentences(
    unused.length === 0 && t`Every pair is used once.`,
    unused.length === 1 && t`Row ${nameRows(unused)} is not used: this board has no room for it.`,
    unused.length > 1 && t`Rows ${nameRows(unused)} are not used: this board has no room for them.`,
    blank === 1 && t`One seam stays blank.`,
    blank > 1 && t`${blank} seams stay blank.`,
    distractors.length > rim && t`The rim has room for only the first ${rim} distractors.`,
  );
}

/** Why no arrangement with one solution was found. */
export function describeRivals(
  { list: { pairs, distractors, repeats }, grid }: Lesson,
  rows: readonly number[],
): string {
  const used = pairs.slice(0, seamsOf(grid));
  if (used.length < seamsOf(grid))
    return t`Blank seams let pieces change places. Add pairs, or choose a smaller board.`;
  const keys = used.map((pair) => pair.map(keyOfValue));
  const groups = used.flat().map((text) => ({ text, key: keyOfValue(text) }));
  const showing = (key: string) => rows.filter((_, pair) => keys[pair]?.includes(key));
  const [{ text, key } = { text: "", key: "" }] = groups.toSorted(
    (a, b) => showing(b.key).length - showing(a.key).length,
  );
  const sharing = showing(key);
  if (sharing.length > 1 && groups.some((other) => other.key === key && keyOfLook(other.text) !== keyOfLook(text))) {
    return t`Rows ${nameRows(sharing)} have the value of “${text}”, which lets pieces change places. Make them differ, or choose another board.`;
  }
  if (sharing.length > MOST_NAMED) {
    return t`${sharing.length} rows have “${spoken(text)}”, which lets pieces change places. Make some of them differ.`;
  }
  if (sharing.length > 1) {
    return t`Rows ${nameRows(sharing)} have “${spoken(text)}”, which lets pieces change places. Make them differ, or choose another board.`;
  }
  return repeats || distractors.length > 0
    ? t`Texts on the rim match those inside, which lets pieces change places. Put others on the rim.`
    : t`Equal texts let pieces change places. Make them differ, or choose another board.`;
}
