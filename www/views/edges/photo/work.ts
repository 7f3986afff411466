/** The work on a photo before it has become a puzzle, and how each event changes it. */

import type { Card } from "../../../api/photo/types.ts";
import { type Drafts, WORK } from "../../../document/drafts.ts";
import type { Photo, Shot } from "../../../document/photo.ts";
import { Flow, stateIn } from "../../draft.ts";
import type { FamilyView } from "../../family.ts";
import { FIRST_FORM, type Form } from "../model/form.ts";
import { type Grid, keyOf, NO_CELL } from "../model/geometry/grid.ts";
import { inMiddle, newCard, regular } from "./placing.ts";

/** One photo of all the cards, or a batch with one of each, in which card i is on photo i. */
export interface Attempt {
  readonly shots: readonly Shot[];
  readonly cards: readonly Card[];
  /** The board that the person expects. The cards that are found count for more. */
  readonly form: Form;
  /** A whole board's outer corners as they were last set, by the board. */
  readonly outer: Readonly<Record<string, Card>>;
}

type Step =
  | { readonly at: "choosing" | "finding" | "cornering" | "cutting" }
  | { readonly at: "outlining"; readonly chosen?: number | undefined };

export interface Work extends Attempt {
  readonly step: Step;
  /** Those that cards are usually laid on, as the reader lists them. */
  readonly boards: readonly Grid[];
  /** Attempts that another has replaced, the latest first. */
  readonly earlier: readonly Attempt[];
}

export type WorkEvent =
  | { readonly type: "take"; readonly shots: readonly Shot[]; readonly form?: Form | undefined }
  | { readonly type: "add" | "retake card"; readonly shots: readonly Shot[] }
  | { readonly type: "reopen"; readonly attempt: Omit<Attempt, "outer"> }
  | { readonly type: "reshape"; readonly form: Form }
  | { readonly type: "found"; readonly cards: readonly Card[]; readonly boards?: readonly Grid[] }
  | { readonly type: "choose"; readonly card: number | undefined }
  | { readonly type: "move"; readonly to: Card }
  | { readonly type: "find" | "give up" | "set corners" | "drop corners" | "add card" | "remove card" | "go back" };

export const PHOTO_WORK = `${WORK}photo`;

export const NO_WORK: Work = {
  step: { at: "choosing" },
  shots: [],
  cards: [],
  form: FIRST_FORM,
  outer: {},
  boards: [],
  earlier: [],
};

const sidesOf = ({ shape }: Grid) => (shape === "triangle" ? 3 : shape === "hexagon" ? 6 : 4);
const cellCount = ({ board }: Grid) => board.join("").replaceAll(NO_CELL, "").length;

/** A photo of a single card is the first of a batch. */
export const isBatch = ({ shots, cards }: Attempt) => shots.length > 1 || cards.length === 1;

/** The boards for cards of the shape that was found: the person's own, and then the usual ones. */
function boardsFor({ cards, form, boards }: Work): Grid[] {
  return [form, ...boards].filter((grid) => sidesOf(grid) === (cards[0]?.corners.length ?? sidesOf(form)));
}

/** How many cards are missing from the nearest board. It is negative where there are too many. */
export function missingFrom(work: Work): number {
  const missing = boardsFor(work).map((grid) => cellCount(grid) - work.cards.length);
  return missing.toSorted((a, b) => Math.abs(a) - Math.abs(b) || b - a)[0] ?? 1;
}

/** The board that the cards fill, if there is one. */
export function formFor(work: Work): Form | undefined {
  const grid = boardsFor(work).find((it) => cellCount(it) === work.cards.length);
  return grid && { shape: grid.shape, board: grid.board, spares: 0, printedFrame: work.form.printedFrame };
}

const outlining = (work: Work, cards = work.cards, chosen?: number): Work => ({
  ...work,
  cards,
  step: { at: "outlining", chosen },
});

/** Goes on to look for cards if a photo has none. */
function resumed(work: Work): Work {
  const isOutlined = work.shots.every((_, image) => work.cards.some((card) => card.image === image));
  return isOutlined ? outlining(work) : { ...work, step: { at: "finding" } };
}

function setAside({ shots, cards, form, outer, earlier }: Work): readonly Attempt[] {
  return shots.length > 0 ? [{ shots, cards, form, outer }, ...earlier] : earlier;
}

function replaced(work: Work, attempt: Partial<Attempt>): Work {
  return resumed({ ...NO_WORK, boards: work.boards, ...attempt, earlier: setAside(work) });
}

function withFound(work: Work, found: readonly Card[]): Work {
  const { shots, cards, form } = work;
  if (shots.length === 1) {
    if (found.length === 0) return { ...work, step: { at: "cornering" } };
    // Outlines that these replace may have been moved by hand.
    return outlining({ ...work, earlier: cards.length > 0 ? setAside(work) : work.earlier }, found);
  }
  const known = [...cards, ...found];
  const sides = known[0]?.corners.length ?? sidesOf(form);
  const cardOn = (shot: Shot, image: number) =>
    known.find((card) => card.image === image && card.corners.length === sides) ??
    inMiddle(regular(sides), shot, image);
  return outlining(work, shots.map(cardOn));
}

/** In a batch, its photo goes with it. */
function withoutCard(work: Work, card: number): Work {
  const cards = work.cards.toSpliced(card, 1);
  if (work.shots.length === 1) return outlining(work, cards);
  const shorter = { shots: work.shots.toSpliced(card, 1), cards: cards.map((it, image) => ({ ...it, image })) };
  return replaced(work, { form: work.form, ...shorter });
}

export function next(work: Work, event: WorkEvent): Work {
  const { step, shots, cards, form } = work;
  const chosen = step.at === "outlining" ? step.chosen : undefined;
  const isSeeking = step.at === "finding" || step.at === "cutting";
  switch (event.type) {
    case "take":
      return replaced(work, { shots: event.shots, form: event.form ?? FIRST_FORM });
    case "add": {
      const batch = { shots: [...shots, ...event.shots], form };
      return isBatch(work) ? resumed({ ...work, ...batch }) : replaced(work, batch);
    }
    case "retake card": {
      const [shot] = event.shots;
      if (chosen === undefined || !shot || shots.length === 1) return work;
      return replaced(work, { form, shots: shots.with(chosen, shot), cards: cards.toSpliced(chosen, 1) });
    }
    case "reopen":
      return event.attempt.shots[0]?.id === shots[0]?.id ? work : replaced(work, event.attempt);
    case "go back": {
      const [last, ...others] = work.earlier;
      return last ? resumed({ ...work, ...last, earlier: [...others, ...setAside({ ...work, earlier: [] })] }) : work;
    }
    case "reshape":
      return { ...work, form: event.form };
    case "find":
      return shots.length === 0 || isSeeking
        ? work
        : { ...work, step: { at: step.at === "cornering" ? "cutting" : "finding" } };
    case "found":
      return isSeeking ? withFound({ ...work, boards: event.boards ?? work.boards }, event.cards) : work;
    case "give up":
      return step.at === "cutting"
        ? { ...work, step: { at: "cornering" } }
        : !isSeeking
          ? work
          : shots.length > 1
            ? withFound(work, [])
            : outlining(work);
    case "set corners":
      return shots.length === 1 ? { ...work, form: formFor(work) ?? form, step: { at: "cornering" } } : work;
    case "drop corners":
      return step.at === "cornering" ? outlining(work) : work;
    case "choose":
      return step.at === "outlining" ? outlining(work, cards, event.card) : work;
    case "move":
      if (step.at === "cornering") return { ...work, outer: { ...work.outer, [keyOf(form)]: event.to } };
      return chosen === undefined ? work : outlining(work, cards.with(chosen, event.to), chosen);
    case "add card":
      if (step.at !== "outlining" || shots.length > 1) return work;
      return outlining(work, [...cards, newCard(shots[0] as Shot, cards, sidesOf(form))], cards.length);
    case "remove card":
      return chosen === undefined ? work : withoutCard(work, chosen);
  }
}

export const workFlow = (host: FamilyView) => new Flow(host, PHOTO_WORK, () => NO_WORK, next);

/** Whether work has been left on a photo, other than the one that is `solved`. */
export function hasPhotoWork(drafts: Drafts, solved?: Photo): boolean {
  const [shot] = stateIn<Work>(drafts, PHOTO_WORK)?.shots ?? [];
  return !!shot && shot.id !== solved?.shots[0]?.id;
}
