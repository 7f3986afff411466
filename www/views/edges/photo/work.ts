/** The work on a photo before it has become a puzzle, and how each event changes it. */

import type { Card } from "../../../api/photo/types.ts";
import { type Drafts, WORK } from "../../../document/drafts.ts";
import type { Shot } from "../../../document/photo.ts";
import { Flow, stateIn } from "../../draft.ts";
import type { FamilyView } from "../../family.ts";
import { middleSquare, newCard } from "./placing.ts";

export type Size = readonly [rows: number, cols: number];

export const SIZES: readonly Size[] = [
  [2, 2],
  [2, 3],
  [3, 3],
  [3, 4],
  [4, 4],
];

export const countOf = ([rows, cols]: Size) => rows * cols;

const USUAL_SIZE: Size = [3, 3];
/** The smallest that holds so many cards. */
const sizeFor = (count: number) => SIZES.find((size) => countOf(size) >= count) ?? USUAL_SIZE;

/** One photo of all the cards, or one of each. */
export interface Attempt {
  readonly shots: readonly Shot[];
  readonly size: Size;
  readonly cards: readonly Card[];
  /** The outlines on a single photo as they were left at other sizes, by the number of cards. */
  readonly outlined: Readonly<Record<number, readonly Card[]>>;
}

/** A `grid` is the outline of all the cards together. */
type Step =
  | { readonly at: "choosing" }
  | { readonly at: "gathering" }
  | { readonly at: "finding"; readonly grid?: Card | undefined }
  | { readonly at: "gridding"; readonly grid: Card }
  | { readonly at: "outlining"; readonly chosen?: number | undefined };

export interface Work extends Attempt {
  readonly step: Step;
  /** Attempts that another has replaced, the latest first. */
  readonly earlier: readonly Attempt[];
}

export type WorkEvent =
  | { readonly type: "take" | "retake" | "add"; readonly shots: readonly Shot[] }
  | { readonly type: "reopen"; readonly photo: Pick<Attempt, "shots" | "cards"> }
  | { readonly type: "resize"; readonly count: number }
  | { readonly type: "found"; readonly cards: readonly Card[] }
  | { readonly type: "choose"; readonly card: number | undefined }
  | { readonly type: "move"; readonly to: Card }
  | { readonly type: "find" | "give up" | "set grid" | "drop grid" | "add card" | "remove card" | "go back" };

export const PHOTO_WORK = `${WORK}photo`;

export const NO_WORK: Work = {
  step: { at: "choosing" },
  shots: [],
  size: USUAL_SIZE,
  cards: [],
  outlined: {},
  earlier: [],
};

/** Goes on to whatever it lacks first. */
function resumed(work: Work): Work {
  const { shots, size, cards } = work;
  if (shots.length > 1 && shots.length !== countOf(size)) return { ...work, step: { at: "gathering" } };
  const isOutlined = cards.length >= shots.length;
  return { ...work, step: { at: isOutlined ? "outlining" : "finding" } };
}

function replaced({ step: _, earlier, ...old }: Work, attempt: Partial<Attempt>): Work {
  return resumed({ ...NO_WORK, ...attempt, earlier: old.shots.length > 0 ? [old, ...earlier] : earlier });
}

function resized(work: Work, count: number): Work {
  const { step, shots, cards } = work;
  const size = sizeFor(count);
  // Corners that the person asked to set stay, for a grid of the new size.
  if (step.at === "gridding" && cards.length > 0) return { ...work, size };
  if (shots.length > 1) return resumed({ ...work, size });
  const outlined = { ...work.outlined, [countOf(work.size)]: cards };
  return resumed({ ...work, size, outlined, cards: outlined[count] ?? [] });
}

function withFound(work: Work, found: readonly Card[], grid = middleSquare(work.shots[0] as Shot, 0)): Work {
  const { shots, cards } = work;
  if (shots.length === 1)
    return { ...work, cards: found, step: found.length > 0 ? { at: "outlining" } : { at: "gridding", grid } };
  // An outline that a photo has already may have been moved by hand.
  const cardOn = (shot: Shot, image: number) =>
    [...cards, ...found].find((card) => card.image === image) ?? middleSquare(shot, image);
  return { ...work, cards: shots.map(cardOn), step: { at: "outlining" } };
}

export function next(work: Work, event: WorkEvent): Work {
  const { step, shots, size, cards } = work;
  const outlining = (cards: readonly Card[], chosen?: number): Work => ({
    ...work,
    cards,
    step: { at: "outlining", chosen },
  });
  const grid = "grid" in step ? step.grid : undefined;
  const chosen = step.at === "outlining" ? step.chosen : undefined;
  switch (event.type) {
    case "take":
    case "retake": {
      const { length } = event.shots;
      return replaced(work, {
        shots: event.shots,
        size: length > 1 ? sizeFor(length) : event.type === "take" ? USUAL_SIZE : size,
      });
    }
    case "add": {
      const all = [...shots, ...event.shots];
      const grown = { shots: all, size: all.length > countOf(size) ? sizeFor(all.length) : size };
      return shots.length > 1 ? resumed({ ...work, ...grown }) : replaced(work, grown);
    }
    case "reopen": {
      const { shots: own, cards } = event.photo;
      return own[0]?.id === shots[0]?.id ? work : replaced(work, { shots: own, cards, size: sizeFor(cards.length) });
    }
    case "go back": {
      const [{ step: _, earlier: _earlier, ...old }, [last, ...others]] = [work, work.earlier];
      return last ? resumed({ ...work, ...last, earlier: [...others, old] }) : work;
    }
    case "resize":
      return step.at === "choosing" || event.count === countOf(size) ? work : resized(work, event.count);
    case "find":
      return step.at === "gridding" || step.at === "outlining" ? { ...work, step: { at: "finding", grid } } : work;
    case "found":
      return step.at === "finding" ? withFound(work, event.cards, grid) : work;
    case "give up":
      return step.at !== "finding" ? work : grid ? { ...work, step: { at: "gridding", grid } } : outlining(cards);
    case "set grid":
      return shots.length === 1 ? { ...work, step: { at: "gridding", grid: middleSquare(shots[0] as Shot, 0) } } : work;
    case "drop grid":
      return step.at === "gridding" ? outlining(cards) : work;
    case "choose":
      return step.at === "outlining" ? outlining(cards, event.card) : work;
    case "move":
      if (step.at === "gridding") return { ...work, step: { ...step, grid: event.to } };
      return chosen === undefined ? work : outlining(cards.with(chosen, event.to), chosen);
    case "add card":
      return step.at === "outlining" ? outlining([...cards, newCard(shots, cards, size[1])], cards.length) : work;
    case "remove card":
      return chosen === undefined ? work : outlining(cards.toSpliced(chosen, 1));
  }
}

export const workFlow = (host: FamilyView) => new Flow(host, PHOTO_WORK, () => NO_WORK, next);

export const hasPhotoWork = (drafts: Drafts) => !!stateIn<Work>(drafts, PHOTO_WORK)?.shots.length;
