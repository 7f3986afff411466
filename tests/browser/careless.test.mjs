// Slips of the hand, and the keyboard after them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STUS_FRAME } from "../puzzles.mjs";
import { assertAccessible, openPage, PAGE, PHONE } from "./browser.mjs";
import { alertSays, chooseFromMenu, eventually, named, press, puzzleOf, statusSays } from "./page.mjs";

const SETTINGS = "Size, rules and symbols";
const numberBox = (page, name) => page.getByRole("spinbutton", { name });

async function beginEntry(page, names = "frog, bee") {
  await chooseFromMenu(page, "Solve my puzzle");
  await press(page, "Half pictures");
  await page.getByLabel("Name what they show").fill(names);
  await press(page, "Enter the pieces");
  await statusSays(page, "Piece 1, top");
}

test("Escape drops a typed size; the note of two shrinks outlives the dialog and a reload, and puts both back", async (t) => {
  const page = await openPage(t, PHONE);
  await chooseFromMenu(page, SETTINGS);
  const before = await puzzleOf(page);
  await numberBox(page, "Rows").fill("2");
  await page.keyboard.press("Escape");
  assert.deepEqual(await puzzleOf(page), before);
  for (const name of ["Rows", "Columns"]) {
    await chooseFromMenu(page, SETTINGS);
    await numberBox(page, name).fill("2");
    await press(page, "Done");
  }
  await page.reload();
  await alertSays(page, "5 pieces were removed");
  await assertAccessible(page);
  await press(page, "Put it back");
  assert.deepEqual(await puzzleOf(page), before);
});

test("the squares come back after triangles, hexagons and a rule", async (t) => {
  const page = await openPage(t);
  await chooseFromMenu(page, SETTINGS);
  const { pieces } = await puzzleOf(page);
  for (const shape of ["Triangles", "Hexagons"]) await press(page, shape);
  await page.getByLabel("Pieces may be flipped").check();
  await press(page, "Squares");
  const after = await puzzleOf(page);
  assert.deepEqual([after.pieces, after.flip], [pieces, true]);
});

test("a double click removes one symbol, and Put it back leaves the keyboard in the dialog", async (t) => {
  const page = await openPage(t);
  await chooseFromMenu(page, SETTINGS);
  const removers = page.getByRole("button", { name: /^Remove / });
  await removers.first().dblclick({ delay: 60 });
  assert.equal(await removers.count(), 3);
  await named(page, "Put it back").press("Enter");
  await page.locator("dialog:focus").waitFor();
  assert.equal(await removers.count(), 4);
});

test("a double click removes one domino, and rules that are typed with them count", async (t) => {
  const page = await openPage(t, { url: `${PAGE}#preset=domino-frame` });
  await press(page, "Set up");
  await page
    .getByRole("button", { name: /^Remove \d/ })
    .first()
    .dblclick({ delay: 60 });
  await statusSays(page, "7 dominoes");
  const typed = STUS_FRAME.dominoes.map((ends) => ends.join("-")).join(" ");
  await page.getByLabel("Or type them").fill(`size: 4\n${typed}`);
  await statusSays(page, "the frame takes 6");
  await page.getByLabel("Or type them").fill(`size: 5\nsum: 21\n${typed}`);
  await statusSays(page, "the frame takes 8");
  await press(page, "Done");
  await press(page, "Solve");
  await statusSays(page, /\b55 solutions/);
});

test("a reload keeps a sliding solution and the place in it", async (t) => {
  const page = await openPage(t, { url: `${PAGE}#preset=8-puzzle` });
  await press(page, "Solve");
  await statusSays(page, "That is the shortest");
  await page.getByRole("slider", { name: "Move" }).fill("7");
  await page.reload();
  await page.getByText("Move 7 of 20").waitFor();
  const [, tile] = (await page.getByText(/Slide \d+ \w+\./).innerText()).match(/Slide (\d+)/);
  await page.getByRole("button", { name: `Tile ${tile},` }).click();
  await page.reload();
  await page.getByText("Move 8 of 20").waitFor();
});

test("typed keys go on after a click on Undo, and a blank side is named to a person as a person would", async (t) => {
  const page = await openPage(t);
  await beginEntry(page);
  await page.keyboard.type("12");
  await press(page, "Undo");
  await page.keyboard.type("q");
  assert.deepEqual((await puzzleOf(page)).pieces[0], ["+1", "-1", "", ""]);
  await chooseFromMenu(page, "Open text or a file");
  await press(page, "Edit the open puzzle");
  await alertSays(page, /piece 1 [^[]*$/);
});

test("a fish is cut into head and tail, and a frog stays upright", async (t) => {
  const page = await openPage(t);
  await beginEntry(page, "fish, frog");
  const turned = page.getByRole("group", { name: "Keys" }).locator('g[transform="rotate(90)"] > text');
  assert.deepEqual(await turned.allTextContents(), ["🐟", "🐟"]);
});

test("Step by step opens with the keyboard on Next step", async (t) => {
  const page = await openPage(t);
  await press(page, "Solve");
  await press(page, "Step by step");
  await eventually(page, async () =>
    assert.equal(await named(page, "Next step").and(page.locator(":focus")).count(), 1),
  );
  await page.keyboard.press("Enter");
  await statusSays(page, "Step 2 of 9");
});

test("a hint follows the language, and one that changes nothing is not counted", async (t) => {
  const page = await openPage(t, { url: `${PAGE}#preset=crazy-arrows&mode=play` });
  const ask = async (hint, answer) => {
    await press(page, "Hint");
    await page.getByRole("button", { name: hint }).click();
    await statusSays(page, answer);
  };
  const speak = (lang) => page.locator("interlock-puzzle").evaluate((element, lang) => (element.lang = lang), lang);
  await ask("Place the centre piece", "This one goes in the middle");
  await ask("Place the centre piece", "in place already");
  await speak("de");
  await statusSays(page, "Das liegt schon richtig");
  await speak("en");
  await ask("Solve the rest", "the rest were filled in");
  await page.reload();
  await statusSays(page, "with 2 hints");
});
