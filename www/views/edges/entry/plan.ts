/** What a person says about their puzzle before its pieces, and the blank document that follows from it. */

import { newDocument, type SymbolNames } from "../../../document/document.ts";
import { msg, t, translated } from "../../../language/index.ts";
import { isEmoji } from "../model/characters.ts";
import { blankPuzzle, FIRST_FORM, type Form } from "../model/form.ts";
import { type EdgesDocument, LONGEST_NAME } from "../model/puzzle.ts";
import type { LookName } from "../model/symbols.ts";

/** One answer to "What do the pieces look like?" */
export interface Kind {
  readonly title: string;
  readonly look: LookName;
  /** Those that hold until the person types others. */
  readonly names: readonly string[];
  /** Without halves, like meets like. */
  readonly halves?: readonly [plus: string, minus: string];
  /** Where it is not nine squares. */
  readonly form?: Form;
}

export const KINDS = {
  pictures: {
    title: msg`Half pictures`,
    look: "emblems",
    names: [msg`frog`, msg`bee`, msg`owl`, msg`cat`],
    halves: [msg`head`, msg`tail`],
  },
  tabs: {
    title: msg`Tabs and sockets`,
    look: "tabs",
    names: ["heart", "club", "diamond", "spade"],
    halves: [msg`tab`, msg`socket`],
  },
  colours: {
    title: msg`One picture in several colours`,
    look: "arrows",
    names: ["red", "yellow", "green", "blue"],
    halves: [msg`head`, msg`tail`],
  },
  alike: { title: msg`Colours or numbers`, look: "triangles", names: ["red", "yellow", "green", "blue"] },
  triangles: {
    title: msg`Triangles in a tray`,
    look: "triangles",
    names: ["red", "yellow", "green", "blue", "white", "black"],
    form: { shape: "triangle", board: ["...^...", "..^v^..", ".^v^v^.", "^v^v^v^"], spares: 0, printedFrame: true },
  },
  hexagons: {
    title: msg`Hexagons`,
    look: "triangles",
    names: ["1", "2", "3", "4", "5", "6"],
    form: { shape: "hexagon", board: [".#.#.", "#.#.#", ".#.#."], spares: 0, printedFrame: false },
  },
} satisfies Record<string, Kind>;

export interface Plan {
  readonly kind?: keyof typeof KINDS | undefined;
  readonly form: Form;
  /** As typed. Empty means the kind's own, here and in `halves`. */
  readonly names: string;
  readonly halves: readonly [plus: string, minus: string];
  readonly framed: boolean;
}

export const FIRST_PLAN: Plan = { form: FIRST_FORM, names: "", halves: ["", ""], framed: false };

const BORDER: SymbolNames = { id: "0", name: msg`edge`, whole: true };

/** A kind brings its board, unless the person has set another. What they typed stays. */
export function withKind(plan: Plan, kind: Plan["kind"]): Plan {
  const { form = FIRST_FORM }: Kind = KINDS[kind ?? "pictures"];
  const isOwn = ![FIRST_FORM, KINDS.triangles.form, KINDS.hexagons.form].some(
    (it) => JSON.stringify(it) === JSON.stringify(plan.form),
  );
  return { ...plan, kind, form: !kind || (isOwn && form.shape === plan.form.shape) ? plan.form : form };
}

/** In the language that is being spoken. */
export function kindOf({ kind = "pictures" }: Pick<Plan, "kind">): Kind {
  const { title, look, names, halves }: Kind = KINDS[kind];
  return {
    title: translated(title),
    look,
    names: names.map(translated),
    ...(halves && { halves: [translated(halves[0]), translated(halves[1])] }),
  };
}

/** No puzzle has only one picture, so a list with no comma is taken to have spaces instead. */
export function namesOf(plan: Plan): readonly string[] {
  const typed = plan.names.split(/[,;，、]/.test(plan.names) ? /[,;，、]/ : /\s/);
  const names = typed.map((name) => name.trim().slice(0, LONGEST_NAME)).filter((name) => name);
  return names.length > 0 ? names : kindOf(plan).names;
}

function halvesOf(plan: Plan): [plus: string, minus: string] | undefined {
  const usual = kindOf(plan).halves;
  return usual && [plan.halves[0].trim() || usual[0], plan.halves[1].trim() || usual[1]];
}

export function documentOf(plan: Plan): EdgesDocument {
  const { form, framed } = plan;
  const halves = halvesOf(plan);
  const symbols = namesOf(plan).map((name, index) => ({ id: `${index + 1}`, name, ...(!halves && { whole: true }) }));
  return newDocument({
    title: t`My puzzle`,
    look: symbols.every(({ name }) => isEmoji(name)) && plan.kind !== "tabs" ? "emblems" : kindOf(plan).look,
    symbols: framed ? [...symbols, { ...BORDER, name: translated(BORDER.name) }] : symbols,
    ...(halves && { halves }),
    puzzle: { ...blankPuzzle(form), ...(framed && { border: BORDER.id }) },
  });
}
