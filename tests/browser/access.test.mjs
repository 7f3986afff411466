// What holds for every family alike.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, openPage, PAGE } from "./browser.mjs";
import { named, press, statusSays } from "./page.mjs";

const PRESETS = ["one-tough-puzzle", "15-puzzle", "domino-frame"];

/** Runs in the page. */
function focused() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  const { outlineStyle, stroke, strokeWidth } = getComputedStyle(element);
  const isRinged = outlineStyle !== "none" || (stroke !== "none" && Number.parseFloat(strokeWidth) >= 3);
  return { name: element.ariaLabel ?? element.textContent.trim(), isRinged, isPage: element === document.body };
}

for (const preset of PRESETS) {
  test(`${preset} is solved by keyboard alone, with a visible focus at every stop, in forced colours`, async (t) => {
    const page = await openPage(t, { url: `${PAGE}#preset=${preset}`, forcedColors: "active" });
    await page.getByRole("button", { name: "Solve", exact: true }).waitFor();
    const names = [];
    for (await page.keyboard.press("Tab"); ; await page.keyboard.press("Tab")) {
      const { name, isRinged, isPage } = await page.evaluate(focused);
      if (isPage || names.length > 30) break;
      assert.ok(isRinged, `"${name}" shows no focus`);
      names.push(name);
      if (name !== "Solve") continue;
      await page.keyboard.press("Enter");
      await statusSays(page, /solution/);
      await named(page, "Stop").waitFor({ state: "hidden" });
    }
    assert.ok(names.length <= 30 && names.some((name) => name.startsWith("Copy as")), names.join(", "));
  });

  test(`${preset} needs no sideways scrolling at twice the size of text`, async (t) => {
    const page = await openPage(t, { url: `${PAGE}#preset=${preset}`, viewport: { width: 640, height: 400 } });
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await press(page, "Solve");
    await statusSays(page, /solution/);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
      0,
    );
  });
}

test("the menu, the list of puzzles and the settings pass axe-core", async (t) => {
  const page = await openPage(t);
  for (const entry of ["Browse puzzles", "Size, rules and symbols"]) {
    await press(page, "Menu");
    await assertAccessible(page);
    await press(page, entry);
    await page.getByRole("heading", { name: entry }).waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
  }
});
