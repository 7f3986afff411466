import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.mjs";

const { answersMoved, answersTo, block, correctionsOf, outerCorners, sidesMoved, withAnswers } = source;
const said = (relation, a, b, holds = true) => ({ sides: [a, b], relation, holds });
const READ = "+1 +1 +1 -1 +2 +2 -2 -1".split(" ");

test("a side that was moved, a new picture and another pairing each become a fact", () => {
  assert.deepEqual(correctionsOf(READ, READ), []);
  assert.deepEqual(correctionsOf(READ, READ.with(0, "+2")), [said("same", 0, 5), said("same", 0, 2, false)]);
  assert.deepEqual(
    correctionsOf(READ, READ.with(0, "+3")),
    [1, 2, 3, 4, 5, 6, 7].map((other) => said("same", 0, other, false)),
  );
  const swapped = READ.map((label) => ({ "-1": "-2", "-2": "-1" })[label] ?? label);
  const joined = correctionsOf(READ, swapped).map(({ sides, relation }) => [
    relation,
    ...sides.map((it) => READ[it]).sort(),
  ]);
  assert.deepEqual(joined.map(String).sort(), ["joins,+1,-2", "joins,+2,-1"]);
});

test("one choice says nothing of the others, and a roll call speaks of each", () => {
  const question = { side: 0, relation: "same", choices: [4, 5], takesMany: false };
  assert.deepEqual(answersTo(question, [5]), [said("same", 0, 5)]);
  assert.deepEqual(answersTo(question, []), [said("same", 0, 4, false), said("same", 0, 5, false)]);
  assert.deepEqual(answersTo({ ...question, takesMany: true }, [5]), [said("same", 4, 0, false), said("same", 5, 0)]);
});

test("a person may change their mind", () => {
  const earlier = [said("same", 0, 1), said("same", 2, 0), said("joins", 3, 4)];
  const later = [said("same", 0, 5), said("joins", 4, 3, false)];
  assert.deepEqual(withAnswers(earlier, later), [said("same", 2, 0), ...later]);
});

test("answers follow their sides when cards are moved, turned, reordered or removed", () => {
  const square = (x) => [
    [x, 0],
    [x + 100, 0],
    [x + 100, 100],
    [x, 100],
  ];
  const card = (x, first = 0) => ({ image: 0, corners: [0, 1, 2, 3].map((at) => square(x)[(at + first) % 4]) });
  const moved = sidesMoved([card(0), card(100), card(300)], [card(108, 1), card(-5)]);
  assert.deepEqual(answersMoved([said("same", 1, 7), said("same", 0, 8)], moved), [said("same", 5, 2)]);
});

test("a board has as many outer corners as a person sees", () => {
  const boards = [
    block(2, 3),
    { shape: "triangle", board: ["..^..", ".^v^.", "^v^v^"] },
    { shape: "triangle", board: ["^v^", "v^v"] },
    { shape: "hexagon", board: [".#.#.", "#.#.#", ".#.#."] },
  ];
  assert.deepEqual(
    boards.map((board) => outerCorners(board).length),
    [4, 3, 6, 6],
  );
});
