// A puzzle from the box, entered in a person's own words, with slips, and nothing lost on the way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/index.js";
import { MILITARY_EMBLEMS } from "../puzzles.mjs";
import { assertAccessible, openPage, PAGE, PHONE } from "./browser.mjs";
import { namesIn, readPieces, readSolution, side } from "./edges-page.mjs";
import { alertSays, chooseFromMenu, named, press, puzzleOf, setPuzzle, statusSays, titled } from "./page.mjs";

const ANIMALS = ["frog", "bee", "owl", "turtle"];
const keyOf = (label) => `${ANIMALS[label[1] - 1]} ${label[0] === "+" ? "head" : "tail"}`;
const dialogOf = (page) => page.locator("interlock-dialog");
const REAL = MILITARY_EMBLEMS.pieces;
const FLIPPED = "Find solutions with flipped pieces";

async function beginEntry(page, names = ANIMALS.join(", ")) {
  await press(page, "Solve my puzzle");
  await press(page, "Half pictures");
  await page.getByLabel("Name what they show").fill(names);
  await press(page, "Enter the pieces");
}

async function enter(page, labels) {
  for (const label of labels) await press(page, keyOf(label));
}

/** The first seam at which the real pieces do not fit when they are laid so, as the two pieces there. */
function misfitOf(cells) {
  const shows = (cell, side) => REAL[cells[cell].piece][(side - cells[cell].turns + 4) % 4];
  const fit = (a, b) => a[1] === b[1] && a[0] !== b[0];
  const seams = [...cells.keys()].flatMap((cell) => [
    ...(cell % 3 > 0 ? [[cell - 1, 1, cell, 3]] : []),
    ...(cell > 2 ? [[cell - 3, 2, cell, 0]] : []),
  ]);
  const [a, , b] = seams.find(([a, from, b, to]) => !fit(shows(a, from), shows(b, to))) ?? [];
  return a === undefined ? undefined : { cell: b, pieces: [cells[a].piece + 1, cells[b].piece + 1] };
}

/** One wrong side, after which every solution fails on the real pieces. */
async function misleadingSlip() {
  for (const [at, right] of [...REAL.flat().entries()]) {
    for (const wrong of new Set(REAL.flat())) {
      const labels = REAL.flat().with(at, wrong);
      const pieces = REAL.map((_, piece) => labels.slice(4 * piece, 4 * piece + 4));
      const { solutions } = await solve({ ...MILITARY_EMBLEMS, pieces }, { limit: 99 });
      const misleads = solutions.length > 0 && solutions.every(({ cells }) => misfitOf(cells));
      if (misleads) return { labels, piece: Math.floor(at / 4) + 1, right, wrong };
    }
  }
}

const laidOn = async (page) => (await readSolution(page)).map(({ piece, turns }) => ({ piece: piece - 1, turns }));

test("nine animal cards with one slip get a false answer, and This doesn't fit leads from a step to the true one", async (t) => {
  const page = await openPage(t, PHONE);
  const { y, height } = await named(page, "Solve my puzzle").boundingBox();
  assert.ok(y + height < PHONE.viewport.height);
  const slip = await misleadingSlip();
  await beginEntry(page);
  await enter(page, slip.labels);
  await press(page, "Solve");
  const misfit = misfitOf(await laidOn(page));
  assert.match(await page.getByRole("list", { name: "Legend" }).innerText(), /frog.*bee.*owl.*turtle/s);
  assert.equal(await named(page, FLIPPED).count(), 0);
  assert.deepEqual(await page.locator("button.primary").allInnerTexts(), ["Step by step"]);
  await assertAccessible(page);

  await press(page, "Step by step");
  for (let step = 0; step < misfit.cell; step++) await press(page, "Next step");
  await press(dialogOf(page), "This doesn’t fit");
  await statusSays(page, /Where\?|Look again/);
  await assertAccessible(page);
  const seam = page.getByRole("button", { name: new RegExp(`^Piece ${misfit.pieces.join(",.*against piece ")},`) });
  if (misfit.cell > 1) await seam.tap();
  await page.getByRole("button", { name: new RegExp(`^Piece ${slip.piece}, \\w+ ${keyOf(slip.wrong)}$`) }).tap();
  await assertAccessible(page);
  await press(dialogOf(page), keyOf(slip.right));
  await press(page, "Get a new answer");
  await statusSays(page, /^\s*1 solution/);
  assert.equal(misfitOf(await laidOn(page)), undefined);
  assert.deepEqual((await puzzleOf(page)).pieces, REAL);
});

test("arrow keys reach every seam of a framed triangle, and the frame's side of one is corrected", async (t) => {
  const page = await openPage(t, { url: `${PAGE}#preset=garden-pond` });
  // A preset's pieces are in no doubt until it is someone's own.
  await chooseFromMenu(page, "Size, rules and symbols");
  await page.getByLabel("Title").fill("My pond");
  await press(page, "Done");
  await press(page, "Solve");
  const before = await puzzleOf(page);
  await press(page, "This doesn’t fit");
  const seams = await namesIn(page, "Seams");
  assert.equal(seams.length, 9 + 9);
  await named(page, seams[0]).focus();
  for (const _ of seams.slice(1)) await page.keyboard.press("ArrowRight");
  await named(page, seams.at(-1)).and(page.locator(":focus")).press("Enter");
  await page.locator("button.shown", { hasText: "Frame" }).click();
  await page.getByRole("group", { name: "Keys" }).getByRole("button", { pressed: false }).first().click();
  const after = await puzzleOf(page);
  assert.deepEqual(after.pieces, before.pieces);
  const changed = before.frame.filter(({ cell, side, label }) =>
    after.frame.some((it) => it.cell === cell && it.side === side && it.label !== label),
  );
  assert.deepEqual(
    changed.map(({ cell }) => cell),
    [8],
  );
  await press(page, "Get a new answer");
  await statusSays(page, "No solution");
});

test("keys show the whole of long names, and take their colours from them", async (t) => {
  const page = await openPage(t, PHONE);
  await beginEntry(page, "Labrador gelb, Labrador schwarz, Labrador braun");
  const keys = page.getByRole("group", { name: "Keys" });
  await keys.waitFor();
  const names = await keys
    .locator("b")
    .evaluateAll((all) => all.map((it) => it.scrollWidth <= it.clientWidth && it.textContent));
  assert.deepEqual(names, ["Labrador gelb", "Labrador schwarz", "Labrador braun"]);
  assert.equal(await named(page, "Labrador gelb head").locator('[fill="#f5c53a"]').count(), 1);
});

test("typed names outlast Escape and a reload, and none can be used twice", async (t) => {
  const page = await openPage(t, PHONE);
  await press(page, "Solve my puzzle");
  await assertAccessible(page);
  await press(page, "Half pictures");
  await page.getByLabel("Name what they show").fill("frog bee Frog");
  await page.keyboard.press("Escape");
  await page.reload();
  await press(page, "Solve my puzzle");
  assert.equal(await page.getByLabel("Name what they show").inputValue(), "frog bee Frog");
  await alertSays(page, "“Frog” is used twice");
  await assertAccessible(page);
  await press(page, "Close");

  await chooseFromMenu(page, "Size, rules and symbols");
  await page.getByLabel("Name of symbol 2").fill("heart");
  await alertSays(page, "“heart” is used twice");
  await press(page, "Done");
  assert.ok((await readPieces(page)).flat().includes("heart (2) tab"));
});

test("Back takes back the last key, even one out of turn, and a piece is entered again to its end", async (t) => {
  const page = await openPage(t, PHONE);
  await beginEntry(page);
  await enter(page, REAL.flat().slice(0, 7));
  const entered = (await puzzleOf(page)).pieces;
  await page.getByRole("button", { name: "Piece 2, top:" }).tap();
  await enter(page, ["+1"]);
  await statusSays(page, "Piece 2, left");
  await press(page, "Back");
  await statusSays(page, "Piece 2, top");
  assert.deepEqual((await puzzleOf(page)).pieces, entered);

  await page.getByRole("button", { name: "Piece 1 (" }).tap();
  await enter(page, REAL[8]);
  await statusSays(page, "Piece 2, left");
  assert.deepEqual((await puzzleOf(page)).pieces, entered.with(0, REAL[8]));
});

test("the flipped search opens on a flipped solution, whose steps say how to turn a piece over and keep their place", async (t) => {
  const page = await openPage(t, PHONE);
  await press(page, FLIPPED);
  const cell = (await readSolution(page)).findLastIndex(({ flipped }) => flipped);
  assert.ok(cell > 0);
  await press(page, "Step by step");
  for (let step = 0; step < cell; step++) await press(page, "Next step");
  await page.keyboard.press("Escape");
  await page.reload();
  await press(page, FLIPPED);
  await press(page, "Step by step");
  await statusSays(page, new RegExp(`Step ${cell + 1} of 9.*face down from left to right`, "s"));
});

test("a fixed piece or a border that allows no solution is named, and lifted in one tap", async (t) => {
  const page = await openPage(t);
  await side(page, 2, "top").click();
  await press(page, "Fix");
  await press(page, "Solve");
  await page.getByText("Piece 2 is fixed. Set free, it allows a solution.").waitFor();
  await press(page, "Free piece 2");
  await statusSays(page, /^\s*1 solution/);
  await alertSays(page, "Piece 2 is no longer fixed.");

  await setPuzzle(page, { ...MILITARY_EMBLEMS, border: "+1" });
  await page.getByRole("button", { name: "Piece 1, top: 2" }).waitFor();
  await press(page, "Solve");
  await press(page, "Lift the border");
  await statusSays(page, /^\s*1 solution/);
  assert.equal((await puzzleOf(page)).border, null);
});

test("removing a symbol or a row says what went, and it can be had back", async (t) => {
  const page = await openPage(t, PHONE);
  await chooseFromMenu(page, "Size, rules and symbols");
  await page.getByLabel("Outer edges show").selectOption("heart tab");
  const before = await puzzleOf(page);
  await press(page, "Remove heart");
  await alertSays(page, "“heart” was removed. 10 sides are now blank. The outer edges may now show anything.");
  await press(page, "Put it back");
  assert.deepEqual(await puzzleOf(page), before);

  await press(page, "Rows: less");
  await alertSays(page, "3 pieces were removed.");
  await press(page, "Done");
  await page.reload();
  await chooseFromMenu(page, "Size, rules and symbols");
  await press(page, "Rows: more");
  assert.deepEqual((await puzzleOf(page)).pieces, before.pieces);
  await titled(page, "One Tough Puzzle (edited)");
});

test("a pasted game of turtles is drawn as cards, with a legend", async (t) => {
  const page = await openPage(t);
  await chooseFromMenu(page, "Open text or a file");
  const colours = ["green", "yellow", "blue", "brown"];
  const word = (label) => `${label[0]}${colours[label[1] - 1]}_turtle`;
  await page.getByLabel("Paste pieces").fill(REAL.map((piece) => piece.map(word).join(" ")).join("\n"));
  await press(page, "Open");
  await page.getByRole("button", { name: "Piece 1, top: yellow_turtle top" }).waitFor();
  await press(page, "Solve");
  const yellow = page.getByRole("listitem").filter({ hasText: "yellow_turtle" });
  await yellow.locator('[fill="#f5c53a"]').first().waitFor({ state: "attached" });

  await chooseFromMenu(page, "Open text or a file");
  const letters = (label) => `${"GYBW"[label[1] - 1]}${label[0] === "+" ? "H" : "T"}`;
  await page.getByLabel("Paste pieces").fill(REAL.map((piece) => piece.map(letters).join(" ")).join("\n"));
  await press(page, "Open");
  await page.getByRole("button", { name: "Piece 1, top: Y head" }).waitFor();
});

test("Ctrl+Z still works after the pressed button goes: Make it unique, and Stop", async (t) => {
  const page = await openPage(t, { url: `${PAGE}#preset=macmahon-squares` });
  await chooseFromMenu(page, "Size, rules and symbols");
  await page.getByLabel("Outer edges show").selectOption("anything");
  await press(page, "Done");
  await press(page, "Solve");
  await press(page, "Go on counting");
  await named(page, "Stop").press("Enter");
  await named(page, "Go on counting").waitFor();
  await page.keyboard.press("Control+z");
  await titled(page, "MacMahon’s squares");

  const other = await openPage(t);
  await side(other, 6, "top").click();
  await press(other, "club socket");
  const edited = await puzzleOf(other);
  await named(other, "Make it unique").press("Enter");
  await other.getByText(/^1 solution, after changing/).waitFor();
  await other.keyboard.press("Control+z");
  assert.deepEqual(await puzzleOf(other), edited);
});
