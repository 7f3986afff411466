// The page as it is served from dist/: installed, offline, and updated.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withPreviewAddress } from "../../scripts/page.mjs";
import { assertAccessible, openPage, PAGE, PHONE } from "./browser.mjs";
import { chooseFromMenu, press, statusSays, titled } from "./page.mjs";
import { startSite } from "./site.mjs";

const BUILT = readFileSync(new URL(PAGE), "utf8");

async function visitAndPlay(t, site) {
  const page = await openPage(t, { url: `${site.origin}/play/#preset=8-puzzle` });
  await page.getByRole("button", { name: "Tile 2," }).click();
  await statusSays(page, "1 move made");
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  return page;
}

test("after one visit it opens with the server gone, by either address, with the work in hand", async (t) => {
  const site = await startSite();
  const page = await visitAndPlay(t, site);
  site.stop();
  await page.reload();
  await statusSays(page, "1 move made");
  await page.goto(`${site.origin}/play/index.html?from=home`);
  await statusSays(page, "1 move made");
  await press(page, "Solve");
  await statusSays(page, "the shortest");
});

test("a new version comes with the next visit, keeps the work, and is then the one that opens offline", async (t) => {
  const site = await startSite();
  const page = await visitAndPlay(t, site);
  site.put("/play/index.html", BUILT.replace("<h1>Interlock</h1>", "<h1>Interlock 2</h1>"));
  for (const then of [site.stop, () => {}]) {
    await page.reload();
    await page.getByRole("heading", { name: "Interlock 2" }).waitFor();
    await statusSays(page, "1 move made");
    then();
  }
});

test("its manifest has icons of the stated sizes, and a link to it has a preview", async (t) => {
  const site = await startSite();
  const page = await openPage(t, { url: `${site.origin}/play/` });
  const { url, data, errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const sizeOf = async (address) => {
    const png = await (await page.request.get(new URL(address, url).href)).body();
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  for (const { src, sizes } of JSON.parse(data).icons) assert.equal(await sizeOf(src), sizes);
  const [, preview] = withPreviewAddress(BUILT, `${site.origin}/play`).match(/"og:image" content="(.*?)"/);
  assert.equal(preview, `${site.origin}/play/interlock-preview.png`);
  assert.match(await sizeOf(preview), /^\d{4}x\d{3,4}$/);
});

test("once Interlock is gone from an address, what is served there shows, and the worker goes", async (t) => {
  for (const index of [undefined, "<h1>Another site</h1>"]) {
    const site = await startSite();
    const page = await visitAndPlay(t, site);
    site.put("/play/index.html", index);
    site.put("/play/", "<h1>Another site</h1>");
    await page.goto(`${site.origin}/play/`);
    await titled(page, "Another site");
    const left = async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()];
    assert.deepEqual(await page.evaluate(left), [[], []]);
  }
});

test("Help promises use with no connection only where the worker is hosted", async (t) => {
  const site = await startSite();
  site.put("/alone/interlock-offline.js", undefined);
  for (const [page, promises] of [
    [await visitAndPlay(t, site), 1],
    [await openPage(t, { url: `${site.origin}/alone/` }), 0],
  ]) {
    await chooseFromMenu(page, "Help");
    await titled(page, "Your work stays with you");
    assert.equal(await page.getByText("With no connection").count(), promises);
  }
});

test("Help is in the menu, and a tap outside closes it", async (t) => {
  const page = await openPage(t, PHONE);
  await chooseFromMenu(page, "Help");
  await page.getByText("Your work stays with you").tap();
  await assertAccessible(page);
  await page.touchscreen.tap(180, 10);
  await page.getByRole("dialog").waitFor({ state: "detached" });
});
