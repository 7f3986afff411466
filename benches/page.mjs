// The page in Chromium: how soon it is ready on a slow processor, and how drawing grows with the board.

import { chromium } from "playwright-core";
import { chromiumPath } from "../scripts/browsers.mjs";
import { range } from "../tests/puzzles.mjs";
import { figure, median, printTable, time } from "./measure.mjs";
import { SIZES } from "./scaling.mjs";

const PAGE = new URL("../dist/index.html", import.meta.url).href;

async function open(browser, rate) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
  // Opening a tab keeps the browser busy for a while.
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(() => {
    window.painted = () =>
      new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
    window.readyAt = new Promise((resolve) => addEventListener("ready", () => resolve(window.painted())));
  });
  await page.goto(PAGE);
  return { page, session, readyAt: await page.evaluate(() => window.readyAt) };
}

async function drawing(browser, puzzle) {
  const { page, session } = await open(browser, 1);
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
  const ready = [];
  for (const rate of [1, 4]) {
    const runs = [];
    for (const _ of range(11)) {
      const { page, readyAt } = await open(browser, rate);
      runs.push(readyAt);
      await page.close();
    }
    ready.push(time(median(runs)));
  }
  printTable(
    ["Median time until", "At full speed", "Slowed four times"],
    [["The first screen is drawn and ready", ...ready]],
  );
  const rows = [];
  for (const [name, puzzles] of SIZES) {
    const row = [`Draw ${name}`];
    for (const puzzle of puzzles) row.push(await drawing(browser, puzzle));
    rows.push(row);
  }
  printTable(["Time and added heap", "Usual", "× 10", "× 100"], rows);
  await browser.close();
}
