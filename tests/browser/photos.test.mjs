import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { photograph, png } from "../photos/camera.mjs";
import { assertAccessible, openPage, PHONE } from "./browser.mjs";
import { alertSays, chooseFromMenu, eventually, named, press, puzzleOf, statusSays } from "./page.mjs";
import { assertPhotoPath } from "./photo-path.mjs";
import { NO_WORKERS, SCRIPT, startSite } from "./site.mjs";

const site = await startSite();
const filesOf = ({ images }) =>
  images.map((image, at) => ({ name: `${at}.png`, mimeType: "image/png", buffer: png(image) }));
const STREWN = photograph();
const GOOD = filesOf(STREWN);
const BARE = filesOf(photograph({ art: "none", layout: "grid" }));

const pressInDialog = (page, name) => named(page.locator("interlock-dialog"), name).click();
const pressKey = (page, name) => named(page.getByRole("group", { name: "Keys" }), name).click();
const ownCards = (page) => page.locator("interlock-board").locator("image");

async function give(page, files) {
  await chooseFromMenu(page, "Solve my puzzle");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a photo")]);
  await chooser.setFiles(files);
}

async function solvePhoto(page, files = GOOD, count = 9) {
  await give(page, files);
  await statusSays(page, `${count} cards`);
  await pressInDialog(page, "Solve");
  await named(page, "Step by step").waitFor();
}

/** Runs in a page, and gives the number of stored pictures. */
const countPictures = () =>
  new Promise((resolve) => {
    indexedDB.open("interlock").onsuccess = ({ target }) => {
      target.result.transaction("pictures").objectStore("pictures").count().onsuccess = (event) =>
        resolve(event.target.result);
    };
  });

const storedPictures = (page, count) =>
  eventually(page, async () => assert.equal(await page.evaluate(countPictures), count));

test("from disk, a photo is one tap from an answer that is made of its own cards", async (t) => {
  const page = await openPage(t, PHONE);
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await give(page, GOOD);
  await statusSays(page, "9 cards");
  await assertAccessible(page);
  await pressInDialog(page, "Solve");
  await named(page, "Step by step").waitFor();
  assert.equal(await ownCards(page).count(), 9);
  const sizes = (labels) => [...new Set(labels)].map((label) => labels.filter((it) => it === label).length).sort();
  assert.deepEqual(sizes((await puzzleOf(page)).pieces.flat()), sizes(STREWN.cards.flatMap(({ sides }) => sides)));
  await press(page, "Step by step");
  await page.getByRole("img", { name: /^Piece \d on your photo$/ }).waitFor();
  await assertAccessible(page);
  assert.deepEqual(requests, []);
});

test("a side moves in two taps, and so does a pairing", async (t) => {
  const page = await openPage(t, PHONE);
  await solvePhoto(page);
  const read = await puzzleOf(page);
  await press(page, "Check the sides");
  await assertAccessible(page);
  await press(page, "Piece 1, top");
  await assertAccessible(page);
  await pressKey(page, "D second half");
  assert.deepEqual((await puzzleOf(page)).pieces, read.pieces.with(0, read.pieces[0].with(0, "-4")));
  await page.keyboard.press("Control+z");
  await press(page, "A first half");
  await pressKey(page, "B second half");
  const swapped = read.pieces.map((piece) => piece.map((label) => ({ "-1": "-2", "-2": "-1" })[label] ?? label));
  assert.deepEqual((await puzzleOf(page)).pieces, swapped);
  await press(page, "C first half");
  await pressKey(page, "C first half");
  const alike = swapped.map((piece) => piece.map((label) => ({ "+3": "3", "-3": "5" })[label] ?? label));
  assert.deepEqual((await puzzleOf(page)).pieces, alike);
});

/** The photo with a grey blot over the first side of its fifth card, and the labels' true groups. */
function withHiddenSide() {
  const [image] = STREWN.images;
  const [x, y] = [0, 1].map((axis) =>
    STREWN.cards[4].corners.reduce((sum, corner, at) => sum + corner[axis] * (at < 2 ? 0.44 : 0.06), 0),
  );
  const isHidden = (pixel) => Math.hypot((pixel % image.width) - x, Math.floor(pixel / image.width) - y) < 42;
  const data = image.data.map((value, at) => (isHidden(at >> 2) ? [90, 90, 90, 255][at % 4] : value));
  return filesOf({ images: [{ ...image, data }] });
}

const SIDE_NAMES = ["top", "right", "bottom", "left"];

/** The label of the side with this name, such as "Piece 3, top". */
function labelAt({ pieces }, name) {
  const [, piece, side] = name.match(/Piece (\d+), (\w+)/);
  return pieces[piece - 1][SIDE_NAMES.indexOf(side)];
}

const mateOf = (label) => label.replace(/[+-]/, (sign) => (sign === "+" ? "-" : "+"));

async function askAboutHiddenSide(t) {
  const page = await openPage(t, { ...PHONE, url: `${site.origin}/index.html` });
  await give(page, withHiddenSide());
  await statusSays(page, "9 cards");
  await pressInDialog(page, "Solve");
  await statusSays(page, /sides? (is|are) unsure/);
  return page;
}

test("a side in doubt is asked about, and the answer is a fact that outlasts a reload and other outlines", async (t) => {
  const page = await askAboutHiddenSide(t);
  await assertAccessible(page);
  const isSame =
    (await page
      .getByRole("status")
      .filter({ hasText: /the same|like this/ })
      .count()) > 0;
  const choices = page.locator("interlock-photo-questions").getByRole("group");
  const [asked, last] = [await choices.getAttribute("aria-label"), choices.getByRole("button").last()];
  const chosen = await last.getAttribute("aria-label");
  const holds = async () => {
    const puzzle = await puzzleOf(page);
    assert.equal(labelAt(puzzle, asked), isSame ? labelAt(puzzle, chosen) : mateOf(labelAt(puzzle, chosen)));
  };
  const takesMany = (await last.getAttribute("aria-pressed")) !== null;
  await last.click();
  if (takesMany) await press(page, "Those are all");
  await eventually(page, holds);
  await page.reload();
  await press(page, "Check the sides");
  await page
    .getByRole("button", { name: /^(Back|Change the outlines)$/ })
    .last()
    .click();
  await press(page, "Card 1");
  await named(page, "Corner 1").press("ArrowLeft");
  await press(page, "Done");
  await pressInDialog(page, "Solve");
  await named(page, "Card 1").waitFor({ state: "hidden" });
  await holds();
});

test("the browser's Back goes one step back, and does not leave the puzzle", async (t) => {
  const page = await askAboutHiddenSide(t);
  const read = await puzzleOf(page);
  await page.goBack();
  await statusSays(page, "9 cards");
  await page.goBack();
  await page.locator("interlock-dialog").waitFor({ state: "detached" });
  assert.deepEqual(await puzzleOf(page), read);
  await page.goBack();
  await page.getByRole("heading", { name: "One Tough Puzzle" }).waitFor();
});

test("an answer with an open doubt says so", async (t) => {
  const page = await askAboutHiddenSide(t);
  await press(page, "Skip the rest");
  await statusSays(page, /but \d+ seams? (is|are) unsure|probably misread|No solution/);
  await press(page, "Check the sides");
  await statusSays(page, /sides? (is|are) unsure/);
});

test("a seam that does not fit is asked about, and Back takes an answer back", async (t) => {
  const page = await openPage(t, PHONE);
  await solvePhoto(page);
  const read = await puzzleOf(page);
  await press(page, "This doesn’t fit");
  await page.getByRole("group", { name: "Seams" }).getByRole("button", { name: "piece 1," }).first().click();
  await statusSays(page, "Do these join?");
  await assertAccessible(page);
  const pair = (await page.getByRole("img", { name: /^Piece .*; Piece / }).getAttribute("aria-label")).split("; ");
  await press(page, "No");
  await named(page, "None of these").waitFor();
  const [one, other] = await puzzleOf(page).then((puzzle) => pair.map((name) => labelAt(puzzle, name)));
  assert.notEqual(one, mateOf(other));
  await press(page, "Back");
  await statusSays(page, "Do these join?");
  assert.deepEqual(await puzzleOf(page), read);
});

test("triangles are solved in their own cards, once the tray is set with keys cut from the photo", async (t) => {
  const page = await openPage(t, PHONE);
  await give(page, filesOf(photograph({ sides: 3, art: "colours" })));
  await statusSays(page, "9 cards");
  await page.getByLabel("The tray has a printed frame").check();
  await pressInDialog(page, "Solve");
  await page.getByRole("group", { name: "Keys" }).locator("image").first().click();
  const { shape, pieces, frame } = await puzzleOf(page);
  assert.deepEqual([shape, new Set(pieces.flat()).size, frame.length, frame[0].label], ["triangle", 4, 9, "1"]);
});

test("outlines move by drag, tap and key, a card can be removed and added, and a reload loses none of it", async (t) => {
  const page = await openPage(t, { url: `${site.origin}/index.html` });
  await give(page, GOOD);
  await statusSays(page, "9 cards");
  await press(page, "Card 5");
  const corner = named(page, "Corner 1");
  const place = async () => {
    const { x, y, width, height } = await corner.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const assertAt = async (x, y) => {
    const [atX, atY] = await place();
    assert.ok(Math.hypot(atX - x, atY - y) < 3, `${atX}, ${atY} is not ${x}, ${y}`);
  };
  const [x, y] = await place();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 20, y - 10, { steps: 2 });
  await page.mouse.up();
  await assertAt(x - 20, y - 10);
  await corner.click();
  await page.mouse.click(x + 10, y + 10);
  await assertAt(x + 10, y + 10);
  await corner.press("Shift+ArrowLeft");
  assert.ok((await place())[0] < x + 5);
  await press(page, "Remove card");
  await page.reload();
  await press(page, "Solve my puzzle");
  await press(page, "Go on with your last photo");
  await statusSays(page, "Is one missing? A box usually has 9.");
  await press(page, "Add a card");
  await statusSays(page, "Card 9");
});

test("crops survive a reload, stay out of links, and go with their puzzle", async (t) => {
  const page = await openPage(t, { url: `${site.origin}/index.html` });
  await solvePhoto(page);
  await page.reload();
  await named(page, "Step by step").waitFor();
  assert.equal(await ownCards(page).count(), 9);
  await storedPictures(page, 10);

  await chooseFromMenu(page, "Share or embed");
  const other = await openPage(t, { url: await page.getByLabel("Link", { exact: true }).inputValue() });
  await press(other, "Solve");
  await statusSays(other, "solution");
  assert.deepEqual(await puzzleOf(other), await puzzleOf(page));
  assert.equal(await ownCards(other).count(), 0);
  const fills = await other
    .locator("interlock-board path")
    .evaluateAll((paths) => paths.map((it) => it.getAttribute("fill")));
  const isOwlGreen = (fill) =>
    [50, 150, 70].every((value, at) => Math.abs(Number.parseInt(fill?.slice(1 + 2 * at, 3 + 2 * at), 16) - value) < 40);
  assert.ok(fills.some(isOwlGreen), `${[...new Set(fills)]}`);

  await press(page, "Close");
  await chooseFromMenu(page, "My puzzles");
  await press(page, "Delete My puzzle");
  await storedPictures(page, 0);
  await page.locator(".loss").getByRole("button").first().click();
  await storedPictures(page, 10);
});

test("a photo puzzle that the first release saved opens whole, and can be read again", async (t) => {
  const file = new URL("../data/released-photo.json", import.meta.url);
  const { puzzle } = JSON.parse(readFileSync(file)).document;
  const page = await openPage(t, { url: `${site.origin}/index.html` });
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("File", { exact: true }).setInputFiles(fileURLToPath(file));
  await page.getByRole("button", { name: "Open", exact: true, disabled: false }).click();
  await ownCards(page).nth(8).waitFor();
  assert.deepEqual((await puzzleOf(page)).pieces, puzzle.pieces);
  await press(page, "Check the sides");
  await press(page, "Change the outlines");
  await statusSays(page, "9 cards");
  await pressInDialog(page, "Solve");
  await named(page, "Card 1").waitFor({ state: "hidden" });
  await named(page, "Step by step").waitFor();
  assert.deepEqual((await puzzleOf(page)).pieces, puzzle.pieces);
});

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("a picture, a sheet and an embed have a person's own cards only when asked, and never the table", async (t) => {
  const page = await openPage(t, { url: `${site.origin}/index.html` });
  await solvePhoto(page);
  await chooseFromMenu(page, "Size, rules and symbols");
  await page.getByLabel("Title").fill("Turtles 3×3");
  await press(page, "Done");
  await chooseFromMenu(page, "Print or cut");
  const sheets = page.getByRole("img", { name: "Preview of the sheets" }).locator("image");
  await page.getByLabel("With my own cards").waitFor();
  assert.equal(await sheets.count(), 0);
  await page.getByLabel("With my own cards").check();
  await sheets.nth(8).waitFor();
  await press(page, "Close");

  await chooseFromMenu(page, "Share or embed");
  await page.getByLabel("With this solution").check();
  const drawn = async () => {
    const svg = `${(await saved(page, "Save as SVG")).bytes}`;
    return [/<image/g, /<text/g].map((tag) => svg.match(tag)?.length ?? 0);
  };
  assert.equal((await drawn())[0], 0);
  await page.getByLabel("With my own cards").check();
  assert.deepEqual(await drawn(), [9, 9]);
  await page.getByLabel("With numbers on the cards").uncheck();
  assert.deepEqual(await drawn(), [9, 0]);

  await page.getByText("For a website", { exact: true }).click();
  await page.getByLabel("Address of index.html on your site").fill(`${site.origin}/index.html`);
  const file = await saved(page, /^Save turtles/);
  assert.match(file.name, /^turtles-3×3-cards-\w{4}\.jpg$/);
  assert.ok(file.bytes.length < 200_000);
  const address = new URL(file.name, site.origin).href;
  for (const kind of ["Iframe", "Script"]) {
    await press(page, kind);
    const post = await openPage(t);
    await post.route(address, (route) => route.fulfill({ body: file.bytes }));
    const snippet = await page.getByRole("textbox", { name: "HTML", exact: true }).inputValue();
    await Promise.all([post.waitForResponse(address), post.goto(site.add(snippet))]);
    const embed = kind === "Iframe" ? post.frameLocator("iframe") : post;
    await ownCards(embed).nth(8).waitFor();
    assert.equal(await named(embed, "Find solutions with flipped pieces").count(), 0);
  }
});

test("the search can be saved as a video", async (t) => {
  const page = await openPage(t);
  await solvePhoto(page, filesOf(photograph({ pictures: 3, rows: 2, cols: 2 })), 4);
  await chooseFromMenu(page, "Watch the search");
  await page.getByLabel("With my own cards").check();
  const { name, bytes } = await saved(page, "Save as a video");
  assert.match(name, /^my-puzzle\.(webm|mp4)$/);
  const width = await page.evaluate(async (base64) => {
    const video = Object.assign(document.createElement("video"), { src: `data:video/webm;base64,${base64}` });
    await new Promise((resolve) => (video.onloadeddata = video.onerror = resolve));
    return video.videoWidth;
  }, bytes.toString("base64"));
  assert.equal(width, 640);
});

test("where the browser scrambles a canvas, no picture or video is saved as stripes", async (t) => {
  const page = await openPage(t);
  await page.evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height);
  });
  for (const [dialog, save] of [
    ["Share or embed", "Save as PNG"],
    ["Watch the search", "Save as a video"],
  ]) {
    await chooseFromMenu(page, dialog);
    await press(page, save);
    await alertSays(page, "This browser scrambles pictures");
    await press(page, "Close");
  }
});

test("a pictured kind sets the board, and tabs are picked by their shape", async (t) => {
  const page = await openPage(t, PHONE);
  await press(page, "Solve my puzzle");
  await press(page, "Tabs and sockets");
  const shapes = page.getByRole("group", { name: "Shapes of the tabs" });
  for (const shape of ["heart", "arrow"]) await named(shapes, shape).click();
  assert.equal(await page.getByLabel("Name what they show").inputValue(), "club, diamond, spade, arrow,");
  await assertAccessible(page);
  await press(page, "Other pieces");
  await press(page, "Triangles in a tray");
  await page.getByLabel("Name what they show").fill("");
  await press(page, "Enter the pieces");
  const { shape, pieces, frame } = await puzzleOf(page);
  assert.deepEqual([shape, pieces.length, frame.length], ["triangle", 16, 12]);
  const keys = page.getByRole("group", { name: "Keys" });
  const before = await keys.boundingBox();
  for (const key of ["red", "yellow", "black", "white"]) await pressKey(page, key);
  const piece = await page.getByRole("group", { name: "Piece 2", exact: true }).boundingBox();
  assert.deepEqual(await keys.boundingBox(), before);
  assert.ok(piece.y + piece.height <= before.y);
});

test("a second tap on Solve undoes nothing", async (t) => {
  const page = await openPage(t, PHONE);
  await give(page, GOOD);
  await statusSays(page, "9 cards");
  await named(page.locator("interlock-dialog"), "Solve").dblclick({ delay: 30 });
  await named(page, "Step by step").waitFor();
});

test("cards that fill little of their photo are shown close up, and one that is added lies in the gap", async (t) => {
  const page = await openPage(t, PHONE);
  const [{ data, width, height }] = photograph({ layout: "grid" }).images;
  const tall = new Uint8ClampedArray(2 * data.length).map((_, at) => data[at] ?? data[at % 4]);
  await give(page, filesOf({ images: [{ data: tall, width, height: 2 * height }] }));
  await statusSays(page, "9 cards");
  const close = await named(page, "Card 5").boundingBox();
  await press(page, "Card 5");
  await press(page, "Remove card");
  await statusSays(page, "Is one missing? A box usually has 9.");
  const far = await named(page, "Card 4").boundingBox();
  assert.ok(close.width > 1.5 * far.width);
  await press(page, "Add a card");
  const added = await named(page, "Card 9").boundingBox();
  assert.ok(Math.hypot(added.x - far.x - far.width, added.y - far.y) < far.width / 2);
});

test("a reading with no solution leads back to the sides, and other outlines keep the corrections", async (t) => {
  const page = await openPage(t, PHONE);
  await solvePhoto(page);
  await press(page, "Check the sides");
  for (const side of ["top", "right", "bottom", "left"]) {
    await press(page, `Piece 1, ${side}`);
    await press(page, "None of these");
  }
  await press(page, "Show the answer");
  await statusSays(page, /^\s*No solution\s*$/);
  await page.getByRole("group", { name: "Closest board" }).waitFor();
  await named(page, "Check the sides").waitFor();
  await assertAccessible(page);
  await press(page, "Change the outlines");
  await statusSays(page, "9 cards");
  await pressInDialog(page, "Solve");
  await named(page, "Card 1").waitFor({ state: "hidden" });
  const [first, ...others] = (await puzzleOf(page)).pieces;
  assert.deepEqual(
    first.filter((label) => others.flat().includes(label)),
    [],
  );
});

test("a photo that was taken on its side is read upright", async (t) => {
  const page = await openPage(t);
  await assertPhotoPath((...what) => page.evaluate(...what));
});

test("after a photo from the camera, the next comes from the camera too", async (t) => {
  const page = await openPage(t, PHONE);
  const chooserOf = async (name) => (await Promise.all([page.waitForEvent("filechooser"), press(page, name)]))[0];
  await press(page, "Solve my puzzle");
  await (await chooserOf("Take a photo")).setFiles(BARE);
  await statusSays(page, "No cards found");
  assert.equal(await (await chooserOf("Another photo")).element().getAttribute("capture"), "environment");
});

test("one photo for each card: four are no box yet, and any can be removed or retaken", async (t) => {
  const page = await openPage(t);
  const files = filesOf(photograph({ layout: "one each" }));
  const pick = async (name, chosen) => {
    const pressed = named(page.locator(".foot"), name).click();
    await (await Promise.all([page.waitForEvent("filechooser"), pressed]))[0].setFiles(chosen);
  };
  await give(page, files.slice(0, 1));
  await statusSays(page, "1 card");
  await pick("Add a photo", files.slice(1, 4));
  await statusSays(page, /4 cards\s+Add a photo of each other card/);
  await pick("Add a photo", [...files.slice(4), files[0]]);
  await statusSays(page, "Is one of these no card?");
  await press(page, "Card 10");
  await press(page, "Remove card");
  await press(page, "Card 2");
  await pick("Retake", files[1]);
  await statusSays(page, "If an outline is off");
  await press(page, "Play, with hints");
  await named(page, "Hint").waitFor();
});

for (const type of ["drop", "paste"]) {
  test(`a photo can come by ${type}`, async (t) => {
    const page = await openPage(t);
    await named(page, "Solve").evaluate(
      (target, [type, base64]) => {
        const data = new DataTransfer();
        data.items.add(
          new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], "a.png", { type: "image/png" }),
        );
        const settings = { bubbles: true, composed: true, cancelable: true, dataTransfer: data, clipboardData: data };
        target.dispatchEvent(type === "drop" ? new DragEvent(type, settings) : new ClipboardEvent(type, settings));
      },
      [type, GOOD[0].buffer.toString("base64")],
    );
    await statusSays(page, "9 cards");
  });
}

test("where no cards are found, a board can be cut, or crops become the keys for any shape", async (t) => {
  const page = await openPage(t, PHONE);
  await give(page, BARE);
  await statusSays(page, "No cards found");
  await press(page, "Cut into cards");
  await statusSays(page, "9 cards");
  await page.getByText("Other ways").click();
  await press(page, "Enter by hand, in any shape");
  const photo = page.getByRole("application");
  for (const x of [40, 100, 160]) await photo.click({ position: { x, y: 60 } });
  await photo.press("Enter");
  await page.getByText("Shape: Squares").click();
  await press(page, "Triangles");
  await assertAccessible(page);
  await press(page, "Enter the pieces");
  await pressKey(page, "B second half");
  assert.equal(await page.getByRole("group", { name: "Keys" }).locator("image").count(), 4);
  assert.deepEqual((await puzzleOf(page)).pieces[0], ["-2", "", ""]);
});

test("a file that cannot be decoded says what to do, and Cancel stops the work", async (t) => {
  const page = await openPage(t);
  await give(page, { name: "IMG_1.HEIC", mimeType: "image/heic", buffer: Buffer.from("ftypheic") });
  await alertSays(page, "Save it as a JPEG");
  const input = page.locator("input[type=file]");
  await input.setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("nine cards") });
  await alertSays(page, "“notes.txt” is no photo");
  // A worker that is never given its task stays busy for as long as the test needs.
  await page.evaluate(() => void Object.assign(Worker.prototype, { postMessage() {} }));
  const [worker] = await Promise.all([page.waitForEvent("worker"), input.setInputFiles(GOOD)]);
  await Promise.all([worker.waitForEvent("close"), press(page, "Cancel")]);
  await named(page, "Choose a photo").waitFor();
});

test("a search for the cards that was cancelled can be run again", async (t) => {
  const page = await openPage(t);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message[0] === "find" && !window.isHeld) window.isHeld = true;
      else postMessage.call(this, message);
    };
  });
  await give(page, GOOD);
  await statusSays(page, "Looking for the cards");
  await page.waitForFunction(() => window.isHeld);
  await press(page, "Cancel");
  await press(page, "Find the cards");
  await statusSays(page, "If an outline is off");
});

test("the script fetches the reader from beside itself, and reads on the page where workers are forbidden", async (t) => {
  const policy = `${NO_WORKERS["content-security-policy"]}; img-src data:; style-src 'unsafe-inline'`;
  const page = await openPage(t, {
    url: site.add(`${SCRIPT}<interlock-puzzle controls></interlock-puzzle>`, { "content-security-policy": policy }),
  });
  const isFetched = () => site.requests.some((url) => url.endsWith("/interlock-photo.js"));
  await named(page, "Solve").waitFor();
  assert.ok(!isFetched());
  await solvePhoto(page);
  assert.ok(isFetched());
});
