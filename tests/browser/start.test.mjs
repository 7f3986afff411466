// The first screen, which dist/index.html shows while the engine is on its way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openPage, PAGE, PHONE } from "./browser.mjs";
import { alertSays, named, statusSays } from "./page.mjs";

/** Holds the engine back until `release`, and opens the copy of the first screen to the test. */
const before = (page) =>
  page.addInitScript(() => {
    const [{ compile }, { attachShadow }] = [WebAssembly, Element.prototype];
    const released = new Promise((resolve, reject) => Object.assign(window, { release: resolve, refuse: reject }));
    WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
    Element.prototype.attachShadow = function (options) {
      return attachShadow.call(this, { ...options, mode: "open" });
    };
  });

const still = (page) => page.locator(".still");

async function release(page) {
  await page.evaluate(() => window.release());
  await still(page).waitFor({ state: "detached" });
}

for (const [locale, solve, screen] of [
  ["en", "Solve", PHONE],
  ["de-CH", "Lösen", DESKTOP],
]) {
  test(`before the engine is there, the first screen is just as it will be, in ${locale}`, async (t) => {
    const page = await openPage(t, { ...screen, locale, before });
    await named(page, solve).waitFor();
    const early = await page.screenshot();
    await release(page);
    assert.ok(early.equals(await page.screenshot()), "the screen has changed");
  });
}

test("an early tap on a button is honoured", async (t) => {
  const page = await openPage(t, { ...PHONE, before });
  await named(page, "Find solutions with flipped pieces").tap();
  await release(page);
  await statusSays(page, "43 solutions");
});

test("an early click on a side is honoured, though the engine comes while the mouse is down", async (t) => {
  const page = await openPage(t, { before });
  await page.getByRole("button", { name: /^Piece 5, right/ }).hover();
  await page.mouse.down();
  await page.evaluate(() => new Promise((resolve) => window.release(addEventListener("ready", resolve))));
  await page.mouse.up();
  await page
    .getByRole("button", { name: /^Piece 5, right/ })
    .and(page.locator("[aria-current=true]"))
    .first()
    .waitFor();
});

test("the keyboard keeps its place", async (t) => {
  const page = await openPage(t, { before });
  await named(page, "Solve").focus();
  await release(page);
  await page.keyboard.press("Enter");
  await statusSays(page, "1 solution");
});

test("the sample does not flash before a link, or before someone's own puzzle", async (t) => {
  const page = await openPage(t, { url: `${PAGE}#preset=8-puzzle`, before });
  assert.equal(await still(page).count(), 0);
  await release(page);
  await page.getByRole("button", { name: "Tile 2," }).click();
  await page.goto("about:blank");
  await page.goto(PAGE);
  assert.equal(await still(page).count(), 0);
  await release(page);
  await statusSays(page, "1 move made");
});

test("if the engine cannot load, the first screen gives way to the reason", async (t) => {
  const page = await openPage(t, { before });
  await page.evaluate(() => window.refuse());
  await alertSays(page, "could not be loaded");
  assert.equal(await still(page).count(), 0);
});
