/** What a person has said of a photo's sides, as facts that the reader takes, and that outlast a change of outlines. */

import type { Answer, Question } from "#photo-engine";
import type { Card } from "../../../api/photo/types.ts";
import { apart, type Corner, middleOf } from "../draw/collage.ts";
import { mateOf } from "../model/symbols.ts";

/** An answer's first side is the one that was in doubt. */
export function answersTo({ side, relation, choices, takesMany }: Question, chosen: readonly number[]): Answer[] {
  if (takesMany) return choices.map((other) => ({ sides: [other, side], relation, holds: chosen.includes(other) }));
  const holds = chosen.length > 0;
  return (holds ? chosen : choices).map((other) => ({ sides: [side, other], relation, holds }));
}

/** A later word on a pair replaces an earlier one, and so does a later choice for a side. */
export function withAnswers(earlier: readonly Answer[], later: readonly Answer[]): Answer[] {
  const replaces = (late: Answer, early: Answer) =>
    late.relation === early.relation &&
    (late.sides.every((side) => early.sides.includes(side)) ||
      (late.holds && early.holds && late.sides[0] === early.sides[0]));
  return [...earlier.filter((early) => !later.some((late) => replaces(late, early))), ...later];
}

/**
 * The facts by which `labels`, which a person has edited, differ from those that were `read`. A fact does not say which of
 * its two sides is to move, so a side is held against the one that stands for its old group as well as its new one.
 */
export function correctionsOf(read: readonly string[], labels: readonly string[]): Answer[] {
  const sides = [...labels.keys()];
  const votes = (side: number) => sides.filter((it) => labels[it] === labels[side] && read[it] === read[side]).length;
  const samples = [...new Map(sides.toSorted((a, b) => votes(a) - votes(b)).map((it) => [labels[it], it])).values()];
  const isNew = (label = "") => !read.includes(label) && labels.indexOf(label) === labels.lastIndexOf(label);
  const fact = (a: number, b: number): Answer[] => {
    const [isSame, wasSame] = [labels, read].map((all) => all[a] === all[b]);
    const [joins, joined] = [labels, read].map((all) => all[a] === mateOf(all[b] ?? ""));
    if (isSame !== wasSame) return [{ sides: [a, b], relation: "same", holds: !!isSame }];
    return joins && !joined && samples.includes(a) ? [{ sides: [a, b], relation: "joins", holds: true }] : [];
  };
  return sides.flatMap((a) => {
    // One that is alone under a new picture was said to be like no other.
    if (isNew(labels[a]))
      return sides.filter((b) => b !== a).map((b): Answer => ({ sides: [a, b], relation: "same", holds: false }));
    return samples.filter((b) => !isNew(labels[b]) && (b < a || !samples.includes(a))).flatMap((b) => fact(a, b));
  });
}

/** Each side's place: a point inside its card, and the side's length. */
function placesOf(cards: readonly Card[]) {
  return cards.flatMap(({ image, corners }) =>
    corners.map((from, side) => {
      const to = corners[(side + 1) % corners.length] as Corner;
      return { image, point: middleOf([from, to, middleOf(corners)]), length: apart(from, to) };
    }),
  );
}

/** For each side of the old outlines, its number among the new ones, or −1. */
export function sidesMoved(before: readonly Card[], after: readonly Card[]): number[] {
  const places = placesOf(after);
  return placesOf(before).map(({ image, point, length }) => {
    const distances = places.map((it) => (it.image === image ? apart(it.point, point) : Infinity));
    const least = Math.min(...distances);
    return least < length / 4 ? distances.indexOf(least) : -1;
  });
}

export function answersMoved(answers: readonly Answer[], moved: readonly number[]): Answer[] {
  return answers
    .map(({ sides: [a, b], ...rest }): Answer => ({ sides: [moved[a] ?? -1, moved[b] ?? -1], ...rest }))
    .filter(({ sides }) => !sides.includes(-1));
}
