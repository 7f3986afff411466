// Working the page by role and name, as a screen reader would.

import { readFileSync } from "node:fs";

export const named = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => named(page, name).click();
export const statusSays = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
export const alertSays = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
export const titled = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
export const setPuzzle = (page, puzzle) =>
  page.locator("interlock-puzzle").evaluate((element, puzzle) => void Object.assign(element, { puzzle }), puzzle);
export const puzzleOf = (page) => page.locator("interlock-puzzle").evaluate((element) => element.puzzle);

/** The parts of a dialog, each with the menu's entry that leads to it. */
const WITHIN = {
  "Choose a puzzle": ["Browse puzzles", "Classics"],
  "My puzzles": ["Browse puzzles", "My puzzles"],
  "Open text or a file": ["Browse puzzles", "Text or file"],
};

export async function chooseFromMenu(page, entry) {
  await press(page, "Menu");
  for (const name of WITHIN[entry] ?? [entry])
    await page.locator("interlock-dialog").getByRole("button", { name }).click();
}

export async function choosePreset(page, title) {
  await chooseFromMenu(page, "Choose a puzzle");
  await press(page, title);
  await page.getByRole("heading", { name: title }).waitFor();
}

/** Presses a button that saves a file, and gives the file. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function copied(page, name) {
  await press(page, name);
  await page.getByText("Copied").first().waitFor({ state: "attached" });
  return page.evaluate(() => navigator.clipboard.readText());
}

const POINTS_PER_MM = 72 / 25.4;

/** Each page's width and height, in whole millimetres. */
export async function printedPages(page, options = { preferCSSPageSize: true }) {
  const pdf = (await page.pdf(options)).toString("latin1");
  return [...pdf.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g)].map((box) =>
    box.slice(1).map((it) => Math.round(it / POINTS_PER_MM)),
  );
}

/** Tries an assertion after each frame that is drawn, until it holds. */
export async function eventually(page, assertion) {
  for (const end = Date.now() + 20_000; ; await page.evaluate(() => new Promise(requestAnimationFrame))) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
