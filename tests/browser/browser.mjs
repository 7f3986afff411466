// One Chromium for each test file, and a fresh page for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../scripts/browsers.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu"] });
after(() => browser.close());

/**
 * Opens the built page, or `url`, for the test `t`, which fails if the page throws.
 * `before` gets the page before it loads. The other options are those of a Playwright context.
 */
export async function openPage(t, { url = PAGE, before, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  context.setDefaultTimeout(20_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await before?.(page);
  await page.goto(url);
  return page;
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails unless the page as it stands passes axe-core, in light and in dark. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  // Only colours differ between the two.
  for (const [colorScheme, runOnly] of [["dark", ["color-contrast"]], ["light"]]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      (runOnly) => window.axe.run({ resultTypes: ["violations"], runOnly }),
      runOnly,
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`));
    assert.deepEqual(found, []);
  }
}
