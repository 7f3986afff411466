// The maths on a classroom puzzle: what is drawn, what is refused, and what counts as equal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/index.js";
import { assertAccessible, openPage } from "./browser.mjs";
import { cell, columns, enterList, openMaker } from "./classroom-page.mjs";
import { press, puzzleOf, statusSays } from "./page.mjs";

async function previewOf(page, typed) {
  await cell(page, "Question 1").fill(typed);
  await cell(page, "Answer 1").fill("this");
  const preview = page.locator(".preview").first();
  await preview.locator("math").waitFor({ state: "attached" });
  return preview;
}

/** Each sign that is drawn, with the middle of its baseline. */
const signsIn = (preview) =>
  preview
    .locator("svg text")
    .evaluateAll((texts) =>
      texts.map((text) => ({ text: text.textContent, x: text.getScreenCTM().e, y: text.getScreenCTM().f })),
    );

test("a formula is drawn as it was meant, with nothing left out", async (t) => {
  const page = await openPage(t);
  await openMaker(page);

  const preview = await previewOf(page, "6a^2b/2");
  const [six, a, two, b, below] = await signsIn(preview);
  assert.ok(two.y < a.y && b.y === a.y && b.y === six.y && below.y > b.y);
  assert.deepEqual(await preview.locator("mfrac > *").allTextContents(), ["6a2b", "2"]);

  const percent = await signsIn(await previewOf(page, "\\boxed{50%} \\times 80"));
  assert.equal(percent.map(({ text }) => text).join(""), "50%×80");

  const signs = await signsIn(await previewOf(page, "a^3 * a^4 >= ±2 ÷ x"));
  assert.equal(signs.map(({ text }) => text).join(""), "a3×a4≥±2÷x");

  for (const blank of ["\\boxed{\\phantom{0}}", "\\underline{\\quad}", "\\rule{1cm}{0.4pt}", "\\longdiv{\\quad}"]) {
    const { width } = await (await previewOf(page, `3 + ${blank} = 7`)).locator("path").boundingBox();
    assert.ok(width > 12, `${blank}: ${width}`);
  }

  const root = await previewOf(page, "root(3)(27)");
  const [[degree], sign] = [await signsIn(root), await root.locator("path").boundingBox()];
  assert.ok(Math.abs(degree.x - sign.x) < 4 && degree.y < sign.y + 0.6 * sign.height);
});

test("a row says what cannot be drawn, what is past a limit, and what is no formula", async (t) => {
  const page = await openPage(t);
  await openMaker(page);
  await cell(page, "Answer 1").fill("this");
  for (const [typed, said] of [
    ["\\color{red} x", "cannot be drawn"],
    ["\\begin{alignedat}{99999999}a\\end{alignedat}", "more than 9 columns"],
    ["x^2 + 3^", "could not be read as maths"],
    [`${"(".repeat(20)}x${")".repeat(20)}`, "nested more than 8 deep"],
    ["2".repeat(12).split("").join("^"), "nested more than 8 deep"],
  ]) {
    await cell(page, "Question 1").fill(typed);
    await page.locator("#finding-0").filter({ hasText: said }).waitFor();
  }
});

test("a formula with two likely readings offers both", async (t) => {
  const page = await openPage(t);
  await enterList(page, "27^1/3\t3\n2^3\t8", "See the note on row 1");
  await assertAccessible(page);
  const offers = page.getByRole("group", { name: "can be read in two ways" });
  await offers.getByRole("button").last().click();
  assert.equal(await cell(page, "Question 1").inputValue(), "27^(1/3)");
  await offers.waitFor({ state: "detached" });
});

test("a long formula breaks after a sign", async (t) => {
  const page = await openPage(t);
  await enterList(page, "5x^3 + 12x^2 - 7x + 15 = 2x^3 + 9x^2 + 4x - 100\tcubic\nb\tB\nc\tC\nd\tD", /solution/);
  await press(page, "Make it and play");
  const piece = page.getByRole("group", { name: "Tray" }).getByRole("button", { name: /5x\^3/ });
  await piece.waitFor();
  const lines = await piece
    .locator("[direction] > text")
    .evaluateAll((signs) =>
      [...new Set(signs.map((sign) => sign.parentNode.parentNode))].map((line) => line.textContent.trim()),
    );
  assert.ok(lines.length > 1);
  for (const line of lines) assert.match(line, /([−+=]|100)$/);
});

test("answers of equal value are interchangeable, and texts that only look near are not", async (t) => {
  const page = await openPage(t);
  const pairs = (...answers) => columns(answers.map((answer, at) => [`question ${at + 1}`, answer]));
  await enterList(page, pairs("1/2", "0.5", "50%", "\\frac{2}{4}"), /solution/);
  await press(page, /Follow-me strip/);
  await statusSays(page, "Rows 1 to 4 have the value of “1/2”");
  for (const [at, answer] of ["1 1/2", "11/2", "2x+2", "2(x+1)"].entries())
    await cell(page, `Answer ${at + 1}`).fill(answer);
  await statusSays(page, "One solution, proved");
  await press(page, "Make it and play");
  const puzzle = await puzzleOf(page);
  assert.equal(new Set(puzzle.pieces.flat().flatMap((label) => label.match(/^[-+]([1-9])/)?.[1] ?? [])).size, 3);
  assert.equal((await solve(puzzle, { count: true })).count, 1);
});

test("many equal answers do not block the maker", async (t) => {
  const page = await openPage(t);
  const pairs = Array.from({ length: 30 }, (_, at) => [`${at + 1}/${2 * at + 2}`, at % 2 ? "0.5" : "50%"]);
  await enterList(page, columns(pairs), /more than one solution/i);
  await press(page, "Make it and play");
  await page.getByRole("group", { name: "Tray" }).waitFor();
});
