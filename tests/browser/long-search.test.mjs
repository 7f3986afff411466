// A search that finds no solution still has something to show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, solve, toBucasLink } from "../../dist/index.js";
import { ENDLESS } from "../puzzles.mjs";
import { CLIPBOARD, openPage } from "./browser.mjs";
import { chooseFromMenu, copied, named, press, setPuzzle, statusSays } from "./page.mjs";

test("a long search shows its closest board, which stays after Stop and can be copied as a Bucas link", async (t) => {
  const page = await openPage(t, CLIPBOARD);
  await setPuzzle(page, ENDLESS);
  await press(page, "Solve");
  await statusSays(page, /The closest board so far fits at 4\d\d of 480 seams/);
  await press(page, "Stop");
  await page.getByRole("group", { name: "Closest board" }).waitFor();
  const [fitting] = (await page.getByRole("status").first().innerText()).match(/4\d\d/);

  const { pieces, rows, border } = await parse(await copied(page, "Copy as a Bucas link"));
  const across = pieces.filter((sides, cell) => cell % 16 < 15 && sides[1] === pieces[cell + 1][3]);
  const down = pieces.filter((sides, cell) => sides[2] === pieces[cell + 16]?.[0]);
  assert.deepEqual([rows, border, across.length + down.length], [16, "a", Number(fitting)]);

  await press(page, "Edit pieces");
  await page.getByRole("group", { name: "Pieces" }).waitFor();
  await press(page, "Show the closest board");
  await statusSays(page, `fits at ${fitting} of`);
});

test("the closest board outlasts a reload, and another search only betters it", async (t) => {
  const page = await openPage(t);
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("Paste pieces").fill(JSON.stringify(ENDLESS));
  await page.getByRole("button", { name: "Open", exact: true, disabled: false }).click();
  const fitting = async () => {
    await statusSays(page, "The closest board so far");
    return Number((await page.getByRole("status").first().innerText()).match(/fits at (\d+)/)[1]);
  };
  await press(page, "Solve");
  await fitting();
  await press(page, "Stop");
  const best = await fitting();
  await page.reload();
  assert.equal(await fitting(), best);
  await press(page, "Solve");
  await press(page, "Stop");
  assert.ok((await fitting()) >= best);
});

test("a Bucas link opens as its board, which stays until a search beats it", async (t) => {
  const { closest } = await solve(ENDLESS, { closest: true, timeLimitMs: 300, workers: 1 });
  const fitting = 480 - closest.broken;
  const page = await openPage(t);
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("Paste pieces").fill(await toBucasLink(ENDLESS, closest));
  await page.getByText(`${fitting} of 480 seams match`).waitFor();
  await press(page, "Open");
  await page.getByRole("group", { name: "Closest board" }).waitFor();
  await statusSays(page, `fits at ${fitting} of 480`);

  await press(page, "Solve");
  await page.getByText(/placements a second/).waitFor();
  await press(page, "Stop");
  const [kept] = (await page.getByRole("status").first().innerText()).match(/4\d\d/);
  assert.ok(Number(kept) >= fitting, kept);
});

test("a preset's link can be pasted", async (t) => {
  const page = await openPage(t);
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("Paste pieces").fill("https://example.org/#preset=honeycomb");
  await page.getByText("“Honeycomb”").waitFor();
  await press(page, "Open");
  await page.getByRole("heading", { name: "Honeycomb" }).waitFor();
});

test("the second half of a double tap does not press the button that has taken the place of the first", async (t) => {
  const page = await openPage(t);
  await setPuzzle(page, ENDLESS);
  await press(page, "Solve");
  await named(page, "Stop").dispatchEvent("click", { detail: 2 });
  await statusSays(page, /The closest board so far/);
  await press(page, "Stop");
  await page.getByRole("group", { name: "Closest board" }).waitFor();
});
