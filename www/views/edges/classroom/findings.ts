/** What a teacher should know of a list before it is printed, in words. */

import { pictureUrl } from "../../../document/pictures.ts";
import { t } from "../../../language/index.ts";
import { listOf, sentences } from "../../ui/wording.ts";
import { fitted, LEAST_SIZE, roomAlong } from "../draw/texts/fit.ts";
import { typeset } from "../draw/texts/typeset.ts";
import type { Grid } from "../model/geometry/grid.ts";
import { layoutOf } from "../model/geometry/layout.ts";
import { type Lesson, LONGEST_SIDE, type Pair, seamsOf, tidied } from "../model/lesson.ts";
import { keyOfValue, pictureIn, spoken } from "../model/texts.ts";

export interface Finding {
  readonly words: string;
  /** No puzzle is made until it is mended. */
  readonly blocks: boolean;
}

export function findingIn(typed: string, grid: Grid): Finding | undefined {
  const text = tidied(typed);
  if (text.length > LONGEST_SIDE) return { words: t`A text has more than ${LONGEST_SIDE} characters.`, blocks: true };
  const picture = pictureIn(text);
  if (picture) {
    const words = t`The picture is not on this device, so its description is shown.`;
    return pictureUrl(picture.id) ? undefined : { words, blocks: false };
  }
  const { fault } = typeset(text);
  if (fault) return { words: t`The formula in “${text}” is faulty. ${fault}`, blocks: true };
  const isSmall = layoutOf(grid).piece.sides.some((side) => fitted(text, roomAlong(side)).size < LEAST_SIZE);
  return isSmall
    ? { words: t`A text is too long for its side, and would print smaller than 7 pt.`, blocks: false }
    : undefined;
}

export function findingInRow(row: Pair, grid: Grid): Finding | undefined {
  const [question, answer] = row.map(tidied);
  if (!question !== !answer)
    return { words: question ? t`The answer is missing.` : t`The question is missing.`, blocks: true };
  const findings = row.flatMap((text) => findingIn(text, grid) ?? []);
  return findings.find(({ blocks }) => blocks) ?? findings[0];
}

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
  const showing = (text: string) => rows.filter((_, pair) => used[pair]?.map(keyOfValue).includes(keyOfValue(text)));
  const [text = ""] = used.flat().sort((a, b) => showing(b).length - showing(a).length);
  const sharing = showing(text);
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
