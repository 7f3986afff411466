// Every way of hosting, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { solve } from "../../dist/index.js";
import { firefoxPath } from "../../scripts/browsers.mjs";
import { ENDLESS, planted, seeded } from "../puzzles.mjs";
import { openPage, PAGE } from "./browser.mjs";
import { alertSays, press, statusSays } from "./page.mjs";
import { assertPhotoPath } from "./photo-path.mjs";
import { NO_WORKERS, SCRIPT, startSite, whereSearchesRun } from "./site.mjs";

const [blog, elsewhere] = [await startSite(), await startSite()];
const ELEMENT = "<interlock-puzzle></interlock-puzzle>";
const framed = (more) => blog.add(`<iframe title="Puzzle" ${more} width="480" height="700"></iframe>`);

const HOSTS = [
  ["from a file", PAGE, "workers"],
  ["under a sub-path", `${blog.origin}/a/b/index.html`, "workers"],
  ["in a sandbox", framed('sandbox="allow-scripts" src="index.html"'), "workers"],
  ["in a frame of another origin", framed(`src="${elsewhere.origin}/index.html#embed#?secret=x1"`), "workers"],
  [
    "as a script of another origin",
    blog.add(`<script src="${elsewhere.origin}/interlock.js"></script>${ELEMENT}`),
    "workers",
  ],
  ["under a policy that forbids workers", blog.add(SCRIPT + ELEMENT, NO_WORKERS), "page"],
];

const LONG = planted({ rows: 5, labels: 4, rim: 2 }, seeded(1));
const count = async (puzzle) => (await window.Interlock.solve(puzzle, { count: true })).count;
const LONG_COUNT = (await solve(LONG, { count: true })).count;

async function assertSearchesIn(frame, place) {
  const timeLimitMs = place === "page" ? 500 : 30_000;
  assert.equal(await frame.evaluate(whereSearchesRun, { endless: ENDLESS, timeLimitMs }), place);
  assert.equal(await frame.evaluate(count, LONG), LONG_COUNT);
}

for (const [how, url, place] of HOSTS) {
  test(`in Chromium it works ${how}`, async (t) => {
    const frame = (await openPage(t, { url })).frames().at(-1);
    await press(frame, "Solve");
    await statusSays(frame, "1 solution");
    await assertSearchesIn(frame, place);
  });
}

/** Runs in a page. Firefox's driver cannot find things by name within shadow roots. */
async function solveByButton() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => [it, ...(it.shadowRoot ? within(it.shadowRoot) : [])]);
  const find = async (selector, text) => {
    for (;;) {
      const found = within(document).find((it) => it.matches(selector) && text.test(it.textContent));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  (await find("button", /flipped/)).click();
  return (await find("[role=status] strong", /^\d+ solution/)).textContent;
}

test("in Firefox", async (t) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    protocolTimeout: 60_000,
  });
  after(() => firefox.close());
  for (const [how, url, place] of HOSTS) {
    await t.test(`it works ${how}`, async () => {
      const page = await firefox.newPage();
      await page.goto(url);
      const frame = page.frames().at(-1);
      assert.equal(await frame.evaluate(solveByButton), "43 solutions");
      await assertSearchesIn(frame, place);
      await page.close();
    });
  }
  await t.test("it reads a photo that was taken on its side", async () => {
    const page = await firefox.newPage();
    await page.goto(PAGE);
    await assertPhotoPath((...what) => page.evaluate(...what));
  });
});

test("it asks the network for nothing, and so works offline", async (t) => {
  const asked = [];
  const page = await openPage(t, { offline: true, before: (page) => page.on("request", (it) => asked.push(it.url())) });
  await press(page, "Solve");
  await statusSays(page, "1 solution");
  await assertSearchesIn(page, "workers");
  assert.deepEqual(
    asked.filter((url) => !/^(blob|data):/.test(url)),
    [PAGE],
  );
});

test("without WebAssembly, or with a policy against it, it says what is missing", async (t) => {
  await alertSays(
    await openPage(t, { before: (page) => page.addInitScript("delete window.WebAssembly") }),
    "needs WebAssembly",
  );
  const url = blog.add(SCRIPT + ELEMENT, { "content-security-policy": "script-src 'self'" });
  await alertSays(await openPage(t, { url }), "wasm-unsafe-eval");
});

test("the top-level page works from disk after a build, and says what to run before one", async (t) => {
  const url = new URL("../../index.html", import.meta.url).href;
  const built = await openPage(t, { url });
  await press(built, "Solve");
  await statusSays(built, "1 solution");
  const unbuilt = await openPage(t, { url, before: (page) => page.route("**/interlock.js", (route) => route.abort()) });
  await unbuilt.getByText("npm start").waitFor();
});
