/** What a teacher has entered, and the puzzle that is made of it. */

import type { Arrangement, PairsSpec } from "#engine";
import { runSearch } from "../../../api/search.ts";
import { newDocument, type PairList, type SymbolNames, type Wording } from "../../../document/document.ts";
import { msg } from "../../../language/index.ts";
import type { SearchHooks } from "../../ui/search.ts";
import type { Grid } from "./geometry/grid.ts";
import { layoutOf } from "./geometry/layout.ts";
import type { EdgesDocument } from "./puzzle.ts";
import { puzzleOf } from "./spelling.ts";
import { splitLabel } from "./symbols.ts";
import { keyOfLook, keyOfValue, pictureIn } from "./texts.ts";

export type Pair = PairList["pairs"][number];

export const MOST_PAIRS = 120;

export interface Lesson {
  readonly title: string;
  readonly instructions: string;
  readonly list: PairList;
  readonly grid: Grid;
}

export interface Made {
  readonly document: EdgesDocument;
  /** Proved by a complete count, or disproved. Nothing if so many texts are equal that no count ended. */
  readonly unique: boolean | undefined;
}

export function seamsOf(grid: Grid): number {
  const { cells, piece, rim } = layoutOf(grid);
  return (cells.length * piece.sides.length - rim.length) / 2;
}

export const tidied = (text: string) => text.normalize().replace(/\s+/g, " ").trim();

/** What the rim shows: the distractors, and then questions if that is asked for. */
function rimOf({ list: { pairs, distractors, repeats }, grid }: Lesson): string[] {
  const questions = repeats ? pairs.slice(0, seamsOf(grid)).map(([question]) => question) : [];
  return [...distractors, ...questions].slice(0, layoutOf(grid).rim.length);
}

export async function make(lesson: Lesson, options: SearchHooks): Promise<Made> {
  const { list, grid } = lesson;
  const texts = [...list.pairs.flat(), ...rimOf(lesson)];
  const numbered = (keys: string[]) => keys.map((key) => keys.indexOf(key));
  const numbers = numbered(texts.map(keyOfLook));
  const spec: PairsSpec = {
    shape: grid.shape,
    board: [...grid.board],
    pairs: list.pairs.map((_, pair) => numbers.slice(2 * pair, 2 * pair + 2) as [number, number]),
    rim: numbers.slice(2 * list.pairs.length),
    values: numbered(texts.map(keyOfValue)),
    seed: list.seed,
  };
  const arrangement = await runSearch<Arrangement>("openArrange", [spec], { ...options, workers: 1 });
  return { document: documentOf(lesson, arrangement, texts), unique: arrangement.unique };
}

function documentOf({ title, instructions, list, grid }: Lesson, made: Arrangement, texts: string[]): EdgesDocument {
  const { pieces, border } = made.puzzle;
  const usual = new Map<string, string>();
  const wordings: Wording[] = [];
  for (const [piece, labels] of pieces.entries()) {
    for (const [side, label] of labels.entries()) {
      const text = texts[made.texts[piece]?.[side] ?? -1] ?? "";
      if (!usual.has(label)) usual.set(label, text);
      else if (usual.get(label) !== text) wordings.push({ piece, side, label, text });
    }
  }
  const ids = [...new Set([...usual.keys()].map((label) => splitLabel(label).id))].sort((a, b) => +a - +b);
  const symbols = ids.map((id): SymbolNames => {
    const [whole, plus = "", minus = ""] = ["", "+", "-"].map((sign) => usual.get(sign + id));
    if (!whole && !plus && !minus) return { id, name: msg`blank`, whole: usual.has(id), plain: true };
    return whole ? { id, name: whole, whole: true } : { id, name: "", texts: [plus, minus] };
  });
  const pictures = [...new Set([...list.pairs.flat(), ...list.distractors].flatMap((it) => pictureIn(it)?.id ?? []))];

  return newDocument({
    title,
    ...(instructions && { instructions }),
    look: "words",
    symbols,
    puzzle: puzzleOf({ shape: grid.shape, board: grid.board, pieces, ...(border && { border }) }),
    list,
    ...(wordings.length > 0 && { wordings }),
    ...(pictures.length > 0 && { pictures }),
  });
}
