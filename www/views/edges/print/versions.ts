import { type Placed, solve } from "../../../api/index.ts";
import type { SearchHooks } from "../../ui/search.ts";
import { loadFor } from "../draw/texts/typeset.ts";
import { make } from "../model/lesson.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { gridOf } from "../model/spelling.ts";
import { type Shuffled, shuffledForPrint } from "./workpiece.ts";

/** One of the versions for a class: the same pairs, on other pieces. */
export interface Version {
  readonly document: EdgesDocument;
  readonly shuffled: Shuffled;
  readonly unique?: boolean | undefined;
  readonly cells?: readonly Placed[] | undefined;
}

/** The pieces are shown before they are solved, which may take long. */
export async function versionsOf(
  document: EdgesDocument,
  count: number,
  options: SearchHooks,
  show: (versions: Version[]) => void,
) {
  const { title, instructions = "", list, puzzle } = document;
  await loadFor([title, instructions, ...(list?.pairs.flat() ?? [])]);
  let versions: Version[] = [{ document, shuffled: shuffledForPrint(document) }];
  while (list && versions.length < count) {
    const lesson = { title, instructions, list: { ...list, seed: list.seed + versions.length }, grid: gridOf(puzzle) };
    const made = await make(lesson, options);
    versions = [...versions, { ...made, shuffled: shuffledForPrint(made.document) }];
  }
  show(versions);
  const solved = async (version: Version) => ({
    ...version,
    cells: (await solve(version.shuffled.puzzle, options)).solutions[0]?.cells,
  });
  return Promise.all(versions.map(solved));
}
