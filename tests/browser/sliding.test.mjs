import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../dist/index.js";
import { assertAccessible, CLIPBOARD, openPage, PAGE, PHONE } from "./browser.mjs";
import { chooseFromMenu, copied, press, puzzleOf, statusSays, titled } from "./page.mjs";

const open = (t, preset, options) => openPage(t, { url: `${PAGE}#preset=${preset}`, ...options });
const board = (page, name = "Tiles") => page.getByRole("group", { name, exact: true });
const tile = (page, number, name) => board(page, name).getByRole("button", { name: `Tile ${number},` });

/** Row by row, with 0 for the gap. */
async function readTiles(page) {
  const names = await board(page)
    .getByRole("button")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  const place = (name) =>
    name
      .match(/row (\d+), column (\d+)/)
      .slice(1)
      .reduce((row, col) => 100 * row + Number(col));
  return names.sort((a, b) => place(a) - place(b)).map((name) => Number(name.match(/^Tile (\d+)/)?.[1] ?? 0));
}

test("tiles slide by tap, swipe and key; the rest is solved from there, and played back to the goal", async (t) => {
  const page = await open(t, "8-puzzle", { ...PHONE, ...CLIPBOARD });
  await tile(page, 5).tap();
  await tile(page, 4).tap();
  await tile(page, 6).tap();
  assert.deepEqual(await readTiles(page), [7, 2, 4, 5, 6, 0, 8, 3, 1]);
  await statusSays(page, "3 moves made");
  await tile(page, 4).dragTo(tile(page, 1));
  await board(page).press("Shift+ArrowRight");
  await board(page).press("ArrowUp");
  await press(page, "Undo");
  const tiles = await readTiles(page);
  assert.deepEqual(tiles, [0, 7, 2, 5, 6, 4, 8, 3, 1]);

  await press(page, "Solve");
  await statusSays(page, "That is the shortest");
  await assertAccessible(page);
  const moves = await copied(page, "Copy as letters");
  assert.ok((await check({ kind: "sliding", rows: 3, cols: 3, tiles }, { moves, optimal: false, lowerBound: 0 })).ok);
  await press(page, "Step on");
  await page.getByText(`Move 1 of ${moves.length}`).waitFor();
  await page.getByRole("slider", { name: "Move" }).fill("0");
  assert.deepEqual(await readTiles(page), tiles);
  await page.getByLabel("Moves a second").selectOption("30");
  await press(page, "Play");
  await page.getByText(": the goal").waitFor();
  assert.deepEqual(await readTiles(page), [1, 2, 3, 4, 5, 6, 7, 8, 0]);
});

test("the 14-15 swap is impossible, and the swap that is offered mends it", async (t) => {
  const page = await open(t, "14-15-puzzle");
  await press(page, "Solve");
  await statusSays(page, "No solution");
  await press(page, "Swap 14 and 15");
  await press(page, "Solve");
  await statusSays(page, "Already solved");
});

test("Backslide lists its ten boards, and tells the pace that a quarter of an hour needs", async (t) => {
  const page = await open(t, "backslide");
  const riddle = page.getByRole("region", { name: "The riddle" });
  await riddle.waitFor();
  assert.equal(
    (await riddle.getByRole("button").allInnerTexts()).join(" "),
    "5×10 7×14 10×11 5×22 10×17 13×14 7×26 10×23 11×22 14×19",
  );
  await press(page, "7×14");
  await press(page, "Solve");
  await riddle.getByText(/in a quarter of an hour is \d\.\d moves a second/).waitFor();
  await page.getByRole("button", { name: "Look for a shorter one" }).click();
  await press(page, "Stop");
  await statusSays(page, "No solution has fewer than");
  await assertAccessible(page);
});

test("size, start and goal are set by buttons, by swapping and by typing", async (t) => {
  const page = await open(t, "8-puzzle", PHONE);
  await press(page, "Set up");
  await press(page, "Rows: less");
  await page.getByLabel("Or type the start").fill("1 2 3\n4 4 _");
  await page.getByRole("alert").getByText("tile 4 twice").waitFor();
  await page.getByLabel("Or type the start").fill("1 2 3\n4 _ 5");
  await press(page, "Goal");
  await press(page, "Reversed");
  await tile(page, 5, "Goal").tap();
  await tile(page, 1, "Goal").tap();
  await assertAccessible(page);
  assert.deepEqual(await puzzleOf(page), {
    kind: "sliding",
    rows: 2,
    cols: 3,
    tiles: [1, 2, 3, 4, 0, 5],
    goal: [1, 4, 3, 2, 5, 0],
  });
  await statusSays(page, "cannot be reached");
  await press(page, "Start");
  await press(page, "Scrambled");
  await statusSays(page, "Choose two tiles");
});

test("tiles are swapped by keyboard alone, and a change of size keeps a title of one's own", async (t) => {
  const page = await open(t, "8-puzzle");
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("Paste pieces").fill("title: From the attic\n1 2 3\n4 5 _");
  await page.getByText("2×3 sliding puzzle").waitFor();
  await press(page, "Open");
  await press(page, "Set up");
  for (const key of ["ArrowUp", "Enter", "ArrowRight", "ArrowDown", "Space"]) await board(page, "Start").press(key);
  assert.deepEqual((await puzzleOf(page)).tiles, [5, 2, 3, 4, 1, 0]);
  await board(page, "Start").getByText("Tile 1, row 2, column 2").waitFor({ state: "attached" });
  await press(page, "Rows: more");
  await tile(page, 8, "Start").waitFor();
  await press(page, "Done");
  await titled(page, "From the attic");
});

test("a board too large for elements is painted, and can still be slid", async (t) => {
  const page = await open(t, "8-puzzle");
  await press(page, "Set up");
  for (const name of ["Rows", "Columns"]) {
    await page.getByRole("spinbutton", { name }).fill("30");
    await page.keyboard.press("Tab");
  }
  await press(page, "Ordered");
  await press(page, "Done");
  await board(page).press("Shift+ArrowDown");
  await statusSays(page, "29 moves made");
  await press(page, "Solve");
  await statusSays(page, /29 moves\s+That is the shortest/);
});
