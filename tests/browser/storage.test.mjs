// What the page says of saving is true, and what it cannot save it offers as a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "../../dist/index.js";
import { ROOT } from "../node.mjs";
import { photograph, png } from "../photos/camera.mjs";
import { ONE_TOUGH_PUZZLE } from "../puzzles.mjs";
import { assertAccessible, openPage, PHONE } from "./browser.mjs";
import { cell, columns, enterList, VOCABULARY } from "./classroom-page.mjs";
import {
  alertSays,
  chooseFromMenu,
  download,
  eventually,
  named,
  press,
  puzzleOf,
  setPuzzle,
  statusSays,
  titled,
} from "./page.mjs";
import { SCRIPT, startSite } from "./site.mjs";

const site = await startSite();
const url = `${site.origin}/index.html`;
const ICON = `${ROOT}www/offline/files/interlock-192.png`;
const LIST = columns(VOCABULARY.slice(0, 4));
const tray = (page) => page.getByRole("group", { name: "Tray" });

async function addPicture(page) {
  await enterList(page, LIST);
  await cell(page, "Question 1").focus();
  await page.getByLabel("Picture", { exact: true }).setInputFiles(ICON);
  await page.getByRole("img", { name: "cat" }).waitFor();
}

const make = (page) => page.getByRole("button", { name: "Make it and play", disabled: false }).click();

async function openFile(page, { name, bytes }) {
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("File", { exact: true }).setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await page.getByRole("button", { name: "Open", exact: true, disabled: false }).click();
}

async function savedNames(page) {
  await chooseFromMenu(page, "My puzzles");
  const names = await page.getByRole("button", { name: "Delete" }).evaluateAll((all) => all.map((it) => it.ariaLabel));
  await press(page, "Close");
  return names.map((name) => name.replace("Delete ", ""));
}

/** Runs in the page. Gives the ids of the stored pictures, after storing `blobs` as the first release did. */
const inDatabase = (blobs = []) =>
  new Promise((resolve) => {
    const opening = indexedDB.open("interlock");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onsuccess = () => {
      const store = opening.result.transaction("pictures", "readwrite").objectStore("pictures");
      for (const { id, bytes, storedAt } of blobs)
        store.put({ blob: new Blob([Uint8Array.from(bytes)], { type: "image/png" }), storedAt }, id);
      const ids = store.getAllKeys();
      store.transaction.oncomplete = () => resolve(ids.result);
    };
  });

test("a picture that storage refuses is said to be unsaved, and a file has it", async (t) => {
  const refuse = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const page = await openPage(t, { url, ...PHONE, before: (page) => page.addInitScript(refuse) });
  await addPicture(page);
  await alertSays(page, "would not store the pictures. Finish this now");
  await make(page);
  await alertSays(page, "would not store the pictures. They last until");
  await assertAccessible(page);
  const file = await download(page, "Save it as a file");
  await chooseFromMenu(page, "My puzzles");
  await named(page, "Keep").waitFor();
  assert.equal(await page.getByText("Your work is saved").count(), 0);

  const other = await openPage(t, { url });
  await openFile(other, file);
  await tray(other).locator("image").waitFor();
});

test("pictures are stored where a Blob is refused, and a Blob of the first release opens", async (t) => {
  const refuseBlobs = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, id) {
      if (value.blob && value.storedAt > 1) throw new DOMException("", "UnknownError");
      return put.call(this, value, id);
    };
  };
  const page = await openPage(t, { url, before: (page) => page.addInitScript(refuseBlobs) });
  await addPicture(page);
  await make(page);
  await tray(page).waitFor();
  await page.reload();
  await tray(page).locator("image").waitFor();
  const [[id], bytes] = [await page.evaluate(inDatabase), readFileSync(ICON)];
  await page.evaluate(inDatabase, [{ id, bytes: [...bytes], storedAt: 1 }]);
  await page.reload();
  await tray(page)
    .locator(`image[href$="${bytes.toString("base64").slice(-60)}"]`)
    .waitFor();
});

test("an embed stores no picture, and clears the old ones", async (t) => {
  const page = await openPage(t, { url: site.add(`${SCRIPT}<interlock-puzzle controls></interlock-puzzle>`) });
  await page.evaluate(inDatabase, [{ id: "oldphoto1", bytes: [1], storedAt: 1 }]);
  await page.reload();
  await addPicture(page);
  await eventually(page, async () => assert.deepEqual(await page.evaluate(inDatabase), []));
});

test("where storage may be cleared, one file has all puzzles, and opening it twice adds them once", async (t) => {
  const answer = (granted) => (page) =>
    page.addInitScript((granted) => (navigator.storage.persist = async () => granted), granted);
  const page = await openPage(t, { url, ...PHONE, before: answer(false) });
  await addPicture(page);
  await make(page);
  await tray(page).waitFor();
  await page.goto(`${url}#preset=8-puzzle`);
  await titled(page, "8-puzzle");
  await page.getByRole("button", { name: "Tile 2," }).click();
  await chooseFromMenu(page, "My puzzles");
  await press(page, "Keep");
  await assertAccessible(page);
  const file = await download(page, "Save all as one file");

  const other = await openPage(t, { url, before: answer(true) });
  for (const _ of ["once", "twice"]) await openFile(other, file);
  assert.deepEqual(await savedNames(other), ["8-puzzle", "8-puzzle", "Classroom puzzle"]);
  await chooseFromMenu(other, "My puzzles");
  await named(other, "Save all as one file").waitFor();
  await press(other, "Keep");
  await named(other, "Save all as one file").waitFor({ state: "detached" });
  await other.getByRole("button", { name: /^Classroom puzzle/ }).click();
  await tray(other).locator("image").waitFor();
});

test("a saved file of several megabytes opens in `parse`, in the element and in the dialog", async (t) => {
  const document = { version: 1, title: "Heavy", puzzle: ONE_TOUGH_PUZZLE, pictures: ["heavyphoto"] };
  const pictures = { heavyphoto: `data:image/jpeg;base64,${"A".repeat(3 << 20)}` };
  const text = JSON.stringify({ version: 1, savedAt: 1, kept: false, mode: "solve", document, pictures });
  for (const source of [text, Buffer.from(text)])
    assert.deepEqual((await parse(source)).pieces, ONE_TOUGH_PUZZLE.pieces);
  const body = `${SCRIPT}<interlock-puzzle controls><script type="text/plain">${text}</script></interlock-puzzle>`;
  await titled(await openPage(t, { url: site.add(body) }), "Heavy");
  const page = await openPage(t, { url });
  await openFile(page, { name: "heavy.json", bytes: Buffer.from(text) });
  await titled(page, "Heavy");
});

test("a new tab offers to go on with a list that is not made, until that is dismissed", async (t) => {
  const first = await openPage(t, { url, ...PHONE });
  await enterList(first, LIST);
  const page = await first.context().newPage();
  await first.close();
  await page.goto(url);
  await named(page, "Go on").waitFor();
  await assertAccessible(page);
  await press(page, "Go on");
  assert.equal(await cell(page, "Answer 4").inputValue(), "Maus");
  await press(page, "Close");
  await press(page, "Dismiss");
  await page.reload();
  await named(page, "Solve").waitFor();
  assert.equal(await named(page, "Go on").count(), 0);
});

test("a correction that was closed with × is not left out of the next print", async (t) => {
  const page = await openPage(t, { url });
  await enterList(page, LIST);
  await make(page);
  await chooseFromMenu(page, "Edit the list");
  await cell(page, "Answer 1").fill("Kater");
  await press(page, "Close");
  await page.getByText("not in this puzzle yet").waitFor();
  await chooseFromMenu(page, "Print or cut");
  await page.getByRole("button", { name: "Save and print", disabled: false }).click();
  await page.locator("#interlock-sheets").getByText("Kater").first().waitFor({ state: "attached" });
});

test("a new tab offers to go on with a photo that is not solved", async (t) => {
  const first = await openPage(t, { url });
  await press(first, "Solve my puzzle");
  const buffer = png(photograph({ layout: "grid" }).images[0]);
  await first.locator("input[type=file]").first().setInputFiles({ name: "cards.png", mimeType: "image/png", buffer });
  await statusSays(first, "9 cards");
  const page = await first.context().newPage();
  await first.close();
  await page.goto(url);
  await press(page, "Go on");
  await statusSays(page, "9 cards");
  await named(page.locator("interlock-dialog"), "Solve").click();
  await titled(page, "My puzzle");
  await page.reload();
  await titled(page, "My puzzle");
  assert.equal(await named(page, "Go on").count(), 0);
});

const linkFor = async (page, opens, tick) => {
  await chooseFromMenu(page, "Share or embed");
  await page.getByLabel("It opens").selectOption(opens);
  if (tick) await page.getByLabel(tick).check();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  return link;
};

test("only a link for editing has the class list, and the teacher's own has it back", async (t) => {
  const page = await openPage(t, { url });
  await enterList(page, LIST);
  await make(page);
  await page.waitForURL(/mode=play/);
  const hasList = async (page) => {
    await press(page, "Menu");
    await named(page, "Help").waitFor();
    return (await named(page, "Edit the list").count()) > 0;
  };
  const [edit, play] = [
    await linkFor(page, "ready to edit and solve"),
    await linkFor(page, "for play, with no spoilers"),
  ];
  const found = [];
  for (const url of [edit, play, page.url()]) found.push(await hasList(await openPage(t, { url })));
  const own = await page.context().newPage();
  await own.goto(play);
  assert.deepEqual([...found, await hasList(own)], [true, false, false, true]);
});

test("a pupils' link goes on with its game, and its copy takes nothing from the teacher's own", async (t) => {
  const page = await openPage(t, { url });
  await enterList(page, LIST);
  await make(page);
  const link = await linkFor(page, "for play, with no spoilers", "With hints off, for pupils");
  const [pupil, again] = [await page.context().newPage(), await page.context().newPage()];
  await pupil.goto(link);
  await tray(pupil).getByRole("button").first().click();
  await pupil.getByRole("group", { name: "Board", exact: true }).getByRole("button").first().click();
  await again.goto(link);
  await statusSays(again, /1 of \d+ pieces laid/);
  await again.goto(url);
  await named(again, "Hint").waitFor();
  assert.deepEqual(await savedNames(again), ["Classroom puzzle (pupils’ copy)", "Classroom puzzle"]);
});

test("unrelated puzzles of one title are not called versions", async (t) => {
  const page = await openPage(t, { url });
  const { pieces } = ONE_TOUGH_PUZZLE;
  for (const other of [pieces, pieces.toReversed(), pieces.with(0, pieces[1])]) {
    await setPuzzle(page, { ...ONE_TOUGH_PUZZLE, pieces: other });
    await eventually(page, async () => assert.deepEqual((await puzzleOf(page)).pieces, other));
    await chooseFromMenu(page, "My puzzles");
    await press(page, "Keep");
    await press(page, "Close");
  }
  const names = ["Untitled puzzle, version 2", "Untitled puzzle (2)", "Untitled puzzle, version 1"];
  assert.deepEqual(await savedNames(page), names);
});
