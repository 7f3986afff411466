// The page in Chromium: how soon it starts on a slow processor, and how drawing grows with the board.
// The setting AGAINST names the index.html of another build, whose start is then timed in turn with this one's.

import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath } from "../scripts/browsers.mjs";
import { range } from "../tests/puzzles.mjs";
import { figure, median, printTable, time } from "./measure.mjs";
import { SIZES } from "./scaling.mjs";

const PAGE = new URL("../dist/index.html", import.meta.url).href;

/** Runs in the page. It presses Solve as soon as that can be done, and notes when each thing is on the screen. */
function watchStart(solves) {
  window.painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const after = (type) => new Promise((resolve) => addEventListener(type, () => resolve(window.painted())));
  const find = (root) =>
    root.querySelector("button.primary") ??
    [...root.querySelectorAll("*")].map((it) => it.shadowRoot && find(it.shadowRoot)).find((it) => it);
  const [ready, solved] = [after("ready"), after("solved")];
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    if (this.className === "still" && solves) window.stillAt = window.painted().finally(() => find(root).click());
    return root;
  };
  window.started = ready.then(async (readyAt) => {
    if (!solves) return [];
    // The page's heading is painted too, so the first paint has the pieces only if there was a first screen.
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    if (!window.stillAt) find(document).click();
    return [window.stillAt ? Math.max(await window.stillAt, paint.startTime) : readyAt, readyAt, await solved];
  });
}

async function open(browser, { rate = 1, url = PAGE, solves = false }) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
  // Opening a tab keeps the browser busy for a while.
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(watchStart, solves);
  await page.goto(url);
  return { page, session, times: await page.evaluate(() => window.started) };
}

export async function start() {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const urls = [PAGE, ...(process.env.AGAINST ? [pathToFileURL(process.env.AGAINST).href] : [])];
  const rows = [];
  for (const rate of [1, 4]) {
    const runs = urls.map(() => []);
    for (const _ of range(11)) {
      for (const [at, url] of urls.entries()) {
        const { page, times } = await open(browser, { rate, url, solves: true });
        runs[at].push(times);
        await page.close();
      }
    }
    for (const [at, all] of runs.entries()) {
      const name = `${rate > 1 ? "Slowed four times" : "At full speed"}${at > 0 ? ", the other build" : ""}`;
      rows.push([name, ...range(3).map((step) => time(median(all.map((times) => times[step]))))]);
    }
  }
  printTable(["Median time until", "The pieces are drawn", "It is ready", "The first answer is drawn"], rows);
  await browser.close();
}

async function drawing(browser, puzzle) {
  const { page, session } = await open(browser, {});
  const heap = async () => session.send("HeapProfiler.collectGarbage").then(() => session.send("Runtime.getHeapUsage"));
  const before = await heap();
  const ms = await page.evaluate(async (puzzle) => {
    const [element, start] = [document.querySelector("interlock-puzzle"), performance.now()];
    element.puzzle = puzzle;
    await new Promise((resolve) => element.addEventListener("change", resolve));
    return (await window.painted()) - start;
  }, puzzle);
  const megabytes = ((await heap()).usedSize - before.usedSize) / 1e6;
  await page.close();
  return `${time(ms)}, ${figure(Math.round(megabytes * 10) / 10)} MB`;
}

export async function page() {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const rows = [];
  for (const [name, puzzles] of SIZES) {
    const row = [`Draw ${name}`];
    for (const puzzle of puzzles) row.push(await drawing(browser, puzzle));
    rows.push(row);
  }
  printTable(["Time and added heap", "Usual", "× 10", "× 100"], rows);
  await browser.close();
}
