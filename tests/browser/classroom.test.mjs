import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { solve } from "../../dist/index.js";
import { ROOT } from "../node.mjs";
import { assertAccessible, openPage, PAGE, PHONE } from "./browser.mjs";
import { ALGEBRA, cell, columns, enterList, layByHand, openMaker, pasteBox, VOCABULARY } from "./classroom-page.mjs";
import {
  alertSays,
  chooseFromMenu,
  download,
  eventually,
  press,
  printedPages,
  puzzleOf,
  statusSays,
  titled,
} from "./page.mjs";

const A4 = [210, 297];
const ICON = `${ROOT}www/offline/files/interlock-512.png`;
const ANIMALS = VOCABULARY.slice(0, 4);
const tray = (page) => page.getByRole("group", { name: "Tray" });
const sheets = (page) => page.locator("#interlock-sheets > svg");

/** What the sides of the pieces in the tray say, in order of the alphabet. */
async function textsInTray(page) {
  await tray(page).waitFor();
  const names = await tray(page)
    .getByRole("button")
    .evaluateAll((buttons) => buttons.map((it) => it.firstElementChild.textContent));
  const sides = names.flatMap((name) =>
    name
      .slice(0, -1)
      .split(/(?: \(|, )(?:top|right|bottom|left): /)
      .slice(1),
  );
  return sides.filter((text) => text !== "blank").sort();
}

test("an 18-pair algebra triangle is pasted, printed, and played to the end on a phone", async (t) => {
  const page = await openPage(t, PHONE);
  await enterList(page, `Algebra\nQuestion\tAnswer\n${columns(ALGEBRA)}`, "Every pair is used once");
  assert.deepEqual(
    [await cell(page, "Question 1").inputValue(), await cell(page, "Answer 1").inputValue()],
    ALGEBRA[0],
  );
  await page.locator(".preview msqrt").filter({ hasText: "50" }).waitFor({ state: "attached" });
  await cell(page, "Instructions").fill("Match equal values.");
  await assertAccessible(page);
  await press(page, "Make it and print");

  await page.getByLabel("Paper").selectOption("A4");
  await statusSays(page, "2 pages to cut out. The answer takes 2 more.");
  assert.deepEqual(await printedPages(page), Array(4).fill(A4));
  assert.match(await sheets(page).first().textContent(), /Algebra \(1 of 2\)\s*Match equal values\./);
  await press(page, "Close");

  assert.deepEqual(await textsInTray(page), ALGEBRA.flat().sort());
  const puzzle = await puzzleOf(page);
  const { count, solutions } = await solve(puzzle, { count: true });
  assert.deepEqual([puzzle.shape, puzzle.pieces.length, count], ["triangle", 16, 1]);
  await assertAccessible(page);
  await layByHand(page, solutions[0].cells);
  await statusSays(page, "Solved!");
});

test("a 30-pair hexagon prints in versions, wherever the margins are, with a code that opens it for pupils", async (t) => {
  const page = await openPage(t);
  await enterList(page, columns(VOCABULARY));
  await press(page, "Make it and print");
  await page.getByLabel("Paper").selectOption("Letter");
  await press(page, "Versions: more");
  await page.getByLabel("QR code").selectOption("hints off");
  await alertSays(page, "A phone cannot open this copy");
  await page.getByLabel("Address of Interlock").fill("example.org/puzzles");
  await statusSays(page, "6 pages to cut out. The answer takes 3 more.");
  const code = sheets(page).filter({ hasText: "Scan this" });
  await code.waitFor({ state: "attached" });
  await assertAccessible(page);
  const [first, , , second] = await sheets(page).allTextContents();
  assert.notEqual(first.replace(/\d/g, ""), second.replace(/\d/g, ""));
  assert.equal(await page.locator("#interlock-sheets b").count(), 0);

  await page.evaluate(() => document.adoptedStyleSheets.at(-1).deleteRule(1));
  const margin = { top: "20mm", bottom: "20mm", left: "0.5in", right: "0.5in" };
  assert.deepEqual(await printedPages(page, { format: "Letter", margin }), Array(10).fill([216, 279]));

  const pixels = await code.evaluate(async (sheet) => {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(sheet))}`,
    });
    await image.decode();
    const context = new OffscreenCanvas(800, 1000).getContext("2d");
    context.drawImage(image, 0, 0, 800, 1000);
    return Array.from(
      context.getImageData(0, 0, 800, 1000).data.filter((_, at) => at % 4 === 3),
      (alpha) => (alpha > 127 ? 1 : 0),
    ).join("");
  });
  const [address, fragment] = jsQR(
    Uint8ClampedArray.from({ length: 4 * pixels.length }, (_, at) => (pixels[at >> 2] === "1" ? 0 : 255)),
    800,
    1000,
  ).data.split("#");
  assert.equal(address, "https://example.org/puzzles/");

  const pupil = await openPage(t, { ...PHONE, url: `${PAGE}#${fragment.replace("&mode=play", "")}` });
  assert.deepEqual(await textsInTray(pupil), VOCABULARY.flat().sort());
  const sizes = await tray(pupil)
    .getByText(/^(Katze|Kühlschrank|Schmetterling|butterfly)$/)
    .evaluateAll((texts) =>
      texts.map((it) => Math.hypot(it.getScreenCTM().a, it.getScreenCTM().b) * it.getAttribute("font-size")),
    );
  assert.ok(sizes.length === 4 && Math.min(...sizes) >= 12, `${sizes}`);
  assert.equal(await pupil.getByRole("button", { name: "Hint" }).count(), 0);
  await press(pupil, "Menu");
  assert.equal(await pupil.getByRole("button", { name: /Edit|Print|Share|Watch/ }).count(), 0);
});

test("a list outlasts its dialog, is saved with its puzzle, and can be edited later", async (t) => {
  const page = await openPage(t);
  await enterList(page, "cat = Katze\ndog = Hund\nhand = Hand\ntable = table");
  await pasteBox(page).fill("bird = Vo");
  const leavings = [() => page.keyboard.press("Escape"), () => page.mouse.click(3, 3), () => page.reload()];
  for (const leave of leavings) {
    await leave();
    await openMaker(page);
    assert.deepEqual(
      [await cell(page, "Answer 2").inputValue(), await pasteBox(page).inputValue()],
      ["Hund", "bird = Vo"],
    );
  }
  await pasteBox(page).fill("");
  await press(page, "Make it and play");
  await tray(page).waitFor();
  await page.reload();
  await chooseFromMenu(page, "Edit the list");
  await cell(page, "Question 2").focus();
  await press(page, "Remove row 2");
  await press(page, "Put it back");
  await cell(page, "Answer 2").fill("Hündin");
  await page.goBack();
  await page.goForward();
  await titled(page, "Classroom puzzle");
  await chooseFromMenu(page, "Edit the list");
  await page.getByText("Distractors on the rim").click();
  await page.getByLabel("Texts that match nothing").fill("Maus\nKuh");
  await press(page, "Save");
  await tray(page).getByText("Kuh", { exact: true }).waitFor();
  const texts = ["cat", "Katze", "dog", "Hündin", "hand", "Hand", "table", "table", "Maus", "Kuh"];
  assert.deepEqual(await textsInTray(page), texts.sort());
  assert.equal((await solve(await puzzleOf(page), { count: true })).count, 1);
});

test("a faulty row is shown with its cause, and a long one is flagged", async (t) => {
  const page = await openPage(t, PHONE);
  const rows = [
    ["\\frac{1}{", "a"],
    ["(x + 1^2", "b"],
    ["c", ""],
    ["far too long ".repeat(14), "d"],
  ];
  await enterList(page, columns(rows), "See the notes on rows 1 and 3");
  for (const words of [
    /“\\frac\{1\}\{” is faulty/,
    "A bracket has no partner",
    "The answer is missing",
    "smaller than 7 pt",
  ]) {
    await page.getByText(words).waitFor();
  }
  await assertAccessible(page);
  await press(page, "Go to row 1");
  await page.keyboard.press("End");
  await page.keyboard.type("2}");
  await statusSays(page, "See the note on row 3");
});

test("the page says which pairs a board leaves out, and why a list has several solutions", async (t) => {
  const page = await openPage(t);
  await enterList(page, columns(VOCABULARY.slice(0, 20)), "Every pair is used once");
  await press(page, "Another board");
  await page.getByRole("group", { name: "Shape" }).getByRole("button", { name: "Squares" }).click();
  await press(page, "9 cells in 3 rows");
  await statusSays(page, "Rows 13 to 20 are not used");
  await press(page, "Clear the list");
  await pasteBox(page).fill(
    columns(["a", "b", "c", "d", "e", "f", "g", "h"].map((letter, at) => [letter, at % 2 ? "yes" : "no"])),
  );
  await press(page, "Add to the list");
  await page.getByRole("button", { name: "Follow-me loop" }).click();
  await statusSays(page, /More than one solution\s+Rows 1, 3, 5 and 7 have “no”/);
});

test("a CSV file is read, and lines that split in two ways are asked about", async (t) => {
  const page = await openPage(t);
  await openMaker(page);
  const buffer = Buffer.from('Nr.;Frage;Antwort\r\n1;"Käse; alt";cheese\r\n2;Tür;door\r\n', "latin1");
  await page.getByLabel("CSV or Tarsia file").setInputFiles({ name: "words.csv", mimeType: "text/csv", buffer });
  await page.getByText("Pairs added: 2").waitFor();
  assert.equal(await cell(page, "Question 1").inputValue(), "Käse; alt");
  await pasteBox(page).fill("1/2 = 0,5\n1/4 = 0,25");
  await press(page, "Add to the list");
  await press(page, "“1/2” goes with “0,5”");
  assert.equal(await cell(page, "Answer 4").inputValue(), "0,25");
});

test("a picture is kept on the device and in a saved file, and a link says that it is without", async (t) => {
  const page = await openPage(t);
  await enterList(page, columns(ANIMALS));
  await cell(page, "Question 1").focus();
  const picker = page.getByLabel("Picture", { exact: true });
  await picker.setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await alertSays(page, "“notes.png” is not a picture");
  await picker.setInputFiles(ICON);
  await page.getByRole("img", { name: "cat" }).waitFor();
  await press(page, "Make it and play");
  await tray(page).waitFor();
  await page.reload();
  await tray(page).locator("image").waitFor();
  await chooseFromMenu(page, "Share or embed");
  await page.getByText("A link does not include the pictures").waitFor();
  await press(page, "Close");
  await chooseFromMenu(page, "My puzzles");
  const { name, bytes } = await download(page, "Save Classroom puzzle as a file");

  const other = await openPage(t, { url: page.url() });
  await tray(other).getByText("cat", { exact: true }).waitFor();
  await chooseFromMenu(other, "Open text or a file");
  await other.getByLabel("File", { exact: true }).setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await other.getByRole("button", { name: /^Open/ }).last().click();
  await tray(other).locator("image").waitFor();
});

test("an old picture is removed once nothing saved refers to it", async (t) => {
  const page = await openPage(t);
  await enterList(page, columns(ANIMALS));
  for (const row of [1, 2]) {
    await cell(page, `Question ${row}`).focus();
    await page.getByLabel("Picture", { exact: true }).setInputFiles(ICON);
    await page.getByRole("img", { name: ANIMALS[row - 1][0] }).waitFor();
  }
  await press(page, "Remove the picture");
  await press(page, "Make it and play");
  await tray(page).waitFor();
  const countStored = () =>
    new Promise((resolve) => {
      indexedDB.open("interlock").onsuccess = ({ target: { result } }) => {
        result.transaction("pictures").objectStore("pictures").count().onsuccess = ({ target }) =>
          resolve(target.result);
      };
    });
  assert.equal(await page.evaluate(countStored), 2);
  await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await page.reload();
  await tray(page).locator("image").waitFor();
  await eventually(page, async () => assert.equal(await page.evaluate(countStored), 1));
});

test("the maths library starts only when a formula is shown", async (t) => {
  const page = await openPage(t);
  await page.evaluate(() => {
    const { maths } = window.InterlockParts;
    window.InterlockParts.maths = (module) => maths(Object.assign(window, { module }).module);
  });
  const isStarted = () => page.evaluate(() => "module" in window);
  await enterList(page, "6 × 4\t24\nand/or\t25/12/2026");
  assert.equal(await isStarted(), false);
  await cell(page, "Question 1").fill("$\\text{<script>}^2$");
  await page.locator(".preview svg").getByText("<script>").waitFor();
  assert.equal(await isStarted(), true);
  await press(page, "Make it and print");
  await press(page, "For a cutter");
  const svg = (await download(page, "Save the SVG")).bytes.toString();
  assert.match(svg, /<text[^>]*>&#60;script&#62;<\/text>/);
  assert.doesNotMatch(svg, /<script|foreignObject/);
});
