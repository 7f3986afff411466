import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../dist/index.js";
import { assertAccessible, CLIPBOARD, openPage, PAGE, PHONE } from "./browser.mjs";
import { alertSays, chooseFromMenu, copied, press, puzzleOf, setPuzzle, statusSays, titled } from "./page.mjs";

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

test("Backslide asks its riddle first, answers it beside the result, and lists its ten boards", async (t) => {
  const page = await open(t, "backslide", PHONE);
  const riddle = await page.getByRole("region", { name: "The riddle", exact: true }).boundingBox();
  assert.ok(riddle.y < (await board(page).boundingBox()).y);
  assert.equal(await page.getByText("49 tiles").count(), 0);
  assert.equal(
    (await board(page, "Boards").getByRole("button").allInnerTexts()).join(" "),
    "5×10 7×14 10×11 5×22 10×17 13×14 7×26 10×23 11×22 14×19",
  );
  await press(page, "7×14");
  await press(page, "Solve");
  await titled(page, "The answer: 49 tiles");
  await page.getByText(/add up to 1,225.*For 97 tiles.* is \d\.\d moves a second/s).waitFor();
  await page.getByRole("button", { name: "Look for a shorter one" }).click();
  await press(page, "Stop");
  await statusSays(page, "No solution has fewer than");
  await assertAccessible(page);
});

test("size, start and goal are set by buttons, by swapping and by typing", async (t) => {
  const page = await open(t, "8-puzzle", PHONE);
  await press(page, "Set up");
  await press(page, "Rows: less");
  await page.getByLabel("Type the start").fill("1 2 3\n4 4 _");
  await page.getByRole("alert").getByText("tile 4 twice").waitFor();
  await page.getByLabel("Type the start").fill("1 2 3\n4 _ 5");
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

test("another start says that it took back the moves, and they can be put back", async (t) => {
  const page = await open(t, "8-puzzle");
  await board(page).press("ArrowUp");
  await statusSays(page, "1 move made");
  const tiles = await readTiles(page);
  await press(page, "Set up");
  await press(page, "Reversed");
  await alertSays(page, "Took back 1 move.");
  await press(page, "Put it back");
  await press(page, "Done");
  assert.deepEqual(await readTiles(page), tiles);
});

const isOnScreen = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= PHONE.viewport.height;
};

test("on a phone, a typed start and its fault are in sight, and outlast the dialog", async (t) => {
  const page = await open(t, "15-puzzle", PHONE);
  await press(page, "Set up");
  await page.getByLabel("Type the start").fill("1 2 3\n4 4 _");
  await alertSays(page, "tile 4 twice");
  assert.ok(await isOnScreen(page.getByRole("alert")));
  assert.equal(await page.getByRole("button", { name: "Done" }).count(), 0);
  await page.reload();
  await press(page, "Set up");
  assert.equal(await page.getByLabel("Type the start").inputValue(), "1 2 3\n4 4 _");
  await page.getByLabel("Type the start").fill("1  2 3\n4 _ 5");
  await page.getByRole("button", { name: "Done" }).waitFor();
  assert.equal(await page.getByLabel("Type the start").inputValue(), "1  2 3\n4 _ 5");
  await press(page, "Done");
  assert.deepEqual(await readTiles(page), [1, 2, 3, 4, 0, 5]);
});

async function slideAsTold(page) {
  const [, number] = (await page.getByText(/Slide \d+ (up|down|left|right)\./).innerText()).match(/Slide (\d+)/);
  await tile(page, number).tap();
}

test("a step names its tile and its way, in reach on a phone, and making it by hand keeps the solution", async (t) => {
  const page = await open(t, "8-puzzle", PHONE);
  await press(page, "Solve");
  await statusSays(page, /20 moves\s+That is the shortest/);
  assert.ok(await isOnScreen(page.getByRole("button", { name: "Step on" })));
  for (let move = 1; move <= 3; move++) {
    await slideAsTold(page);
    await page.getByText(`Move ${move} of 20`).waitFor();
  }
  await press(page, "Undo");
  await page.getByText("Move 2 of 20").waitFor();
  await press(page, "Start again");
  await alertSays(page, "Took back 2 moves");
  await press(page, "Put it back");
  await page.reload();
  await page.getByText("Move 2 of 20").waitFor();
});

test("in play, hints lead to the goal, and a clock runs from the first move to the last", async (t) => {
  const page = await open(t, "8-puzzle&mode=play", { ...PHONE, before: (page) => page.clock.install() });
  const clock = page.getByRole("timer");
  await clock.waitFor();
  await page.clock.runFor(5000);
  assert.equal(await clock.innerText(), "0:00");
  for (let move = 0; move < 20; move++) {
    await press(page, "Hint");
    await slideAsTold(page);
    if (move === 0) await page.clock.runFor(120_000);
  }
  await statusSays(page, /Solved!\s+20 moves made/);
  const time = await clock.innerText();
  assert.match(time, /^2:\d\d$/);
  await page.clock.runFor(5000);
  assert.equal(await clock.innerText(), time);
});

test("pasted moves are replayed, be they tiles, the tiles' ways or the gap's", async (t) => {
  const page = await open(t, "8-puzzle");
  await setPuzzle(page, { kind: "sliding", rows: 2, cols: 3, tiles: [0, 1, 2, 4, 5, 3] });
  await titled(page, "Untitled puzzle");
  await press(page, "Replay moves");
  const field = page.getByLabel("Moves from where");
  for (const [text, words] of [
    ["LLL", "Move 3, L, would go off the board"],
    ["1 4", "Move 2: tile 4 is not in line with the gap"],
    ["LX", "“X” is no move"],
    ["L", "They do not reach the goal"],
    ["l2 u", "the way that a tile goes"],
    ["R, R, D", "the way that the gap goes"],
    ["1 2 3", "They reach the goal"],
  ]) {
    await field.fill(text);
    await page.getByText(words).waitFor();
  }
  await press(page, "Replay");
  await page.getByRole("slider", { name: "Move" }).fill("3");
  assert.deepEqual(await readTiles(page), [1, 2, 3, 4, 5, 0]);
});
