// The element in a post that has a layout, keys and scrolling of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { samples } from "../manual.mjs";
import { ENDLESS } from "../puzzles.mjs";
import { assertAccessible, openPage, PHONE } from "./browser.mjs";
import { chooseFromMenu, download, eventually, press, statusSays } from "./page.mjs";
import { SCRIPT, startSite, whereSearchesRun } from "./site.mjs";

const blog = await startSite();
const embed = (t, body, options) => openPage(t, { url: blog.add(SCRIPT + body), ...options });
const SLIDER = '<interlock-puzzle preset="8-puzzle"></interlock-puzzle>';

const PARENTS = [
  '<div style="display:flex;justify-content:center">@</div>',
  '<div style="display:flex;flex-direction:column;align-items:center">@</div>',
  '<div style="display:grid;place-items:center">@</div>',
  "<table><tr><td>@</td></tr></table>",
  '<figure style="display:table;margin:auto">@</figure>',
  '<div style="float:right">@</div>',
  '<span style="display:inline-block">@</span>',
];

test("it has a good width in each kind of parent, and overflows no phone", async (t) => {
  const body = PARENTS.map((parent) => parent.replace("@", SLIDER)).join('<br style="clear:both">');
  for (const [device, least, most] of [
    [{}, 480, 480],
    [PHONE, 330, 344],
  ]) {
    const page = await embed(t, body, device);
    for (const [index, element] of (await page.locator("interlock-puzzle").all()).entries()) {
      await element.scrollIntoViewIfNeeded();
      await statusSays(element, "Tap or swipe");
      const { width } = await element.boundingBox();
      assert.ok(width >= least && width <= most, `${PARENTS[index]} gives ${width}`);
    }
  }
});

test("a host that hides it by visibility, as a carousel does, hides all of it", async (t) => {
  const url = blog.add(`${SCRIPT}<div><interlock-puzzle></interlock-puzzle></div>`);
  const page = await openPage(t, { url });
  await page.locator(".stage").waitFor();
  await page.evaluate(() => (document.querySelector("div").style.visibility = "hidden"));
  await page.locator(".stage").waitFor({ state: "hidden" });
});

test("the keys that it uses do not reach the post, and the others do", async (t) => {
  const listen = `<script>heard = []; for (const type of ["keydown", "keyup"]) addEventListener(type, ({ key }) => heard.push(key))</script>`;
  const page = await embed(t, `${listen}<interlock-puzzle preset="8-puzzle" controls></interlock-puzzle>`);
  await page.getByRole("group", { name: "Tiles" }).press("ArrowRight");
  await statusSays(page, "1 move made");
  await page.keyboard.press("j");
  await page.getByRole("button", { name: "Start again" }).press("Enter");
  await chooseFromMenu(page, "Open text or a file");
  await page.getByLabel("Paste pieces").pressSequentially("a/");
  await page.keyboard.press("Escape");
  assert.deepEqual(await page.evaluate("heard"), ["j", "j"]);
});

test("after Scramble or Hint, an arrow moves a tile and does not reach the post", async (t) => {
  const listen = `<script>heard = []; addEventListener("keydown", ({ key }) => heard.push(key))</script>`;
  const page = await embed(t, `${listen}<interlock-puzzle preset="15-puzzle" mode="play"></interlock-puzzle>`);
  for (const button of ["Hint", "Scramble"]) {
    await press(page, button);
    if (button === "Scramble") await page.getByText("Scrambled, in place").waitFor();
    for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    await statusSays(page, /[12] moves? made/);
  }
  assert.deepEqual(await page.evaluate("heard"), []);
});

test("in an iframe that runs off the screen, a sheet opens where it is seen", async (t) => {
  const frame = `<iframe src="index.html#preset=crazy-arrows&mode=play&embed" width="340" height="1400"></iframe>`;
  const page = await openPage(t, { url: blog.add(`<div style="height:200px"></div>${frame}`), ...PHONE });
  await press(page.frameLocator("iframe"), "Hint");
  await eventually(page, async () => {
    const { y, height } = await page.frameLocator("iframe").getByRole("dialog").boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height + 1, `${y} and ${height}`);
  });
});

async function drag(page, from, [across, down]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let step = 1; step <= 10; step++) {
    await touch("touchMove", { x: from.x + (across * step) / 10, y: from.y + (down * step) / 10 });
  }
  await touch("touchEnd");
}

async function centreOf(page, tile) {
  const { x, y, width, height } = await page.getByRole("button", { name: `Tile ${tile},` }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a finger that scrolls past a sliding puzzle moves no tile, even after one was moved", async (t) => {
  const page = await embed(t, `<div style="height:300px"></div>${SLIDER}<div style="height:300vh"></div>`, PHONE);
  await drag(page, await centreOf(page, 5), [90, 0]);
  await statusSays(page, "1 move made");
  await page.getByRole("group", { name: "Tiles" }).focus();
  // This tile is under the gap, and would go up with the finger.
  await drag(page, await centreOf(page, 8), [0, -160]);
  await page.waitForFunction(() => scrollY > 50);
  assert.match(await page.getByRole("status").textContent(), /1 move made/);
});

test("shown, a puzzle gives its whole count or none", async (t) => {
  const show = (preset) => embed(t, `<interlock-puzzle preset="${preset}" mode="show"></interlock-puzzle>`);
  await statusSays(await show("domino-frame"), "164 solutions");
  const endless = await show("dudeney-frame");
  await statusSays(endless, "A solution");
  assert.equal(await endless.getByRole("button", { name: "Stop" }).count(), 0);
});

test("a figure is a named picture with no buttons", async (t) => {
  for (const preset of ["one-tough-puzzle", "honeycomb", "8-puzzle", "domino-frame"]) {
    const body = `<main><h1>A post</h1><interlock-puzzle preset="${preset}" mode="figure"></interlock-puzzle></main>`;
    const page = await embed(t, body, PHONE);
    assert.ok((await page.getByRole("img", { name: /Tough|Honeycomb|8-puzzle|frame/ }).boundingBox()).height > 250);
    assert.equal(await page.getByRole("button").count(), 0);
    await assertAccessible(page);
  }
});

test("watched, a puzzle solves itself", async (t) => {
  const watch = (preset) =>
    embed(t, `<interlock-puzzle preset="${preset}" mode="watch"></interlock-puzzle>`, {
      reducedMotion: "no-preference",
    });
  await (await watch("8-puzzle")).getByText(/Move [3-9] of 20/).waitFor();
  for (const preset of ["one-tough-puzzle", "steeple"]) {
    await (await watch(preset)).getByText(/^[3-9] placements tried/).waitFor();
  }
});

test("a host that listens as the manual says gives an iframe just the height that it needs", async (t) => {
  const page = await openPage(t, { url: blog.add(samples("html").find((it) => it.includes("interlock-height"))) });
  const frame = page.frames().at(-1);
  const fits = () =>
    frame.waitForFunction(() => Math.abs(document.querySelector("interlock-puzzle").offsetHeight - innerHeight) < 2);
  await frame.getByRole("button", { name: "Solve", exact: true }).waitFor();
  await fits();
  const before = await frame.evaluate("innerHeight");
  await press(frame, "Solve");
  await frame.waitForFunction((before) => innerHeight > before, before);
  await fits();
});

test("the manual's Content Security Policy is enough to solve and to save a picture, with nothing refused", async (t) => {
  const policy = samples("http")[0].split(": ")[1].replace(/\s+/g, " ").trim();
  const url = blog.add(`${SCRIPT}<interlock-puzzle controls></interlock-puzzle>`, {
    "content-security-policy": policy,
  });
  const listen = () => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (it) => refused.push(`${it.violatedDirective} ${it.sample}`));
  };
  const page = await openPage(t, { url, before: (page) => page.addInitScript(listen) });
  await press(page, "Solve");
  await statusSays(page, "1 solution");
  await chooseFromMenu(page, "Share or embed");
  assert.equal((await download(page, "Save as PNG")).bytes.toString("latin1", 1, 4), "PNG");
  assert.equal(await page.evaluate(whereSearchesRun, { endless: ENDLESS, timeLimitMs: 30_000 }), "workers");
  assert.deepEqual(await page.evaluate("refused"), []);
});
