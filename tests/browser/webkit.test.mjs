// A smoke test in Safari's engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { webkitCommand } from "../../scripts/browsers.mjs";
import { ENDLESS, STUS_FRAME } from "../puzzles.mjs";
import { assertPhotoPath } from "./photo-path.mjs";
import { startSite, whereSearchesRun } from "./site.mjs";
import { startWebKit } from "./webkit.mjs";

const site = await startSite();
const command = webkitCommand();

test("the built page leaves no light-dark() for a Safari that lacks it", () => {
  assert.equal(readFileSync(new URL("../../dist/index.html", import.meta.url), "utf8").indexOf("light-dark("), -1);
});

test("in WebKit", { skip: !command && "it needs WebKitWebDriver and xvfb-run, which Linux has" }, async (t) => {
  const { evaluate, clickAt, goto } = await startWebKit(t, command);
  const press = (name) => evaluate(async (name) => (await find("button", name)).click(), name);
  const textOf = (...what) => evaluate(async (...what) => (await find(...what)).textContent, ...what);
  await goto(`${site.origin}/index.html#theme=dark`);

  await t.test("it solves, in workers too", async () => {
    await press("flipped");
    assert.equal(await textOf("[role=status] strong", "43"), "43 solutions");
    assert.equal(await evaluate(whereSearchesRun, { endless: ENDLESS, timeLimitMs: 20_000 }), "workers");
  });

  await t.test("a dialog has its theme's colour, and a tap outside closes it", async () => {
    await press("Menu");
    const colour = await evaluate(async () => getComputedStyle(await find("dialog[open]")).backgroundColor);
    assert.equal(colour, "rgb(36, 33, 31)");
    await evaluate(async () => void Object.assign(window, { menu: await find("dialog[open]") }));
    await clickAt([3, 3]);
    assert.equal(await evaluate(() => window.menu.open), false);
  });

  await t.test("it reads a photo that was taken on its side", () => assertPhotoPath(evaluate));

  await t.test("opening one puzzle after another stays within the rate of the history", async () => {
    const openMany = async (puzzle) => {
      const calls = { made: 0, refused: 0 };
      for (const name of ["pushState", "replaceState"]) {
        history[name] = (...args) => {
          calls.refused++;
          History.prototype[name].apply(history, args);
          calls.refused--;
          calls.made++;
        };
      }
      const element = await find("interlock-puzzle");
      for (let times = 0; times < 130; times++) {
        element.puzzle = puzzle;
        await new Promise((resolve) => element.addEventListener("change", resolve, { once: true }));
      }
      return calls;
    };
    const { made, refused } = await evaluate(openMany, STUS_FRAME);
    assert.ok(made > 50 && made <= 100 && refused === 0, `${made} made, ${refused} refused`);
  });
});
