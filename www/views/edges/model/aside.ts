/** A change of form drops nothing. What the new form has no place for is set aside in the document, until one has. */

import type { Fixed } from "../../../api/index.ts";
import { isRecord } from "../../../document/shape.ts";
import { plural, t } from "../../../language/index.ts";
import { sentences } from "../../ui/wording.ts";
import { withFrame, withPieces } from "./editing.ts";
import { blankPuzzle, checkDrawable, type Form, formOf } from "./form.ts";
import { SHAPES } from "./geometry/grid.ts";
import { layoutOf, type Spot } from "./geometry/layout.ts";
import { BLANK, type EdgePuzzle, type EdgesDocument, frameOf, frameSpot, type Piece, piecesOf } from "./puzzle.ts";
import { canFlip } from "./spelling.ts";
import { withPuzzle } from "./symbols.ts";

/** What is left of a puzzle as it was before one change. Cells are those of its own `form`. */
interface Leftovers {
  /** Its `shift` is what the drawing has gained since. */
  readonly form: Form;
  readonly pieces: readonly { readonly at: number; readonly labels: Piece }[];
  /** A label of null is "nothing printed". */
  readonly frame: readonly (Spot & { readonly label: string | null })[];
  readonly fixed: readonly Fixed[];
  readonly rules: readonly ("no turning" | "flipping")[];
  /** The person has dismissed the note of it. */
  readonly isTold?: boolean;
}

const LISTS = ["pieces", "frame", "fixed", "rules"] as const;

/** The latest first. A file may hold anything there. */
function asideOf({ aside }: EdgesDocument): readonly Leftovers[] {
  const isSound = (it: unknown) => isRecord(it) && isRecord(it.form) && LISTS.every((key) => Array.isArray(it[key]));
  return Array.isArray(aside) ? aside.filter(isSound) : [];
}

function allOf(puzzle: EdgePuzzle): Leftovers {
  const { rim } = layoutOf(puzzle);
  const printed = (label: string | undefined, at: number) => {
    const { cell, side } = rim[at] as Spot;
    return label === BLANK ? [] : { cell, side, label: label ?? null };
  };
  return {
    form: formOf(puzzle),
    pieces: piecesOf(puzzle).flatMap((labels, at) => (labels.some((label) => label !== BLANK) ? { at, labels } : [])),
    frame: frameOf(puzzle).flatMap(printed),
    fixed: puzzle.fixed ?? [],
    rules: [
      ...(puzzle.rotate === false ? (["no turning"] as const) : []),
      ...(puzzle.flip ? (["flipping"] as const) : []),
    ],
  };
}

/** Pieces go by their numbers. A fixed piece, and what the frame shows, stay with their cell. */
function refilled(puzzle: EdgePuzzle, form: Form, aside: readonly Leftovers[]) {
  const [blank, layout] = [blankPuzzle(form), layoutOf(form)];
  const [pieces, frame, fixed] = [[...piecesOf(blank)], frameOf(blank), [] as Fixed[]];
  const cells = new Map(layout.cells.map(({ row, col }, cell) => [`${row} ${col}`, cell]));
  const all = [allOf(puzzle), ...aside];
  const wants = (rule: Leftovers["rules"][number]) => all.some(({ rules }) => rules.includes(rule));
  const still = wants("no turning") && !SHAPES[form.shape].mustTurn;
  const flip = wants("flipping") && canFlip({ ...blank, rotate: !still });

  const left = all.map((old): Leftovers => {
    const [[down, across], [further, wider]] = [old.form.shift ?? [0, 0], form.shift ?? [0, 0]];
    const shift = [down + further, across + wider] as const;
    const cellOf = ({ cell }: { cell: number }) => {
      const { row = NaN, col = NaN } = layoutOf(old.form).cells[cell] ?? {};
      return (old.form.shape === form.shape ? cells.get(`${row + shift[0]} ${col + shift[1]}`) : undefined) ?? -1;
    };
    // Each of these takes what has a place, and tells whether it did.
    const takePiece = ({ at, labels }: Leftovers["pieces"][number]) =>
      pieces[at]?.length === labels.length &&
      pieces[at].every((label) => label === BLANK) &&
      pieces.splice(at, 1, labels);
    const takeSide = (side: Leftovers["frame"][number]) => {
      const at = frameSpot(blank, { ...side, cell: cellOf(side) }).side;
      return frame[at] === BLANK && frame.splice(at, 1, side.label ?? undefined);
    };
    const takeFixed = (entry: Fixed) => {
      const [cell, { piece }] = [cellOf(entry), entry];
      const isFree = !fixed.some((other) => other.cell === cell || other.piece === piece);
      return cell >= 0 && piece < pieces.length && isFree && fixed.push({ ...entry, cell });
    };
    return {
      ...old,
      form: { ...old.form, shift },
      pieces: old.pieces.filter((piece) => !takePiece(piece)),
      frame: old.frame.filter((side) => !takeSide(side)),
      fixed: old.fixed.filter((entry) => !takeFixed(entry)),
      rules: old.rules.filter((rule) => !(rule === "flipping" ? flip : still)),
    };
  });

  const { border } = puzzle;
  const rules = {
    ...(still && { rotate: false }),
    ...(flip && { flip }),
    ...(border && { border }),
    ...(fixed.length > 0 && { fixed }),
  };
  const filled = { ...withFrame(withPieces(blank, pieces), frame), ...rules };
  checkDrawable(filled);
  return { puzzle: filled, aside: left.filter((it) => LISTS.some((key) => it[key].length > 0)) };
}

export function reshaped(document: EdgesDocument, form: Form): EdgesDocument {
  const { aside: _, ...rest } = document;
  const change = (earlier: readonly Leftovers[]) => {
    const { puzzle, aside } = refilled(document.puzzle, form, earlier);
    return { ...withPuzzle(rest, puzzle), ...(aside.length > 0 && { aside }) };
  };
  try {
    return change(asideOf(document));
  } catch {
    return change([]);
  }
}

const untold = (document: EdgesDocument) => asideOf(document).filter(({ isTold }) => !isTold);

/** Back to the form before the first loss that is still told of. What was changed since stays. */
export function putBack(document: EdgesDocument): EdgesDocument {
  const { form } = untold(document).at(-1) ?? {};
  const [down, across] = form?.shift ?? [0, 0];
  return form ? reshaped(document, { ...form, shift: [-down, -across] }) : document;
}

export const told = (document: EdgesDocument): EdgesDocument => ({
  ...document,
  aside: asideOf(document).map((it) => ({ ...it, isTold: true })),
});

export const noFlipping = () =>
  t`Pieces may no longer be flipped: with no turning, that needs a plain block of squares.`;

/** Of a whole run of changes. It is empty if there is nothing to tell. */
export function describeAside(document: EdgesDocument): string {
  const all = untold(document);
  const [pieces, fixed] = [all.flatMap((it) => it.pieces).length, all.flatMap((it) => it.fixed).length];
  const [sides, rules] = [
    all.flatMap((it) => it.frame).filter((it) => it?.label).length,
    all.flatMap((it) => it.rules),
  ];
  return sentences(
    pieces > 0 && t`${plural(pieces, "piece was", "pieces were")} removed.`,
    sides > 0 && t`${plural(sides, "side of the frame was", "sides of the frame were")} removed.`,
    fixed > 0 && t`${plural(fixed, "piece is", "pieces are")} no longer fixed.`,
    rules.includes("no turning") && t`The pieces may now be turned.`,
    rules.includes("flipping") && noFlipping(),
  );
}
