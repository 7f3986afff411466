import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, openPage, PAGE, PHONE } from "./browser.mjs";
import { alertSays, named, press, puzzleOf, setPuzzle, statusSays, titled } from "./page.mjs";
import { SCRIPT, startSite } from "./site.mjs";

const blog = await startSite();
const inGerman = (t, fragment = "") => openPage(t, { ...PHONE, locale: "de-DE", url: PAGE + fragment });
const seen = (scope, name) => named(scope, name).waitFor();

async function choose(page, entry) {
  await press(page, "Menü");
  await press(page.locator("interlock-dialog"), entry);
}

test("a German visit: the first screen, an answer, its steps and its sheets", async (t) => {
  const page = await inGerman(t);
  await seen(page, "Teil 1, oben: Pik (Nase)");
  assert.equal(await page.locator("html").getAttribute("lang"), "de-DE");
  await page.getByText("Ein Puzzle aus dem Handel").waitFor();
  await assertAccessible(page);
  await press(page, "Lösen");
  await statusSays(page, /1 Lösung\s+unter 23\.781\.703\.680 Arten/);
  await press(page, "Schritt für Schritt");
  await statusSays(page, "Lege es in Reihe 1, Spalte 1.");
  await press(page, "Schließen");
  await choose(page, "Drucken oder schneiden");
  await statusSays(page, "1 Blatt zum Ausschneiden. Die Lösung braucht 1 mehr.");
  const sheets = await page.locator("#interlock-sheets").textContent();
  for (const words of ["lege sie 3 mal 3", "One Tough Puzzle: die Lösung", "50 mm, wenn mit 100\u00a0% gedruckt"]) {
    assert.ok(sheets.includes(words), words);
  }
});

test("a German count has its plural and its points, and the tab has the preset's German title", async (t) => {
  const page = await inGerman(t, "#preset=macmahon-squares");
  await titled(page, "MacMahons Quadrate");
  assert.equal(await page.title(), "MacMahons Quadrate · Interlock");
  await press(page, "Lösen");
  const [all, goOn] = [page.getByText("53.312 Lösungen", { exact: true }), page.getByText("Weiterzählen")];
  await all.or(goOn).first().waitFor();
  if (await goOn.isVisible()) await goOn.click();
  await all.waitFor({ timeout: 120_000 });
});

test("the engine's errors and reasons are German, and what was typed stays as it is", async (t) => {
  const page = await inGerman(t, "#preset=14-15-puzzle");
  await press(page, "Lösen");
  await statusSays(page, /Keine Lösung.*braucht 1 Tausch; .* ungerade\. Aber die Lücke ist 0 Schritte/s);
  await choose(page, "Puzzles durchsehen");
  await press(page, "Text oder Datei");
  await page.getByRole("textbox").first().fill("+a -b +c -d\n+a -b +c -d\n+a -b +c -d");
  await alertSays(page, "Der Text hat 3 Teile, und das ergibt kein Quadrat.");
  await press(page, "Schließen");
  const pieces = [["+{label}", "+\\x41", "+c", "+d"], ...Array(3).fill(["+c", "+c", "+d", "+d"])];
  await setPuzzle(page, { kind: "edges", rows: 2, cols: 2, pieces });
  await seen(page, "Teil 1, oben: {label} (oben)");
  await press(page, "Lösen");
  await statusSays(page, /Am Rand ist Platz für 8 Seiten ohne Gegenstück.*„\\x41 \(oben\)“/s);
});

test("a damaged link is refused in German, and the API stays English", async (t) => {
  const page = await inGerman(t, "#v1=AAAA");
  await alertSays(page, "Dieser Link ist beschädigt oder abgeschnitten.");
  const name = await page.getByRole("heading", { level: 1 }).boundingBox();
  assert.ok(name.y + name.height < (await page.getByRole("alert").boundingBox()).y, "it lies under the page's name");
  await press(page, "Lösen");
  const refusal = (text) => page.evaluate((text) => Interlock.parse(text).catch(({ message }) => message), text);
  assert.equal(await refusal("index.html#v1=AAAA"), "This link is damaged or cut short.");
  assert.match(await refusal(""), /^There is no puzzle in the text/);
});

test("Share says in German why a half-entered puzzle cannot be saved as text", async (t) => {
  const released = JSON.parse(readFileSync(new URL("../data/released.json", import.meta.url)));
  const { link } = released.find(({ document }) => document.puzzle.pieces?.flat().includes(""));
  const page = await inGerman(t, `#${link}`);
  await choose(page, "Teilen oder einbetten");
  await press(page, "Als Text speichern");
  await alertSays(page, /Teil 2/);
});

test("the switch keeps the answer on show, and is remembered", async (t) => {
  const page = await openPage(t, { locale: "it-IT", url: `${blog.origin}/switch/index.html` });
  await press(page, "Solve");
  await statusSays(page, "1 solution");
  const before = await puzzleOf(page);
  await press(page, "Menu");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Español");
  await press(page, "Cerrar");
  await statusSays(page, "1 solución");
  await page.getByRole("button", { name: /^Fila 1, columna 1: pieza \d.*arriba: / }).waitFor();
  assert.deepEqual(await puzzleOf(page), before);
  await page.reload();
  await seen(page, "Resolver");
});

test("each element follows its nearest lang, and only the languages in use are fetched", async (t) => {
  const puzzle = (lang = "") => `<interlock-puzzle ${lang} preset="8-puzzle" style="width: 24%"></interlock-puzzle>`;
  const url = blog.add(`${SCRIPT}<div lang="de-CH" style="display: flex">
    ${puzzle()}${puzzle('lang="fr"')}${puzzle('lang="en-US"')}${puzzle('lang="it"')}</div>`);
  blog.requests.length = 0;
  const page = await openPage(t, { url, locale: "es" });
  const [german, french, english, italian] = await page.locator("interlock-puzzle").all();
  await seen(english, "Solve");
  await seen(italian, "Solve");
  await press(french, "Résoudre");
  await press(german, "Lösen");
  await statusSays(french, "20 coups");
  await statusSays(german, "20 Züge");
  const fetched = blog.requests.flatMap((path) => /interlock-(\w+)\.js/.exec(path)?.[1] ?? []);
  assert.deepEqual(fetched.sort(), ["de", "fr", "translator"]);
  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "es"));
  await statusSays(german, "20 movimientos");
  await german
    .getByRole("img", { name: /^Ficha 1, fila/ })
    .or(german.getByRole("button", { name: /^Ficha 1, fila/ }))
    .first()
    .waitFor();
  await italian.evaluate((element) => element.removeAttribute("lang"));
  await seen(italian, "Resolver");
  await statusSays(french, "20 coups");
});

test("an element stays English, and works, if its language's file is missing", async (t) => {
  blog.put("/lacking/interlock-de.js", "");
  const body = '<script src="/lacking/interlock.js"></script><interlock-puzzle lang="de"></interlock-puzzle>';
  const page = await openPage(t, { url: blog.add(body) });
  await press(page, "Solve");
  await statusSays(page, "1 solution");
  assert.equal(await page.getByRole("status").evaluate((it) => it.matches(":lang(en)")), true);
});

test("at 320 px the page's name and its first button keep apart, in every language", async (t) => {
  for (const locale of ["en", "de", "fr", "es"]) {
    const page = await openPage(t, { ...PHONE, viewport: { width: 320, height: 640 }, locale });
    const door = await page.getByRole("button").first().boundingBox();
    const name = await page.getByRole("heading", { level: 1 }).boundingBox();
    assert.ok(name.x + name.width < door.x && door.x + door.width <= 320, locale);
  }
});
