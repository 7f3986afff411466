// What teachers bring to the classroom maker, and what pupils are handed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOT } from "../node.mjs";
import { CLIPBOARD, openPage, PAGE } from "./browser.mjs";
import { ALGEBRA, cell, columns, enterList, openMaker } from "./classroom-page.mjs";
import { alertSays, chooseFromMenu, download, named, press, statusSays } from "./page.mjs";
import { startSite } from "./site.mjs";

const SMALL_PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const MINUS_THREE = "<mmultiscripts><mn>3</mn><mprescripts/><none/><mo>&minus;</mo></mmultiscripts>";
const MATHML = [
  [`<mn>2</mn><mi>y</mi><mtext>&nbsp;</mtext><mo>&lt;</mo>${MINUS_THREE}`, "2y <⁻3"],
  ["<mn>0</mn><mo>.</mo><mn>25</mn><mo>&times;</mo><mn>8</mn><mo>%</mo>", "0.25×8%"],
  ["<mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "1\\frac{1}{2}"],
  ["<msup><mrow><mn>3</mn><mi>a</mi></mrow><mn>12</mn></msup>", "3a^{12}"],
  ["<mtext>Half of&nbsp;</mtext><mroot><mi>x</mi><mn>3</mn></mroot>", "Half of \\sqrt[3]{x}"],
  ["<mfenced open='(' open='(' close=')'><mfrac><mi>x</mi><mn>5</mn></mfrac></mfenced>", "\\left(\\frac{x}{5}\\right)"],
  [
    "<mtable><mtr><mtd><mi>x</mi></mtd></mtr><mtr><mtd><mi>y</mi></mtd></mtr></mtable>",
    "\\begin{matrix}x\\\\y\\end{matrix}",
  ],
  ["<mi>sin</mi><msup><mn>30</mn><mo>&deg;</mo></msup>", "\\sin 30°"],
  ["<mn>4</mn><mglyph src='star.png'/>", "4�"],
];

function tarsia(template, rows) {
  const pairs = rows.map(
    (row) => `<eqnpair>${row.map((it) => `<math display="block"><mrow>${it}</mrow></math>`).join("\r\n")}</eqnpair>`,
  );
  const text = `<!-- A puzzle -->\r\n<eqnpairs><author></author><template id='${template}' width='210'/>
    <gui-settings><active-view view-id='input'/></gui-settings>${pairs.join("\r\n")}</eqnpairs>`;
  return { name: "Year 8.fjsw", mimeType: "application/octet-stream", buffer: Buffer.from(text) };
}

const numbered = (questions) => questions.map((question, at) => [question, `<mn>${100 + at}</mn>`]);
const valuesOf = (page, name) =>
  page.getByRole("textbox", { name }).evaluateAll((inputs) => inputs.map((it) => it.value));
const chosenBoard = (page) => page.getByRole("button", { pressed: true, name: /pieces/ }).innerText();

test("a Tarsia file opens in the maker, with its pairs, its distractors and its board", async (t) => {
  const page = await openPage(t);
  await chooseFromMenu(page, "Open text or a file");
  const rows = [...numbered(MATHML.map(([mathml]) => mathml)), [], ["<mn>7</mn>"], [MINUS_THREE]];
  await page.locator("interlock-text input[type=file]").setInputFiles(tarsia("extended triangular jigsaw 9", rows));
  await statusSays(page, "See the note on row 9");
  assert.deepEqual(await valuesOf(page, /^Question/), [...MATHML.map(([, text]) => text), ""]);
  assert.equal(await cell(page, "Title").inputValue(), "Year 8");
  assert.equal(await page.getByLabel("Texts that match nothing").inputValue(), "7\n⁻3");
  assert.match(await chosenBoard(page), /Triangles\s+9 pieces/);
  await cell(page, "Question 9").fill("4 stars");
  await statusSays(page, "One solution, proved");
});

test("Tarsia's dominoes are a strip, another template is named, and a file that is cut short is refused", async (t) => {
  const page = await openPage(t);
  await openMaker(page);
  const open = (file) => page.getByLabel("CSV or Tarsia file").setInputFiles(file);
  const rows = numbered(["a", "b", "c", "d"].map((letter) => `<mi>${letter}</mi>`));
  const dominoes = tarsia("dominos 5", [...rows, ["<mtext>Start</mtext>", "<mtext>Finish</mtext>"]]);
  await open({ ...dominoes, buffer: dominoes.buffer.subarray(0, 400) });
  await alertSays(page, "cut short");
  await open({ ...dominoes, name: "Year 8.xjsw", buffer: Buffer.from("<puzzle a='1'>\n<row b='2'/>\n</puzzle>") });
  await alertSays(page, "no pairs in a form that can be read");
  await open(dominoes);
  await statusSays(page, "One solution, proved");
  assert.match(await chosenBoard(page), /strip\s+5 pieces/);
  await open(tarsia("standard parquet jigsaw 15", rows));
  await page.getByText("no board like Tarsia’s “standard parquet jigsaw 15”").waitFor();
});

test("columns are pasted one by one, and an unknown heading is offered for removal before it changes the board", async (t) => {
  const page = await openPage(t, CLIPBOARD);
  await openMaker(page);
  const paste = async (name, lines) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), `${lines.join("\r\n")}\r\n`);
    await cell(page, name).press("ControlOrMeta+v");
  };
  const nine = Array.from({ length: 9 }, (_, at) => at + 1);
  await paste("Question 1", ["Expression", ...nine.map((n) => `3x = ${3 * n}`)]);
  await paste("Answer 1", ["Simplified", ...nine.map((n) => `x = ${n}`)]);
  await page.getByText("This row looks like a heading.").waitFor();
  assert.match(await chosenBoard(page), /\b9 pieces/);
  await press(page, "Remove the heading");
  await statusSays(page, "One solution, proved");
  assert.deepEqual(
    [await cell(page, "Question 4").inputValue(), await cell(page, "Answer 4").inputValue()],
    ["3x = 12", "x = 4"],
  );
  await paste("Answer 1", ["a", "b"]);
  await press(page, "Put it back");
  assert.equal(await cell(page, "Answer 2").inputValue(), "x = 2");
});

test("the paper is remembered, a cut file tells its size, and a long word is whole on its key", async (t) => {
  const page = await openPage(t, { locale: "en-GB" });
  await enterList(page, "speed limit = Geschwindigkeitsbegrenzung\ndog = Hund\ncat = Katze\nhand = Hand");
  await press(page, "Make it and print");
  await page.getByRole("combobox", { name: "Paper" }).selectOption("Letter");
  await press(page, "For a cutter");
  const [, width, height] = String((await download(page, "Save the SVG")).bytes).match(
    /width="(\d+)mm" height="(\d+)mm"/,
  );
  await statusSays(page, `a sheet of ${width} × ${height} mm`);

  const tab = await page.context().newPage();
  await tab.goto(PAGE);
  await chooseFromMenu(tab, "Print or cut");
  assert.match(await tab.getByRole("combobox", { name: "Paper" }).locator(":checked").innerText(), /Letter/);
  await tab.keyboard.press("Escape");
  await chooseFromMenu(tab, "Edit and solve");
  await tab
    .getByRole("button", { name: /^Piece 1, / })
    .first()
    .press("Enter");
  const key = tab.getByRole("group", { name: "Symbols" }).getByRole("button", { name: "Geschwindigkeitsbegrenzung" });
  const [outer, inner] = [await key.boundingBox(), await key.getByText("Geschwindigkeitsbegrenzung").boundingBox()];
  assert.ok(inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width);
});

async function shareWithPupils(page) {
  await press(page, "Make it and play");
  await chooseFromMenu(page, "Share or embed");
  await page.getByLabel("With hints off, for pupils").check();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

test("a pupil's first screen says what to do and how many pieces are left, and has no other door", async (t) => {
  const page = await openPage(t);
  await enterList(page, columns(ALGEBRA));
  const pupil = await openPage(t, { ...SMALL_PHONE, url: await shareWithPupils(page) });
  const task = pupil.getByText("each text meets the one that goes with it. 16 pieces left.");
  const tools = await pupil.getByRole("button", { name: "Turn", exact: true }).boundingBox();
  for (const shown of [task, pupil.getByRole("group", { name: "Tray" }).getByRole("button").first()]) {
    const { y, height } = await shown.boundingBox();
    assert.ok(y + height <= Math.min(720, tools.y));
  }
  assert.equal(await named(pupil, "Solve my puzzle").count(), 0);
  await pupil.getByRole("group", { name: "Tray" }).getByRole("button").first().tap();
  await pupil.getByRole("group", { name: "Board", exact: true }).getByRole("button").first().tap();
  await pupil.getByText("15 pieces left.").waitFor();
});

test("a puzzle with pictures is handed out as one file, and its link says that it lacks them", async (t) => {
  const page = await openPage(t);
  await enterList(page, "piece = Teil\n</script> = Ende\ncat = Katze\nhand = Hand");
  await cell(page, "Question 1").focus();
  await page.getByLabel("Picture", { exact: true }).setInputFiles(`${ROOT}www/offline/files/interlock-192.png`);
  await page.locator(".preview img").waitFor();
  await statusSays(page, "One solution, proved");
  const linked = await openPage(t, { url: await shareWithPupils(page) });
  await linked.getByText("The pictures of this puzzle are not in its link.").waitFor();

  const site = await startSite();
  site.put("/class/puzzle.html", (await download(page, "Save as a web page")).bytes);
  const pupil = await openPage(t, { url: `${site.origin}/class/puzzle.html` });
  for (const _ of ["opened", "reloaded"]) {
    assert.match(
      await pupil.getByRole("group", { name: "Tray" }).locator("image").getAttribute("href"),
      /^data:image\/png/,
    );
    assert.equal(await named(pupil, "Hint").count(), 0);
    await pupil.reload();
  }
});
