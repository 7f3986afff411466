// Whatever a person made, typed or removed can be had again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, openPage, PHONE } from "./browser.mjs";
import { readPieces, side } from "./edges-page.mjs";
import { chooseFromMenu, choosePreset, download, named, press, statusSays, titled } from "./page.mjs";
import { startSite } from "./site.mjs";

const url = `${(await startSite()).origin}/index.html`;
const ATTIC = "title: From the attic\n1 2 3\n4 _ 5";

const listed = (page, list) => page.getByRole("list", { name: list });
const openEnabled = (page) => page.getByRole("button", { name: "Open", exact: true, disabled: false }).click();

async function paste(page, text) {
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("Paste pieces").fill(text);
  await openEnabled(page);
}

async function keepAs(page, name) {
  await page.getByLabel("Name of the open puzzle").fill(name);
  await page.keyboard.press("Enter");
  await statusSays(page, `“${name}” is kept`);
}

test("a pasted or generated puzzle is saved before its first edit", async (t) => {
  const page = await openPage(t, { url });
  await paste(page, ATTIC);
  await chooseFromMenu(page, "Make a puzzle");
  await press(page, "Make it and play");
  await titled(page, "New puzzle");
  await choosePreset(page, "8-puzzle");
  await chooseFromMenu(page, "My puzzles");
  const names = await listed(page, "Recent work")
    .getByRole("button", { name: "Delete" })
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.deepEqual(names, ["Delete New puzzle", "Delete From the attic"]);
});

test("the latest work is still there after a kept puzzle or a play link was opened", async (t) => {
  const page = await openPage(t, { url });
  await chooseFromMenu(page, "My puzzles");
  await keepAs(page, "Kept one");
  await press(page, "Close");
  await paste(page, ATTIC);
  await chooseFromMenu(page, "My puzzles");
  await listed(page, "Kept")
    .getByRole("button", { name: /^Kept one/ })
    .click();
  await page.goto(`${url}#preset=crazy-arrows&mode=play`);
  await named(page, "Hint").waitFor();
  await page.goto(url);
  await titled(page, "From the attic");
});

test("a saved file opens in the mode that it was saved in", async (t) => {
  const page = await openPage(t, { url: `${url}#preset=crazy-arrows&mode=play` });
  await chooseFromMenu(page, "My puzzles");
  await press(page, "Keep");
  const { name, bytes } = await download(page, "Save Crazy arrows as a file");
  const other = await openPage(t, { url });
  await chooseFromMenu(other, "Open text or a file");
  await other.getByLabel("File", { exact: true }).setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await openEnabled(other);
  await named(other, "Hint").waitFor();
});

test("a puzzle that is edited as text keeps its names and its look", async (t) => {
  const page = await openPage(t, { url: `${url}#preset=military-emblems` });
  const pieces = await readPieces(page);
  await chooseFromMenu(page, "Open text or a file");
  await press(page, "Edit the open puzzle");
  await openEnabled(page);
  assert.deepEqual(await readPieces(page), pieces);
  await chooseFromMenu(page, "Size, rules and symbols");
  assert.equal(await page.getByLabel("Look").inputValue(), "Half pictures");
});

/** The last released sample that has wordings, which are a classroom puzzle's. */
const LESSON = JSON.parse(readFileSync(new URL("../data/released.json", import.meta.url))).findLast(
  ({ document }) => document.wordings && document.hints !== false,
);

test("a classroom puzzle that is edited as text keeps its wordings and its pictures", async (t) => {
  const page = await openPage(t, { url: `${url}#${LESSON.link}` });
  await chooseFromMenu(page, "Open text or a file");
  await press(page, "Edit the open puzzle");
  await openEnabled(page);
  const { document } = await page.evaluate(() => JSON.parse(localStorage[localStorage["interlock/latest"]]));
  for (const key of ["wordings", "pictures", "instructions"]) assert.deepEqual(document[key], LESSON.document[key]);
});

test("a pupil is not offered the puzzle as text, which would open with Solve", async (t) => {
  const page = await openPage(t, { url });
  await chooseFromMenu(page, "Share or embed");
  await page.getByLabel("It opens").selectOption("for play, with no spoilers");
  await page.getByLabel("With hints off, for pupils").check();
  const pupil = await openPage(t, { url: await page.getByRole("textbox", { name: "Link" }).inputValue() });
  await chooseFromMenu(pupil, "Open text or a file");
  await named(pupil, "Choose a file").waitFor();
  assert.equal(await named(pupil, "Edit the open puzzle").count(), 0);
});

test("a double tap opens a dialog and does nothing in it, and its tabs keep their place", async (t) => {
  const page = await openPage(t, { url, ...PHONE });
  await named(page, "Menu").dblclick({ delay: 60 });
  await named(page, "Browse puzzles").dblclick({ delay: 150 });
  const place = await named(page, "My puzzles").boundingBox();
  await press(page, "My puzzles");
  await named(page, "Keep").waitFor();
  assert.deepEqual(await named(page, "My puzzles").boundingBox(), place);
  assert.equal(await page.title(), "One Tough Puzzle · Interlock");
});

test("pasted text outlasts a tap outside, Escape, Back and a reload, and goes once it is opened", async (t) => {
  const page = await openPage(t, { url });
  await choosePreset(page, "8-puzzle");
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("Paste pieces").fill(ATTIC);
  for (const leave of [
    () => page.mouse.click(5, 5),
    () => page.keyboard.press("Escape"),
    () => page.goBack(),
    () => page.reload(),
  ]) {
    await leave();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await chooseFromMenu(page, "Open text or a file");
    assert.equal(await page.getByLabel("Paste pieces").inputValue(), ATTIC);
  }
  await openEnabled(page);
  await chooseFromMenu(page, "Open text or a file");
  assert.equal(await page.getByLabel("Paste pieces").inputValue(), "");
});

test("a double tap deletes one kept puzzle, and each that was deleted can be put back", async (t) => {
  const page = await openPage(t, { url, ...PHONE });
  await chooseFromMenu(page, "My puzzles");
  for (const name of ["Ant", "Bee", "Cat"]) await keepAs(page, name);
  const kept = listed(page, "Kept");
  await named(kept, "Delete Cat").dblclick();
  await named(kept, "Delete Ant").click();
  assert.deepEqual(await kept.getByRole("alert").allInnerTexts(), ["Deleted “Cat”.", "Deleted “Ant”."]);
  await assertAccessible(page);
  for (const _ of ["Cat", "Ant"]) await named(kept, "Put it back").first().click();
  await page.reload();
  await chooseFromMenu(page, "My puzzles");
  assert.equal(await kept.getByRole("button", { name: "Delete" }).count(), 3);
});

test("versions of one name are told apart, and keeping the same twice makes one", async (t) => {
  const page = await openPage(t, { url: `${url}#preset=8-puzzle` });
  for (const tile of [5, 8]) {
    await page.getByRole("button", { name: `Tile ${tile},` }).click();
    await chooseFromMenu(page, "My puzzles");
    await named(page, "Keep").dblclick();
    await press(page, "Close");
  }
  await chooseFromMenu(page, "My puzzles");
  assert.equal(await listed(page, "Kept").getByRole("listitem").count(), 2);
  await page.getByRole("button", { name: /^8-puzzle, version 1/ }).click();
  await statusSays(page, "1 move made");
});

test("My puzzles, left open in a second tab, saves and puts back what is stored now", async (t) => {
  const first = await openPage(t, { url });
  await paste(first, ATTIC);
  const second = await first.context().newPage();
  await second.goto(`${url}#preset=8-puzzle`);
  await chooseFromMenu(second, "My puzzles");
  await first.getByRole("button", { name: "Tile 4," }).click();
  await second.waitForFunction(() => Object.values(localStorage).join().includes('"play"'));
  await press(second, "Delete From the attic");
  await press(second, "Put it back");
  assert.equal(JSON.parse((await download(second, "Save From the attic as a file")).bytes).document.play, "R");
});

test("undo and redo across puzzles restore the mode, and add nothing to the browser's history", async (t) => {
  const page = await openPage(t, { url: `${url}#preset=crazy-arrows&mode=play` });
  await choosePreset(page, "8-puzzle");
  const length = await page.evaluate(() => history.length);
  await press(page, "Undo");
  await named(page, "Hint").waitFor();
  assert.match(page.url(), /mode=play/);
  await press(page, "Redo");
  await named(page, "Solve").waitFor();
  assert.equal(await page.evaluate(() => history.length), length);
});

test("an edited preset gives up its title and credit, and the tab's title follows Back", async (t) => {
  const page = await openPage(t, { url });
  await choosePreset(page, "Crazy arrows");
  await page.getByText("Brute forcing").waitFor();
  await side(page, 1, "top").click();
  await press(page, "red point");
  await titled(page, "Crazy arrows (edited)");
  assert.equal(await page.getByText("Brute forcing").count(), 0);
  await page.goBack();
  await titled(page, "One Tough Puzzle");
  assert.equal(await page.title(), "One Tough Puzzle · Interlock");
});

test("a link opens whole with a full stop, a bracket or a quotation mark after it", async (t) => {
  const page = await openPage(t, { url });
  await paste(page, ATTIC);
  await page.waitForURL(/#v1=/);
  for (const end of [".", ").", "”"]) {
    await titled(await openPage(t, { url: page.url() + end }), "From the attic");
  }
  await named(await openPage(t, { url: `${url}#preset=crazy-arrows&mode=play.` }), "Hint").waitFor();
});

test("when the focused button goes, the keyboard stays in the puzzle", async (t) => {
  const page = await openPage(t, { url: `${url}#preset=domino-frame` });
  await choosePreset(page, "Crazy arrows");
  await chooseFromMenu(page, "Play by hand");
  await named(page, "Hint").press("Enter");
  await page.getByRole("button", { name: "Solve the rest" }).press("Enter");
  await statusSays(page, "Solved");
  await page.keyboard.press("Control+z");
  await named(page, "Hint").press("Control+z");
  await titled(page, "Stu’s frame");
  await page.keyboard.press("Control+y");
  await titled(page, "Crazy arrows");
  await page.keyboard.press("Control+z");
  await press(page, "Solve");
  await named(page, "Lay them by hand").press("Enter");
  await statusSays(page, "Lay the dominoes");
  await page.keyboard.press("Control+y");
  await titled(page, "Crazy arrows");
});
