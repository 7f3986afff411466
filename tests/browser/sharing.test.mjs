// The Share dialog, used as a blogger would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, openPage, PHONE } from "./browser.mjs";
import { readPieces } from "./edges-page.mjs";
import { alertSays, chooseFromMenu, download, eventually, press, statusSays } from "./page.mjs";
import { startSite } from "./site.mjs";

const site = await startSite();
const url = `${site.origin}/play/index.html`;

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const address = (page) => page.getByLabel("Address of index.html");

async function openWebsite(page) {
  await chooseFromMenu(page, "Share or embed");
  await page.getByText("For a website", { exact: true }).click();
}

const NASTY = '"><img src=x onerror=alert(1)> & </svg>\u0001';

test("the Share dialog's snippets and files work, and a title stays text in each", async (t) => {
  const page = await openPage(t);
  await chooseFromMenu(page, "My puzzles");
  await page.getByLabel("Name of the open puzzle").fill(NASTY);
  await press(page, "Close");
  const pieces = await readPieces(page);
  await chooseFromMenu(page, "Share or embed");
  await page.getByText("will not open the puzzle for others").waitFor();
  await page.getByText("For a website", { exact: true }).click();
  await assertAccessible(page);
  await page.getByLabel("Address of index.html").fill(url);

  for (const way of ["Iframe", "Script", "Picture"]) {
    await press(page, way);
    const host = await openPage(t, {
      url: site.add(await box(page, "HTML").inputValue()),
    });
    assert.equal(await host.locator("[onerror]").count(), 0);
    if (way === "Picture") await host.getByRole("link").click();
    assert.deepEqual(await readPieces(host.frames().at(-1)), pieces);
  }

  const svg = (await download(page, "Save as SVG")).bytes.toString();
  const parsed = (svg) => [
    ...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror, img, title"),
  ];
  assert.deepEqual(await page.evaluate(`(${parsed})(${JSON.stringify(svg)}).map((it) => it.textContent)`), [
    NASTY.replace("\u0001", "\ufffd"),
  ]);
  const png = (await download(page, "Save as PNG")).bytes;
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1200]);
  const built = await (await page.request.get(`${site.origin}/index.html`)).text();
  assert.ok(String((await download(page, "Save index.html")).bytes) === built, "the page differs from the built one");
  const scripts = [...built.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script).join("");
  assert.ok(
    String((await download(page, "Save interlock.js")).bytes) === scripts,
    "the script lacks some of the page's",
  );
});

test("the script is found beside the page however its address is typed, and the address is remembered", async (t) => {
  const page = await openPage(t, { url });
  await openWebsite(page);
  await press(page, "Script");
  await page.getByLabel("Theme").selectOption("dark");
  for (const [typed, script] of [
    ["myblog.example/puzzles/index.html", "https://myblog.example/puzzles/interlock.js"],
    ["https://myblog.example/puzzles", "https://myblog.example/puzzles/interlock.js"],
    [" https://myblog.example/v1.2/#v1=abc ", "https://myblog.example/v1.2/interlock.js"],
    ["https://myblog.example/interlock.js", "https://myblog.example/interlock.js"],
    ["/puzzles", "/puzzles/interlock.js"],
    ["../puzzles/play.html", "../puzzles/interlock.js"],
    ["index.html", "interlock.js"],
    ["myblog.example", "https://myblog.example/interlock.js"],
  ]) {
    await address(page).fill(typed);
    assert.equal((await box(page, "HTML").inputValue()).split('"')[1], script, typed);
  }
  assert.match(await box(page, "HTML").inputValue(), / theme="dark"/);
  await page.reload();
  await chooseFromMenu(page, "Share or embed");
  assert.match(await box(page, "Link").inputValue(), /^https:\/\/myblog\.example\/#v1=/);
});

/** The snippet for a preset, once the dialog has measured it. */
async function iframeFor(t, preset, opens) {
  const page = await openPage(t, { url: `${url}#preset=${preset}` });
  await openWebsite(page);
  await address(page).fill(url);
  if (opens === "solved") await page.getByLabel("With a solution").check();
  else await page.getByLabel("It opens").selectOption(opens);
  await page.locator("interlock-ruler .stage").waitFor({ state: "attached" });
  const ruler = page.locator("interlock-ruler");
  if (opens === "solved")
    await ruler
      .getByText(/\d (solution|moves)/)
      .first()
      .waitFor({ state: "attached" });
  return eventually(page, async () => {
    const snippet = await box(page, "HTML").inputValue();
    const needed = await ruler.locator("interlock-puzzle").evaluate((it) => it.offsetHeight);
    assert.match(snippet, new RegExp(` height="${needed + (opens === "solved" ? 0 : 130)}"`));
    return snippet;
  });
}

/** Waits until the puzzle is within its frame, with less than `most` pixels left under it. */
const assertFits = (frame, most, name) =>
  eventually(frame, async () => {
    const blank = await frame
      .locator("interlock-puzzle")
      .evaluate((it) => innerHeight - it.getBoundingClientRect().bottom);
    assert.ok(blank >= 0 && blank < most, `${name}: ${blank}`);
  });

test("an iframe has the height that its puzzle needs, and keeps the result within it", async (t) => {
  for (const preset of ["one-tough-puzzle", "military-emblems", "garden-pond", "8-puzzle", "domino-frame"]) {
    const shown = (await openPage(t, { url: site.add(await iframeFor(t, preset, "solved")) })).frames().at(-1);
    await statusSays(shown, /\d (solution|moves)/);
    await assertFits(shown, 30, `${preset}, shown`);

    const post = site.add(await iframeFor(t, preset, "ready to edit and solve"));
    for (const device of [{}, PHONE]) {
      const frame = (await openPage(t, { url: post, ...device })).frames().at(-1);
      await press(frame, preset === "one-tough-puzzle" ? "Find solutions with flipped pieces" : "Solve");
      await statusSays(frame, /\d (solution|moves)/);
      await assertFits(frame, Infinity, `${preset}, solved`);
    }
  }
});

test("the picture's snippet fits a phone", async (t) => {
  const page = await openPage(t);
  await openWebsite(page);
  await press(page, "Picture");
  const { name, bytes } = await download(page, "Save as PNG");
  site.put(`/posts/${name}`, bytes);
  const post = await openPage(t, { url: site.add(await box(page, "HTML").inputValue()), ...PHONE });
  const { width, height } = await post.getByRole("img").boundingBox();
  assert.deepEqual([width, height], [344, 344]);
});

const cellsOf = (page) =>
  page
    .getByRole("group", { name: "Solution", exact: true })
    .locator("[aria-label]")
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));

for (const [preset, solve, count] of [
  ["domino-frame", "Solve", "164 solutions"],
  ["one-tough-puzzle", "Find solutions with flipped pieces", "43 solutions"],
  ["honeycomb", "Find solutions with flipped pieces", /\d solutions/],
]) {
  test(`a link carries the solution on show of ${preset}`, async (t) => {
    const page = await openPage(t, { url: `${url}#preset=${preset}` });
    await press(page, solve);
    await statusSays(page, count);
    const first = await cellsOf(page);
    for (let turn = 0; turn < 7; turn++) await page.getByRole("button", { name: /^Next/ }).click();
    const chosen = await cellsOf(page);
    assert.notDeepEqual(chosen, first);
    await chooseFromMenu(page, "Share or embed");
    assert.doesNotMatch(await box(page, "Link").inputValue(), /solution=/);

    await page.getByLabel("With this solution").check();
    const link = await box(page, "Link").inputValue();
    const visitor = await openPage(t, { url: link });
    await statusSays(visitor, count);
    assert.deepEqual(await cellsOf(visitor), chosen);
    await alertSays(await openPage(t, { url: link.slice(0, -5) }), "damaged or cut short");

    await page.getByLabel("It opens").selectOption("as a figure, with no buttons");
    await page.getByLabel("With this solution").check();
    const figure = await openPage(t, { url: `${await box(page, "Link").inputValue()}&embed` });
    await figure.getByRole("img", { name: /, solved$/ }).waitFor();
  });
}
