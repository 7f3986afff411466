// Reads and updates www/locales/<code>.po, one gettext file for each language, whose translations are ICU messages.
//
//   npm run locales        brings every file up to date with the source, leaving new sentences empty
//   npm run locales -- it  also starts a file for Italian

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import { idOf, NOSCRIPT, sentences } from "./sentences.mjs";

const FOLDER = fileURLToPath(new URL("../www/locales/", import.meta.url));
const fileOf = (code) => `${FOLDER}${code}.po`;

export const languageCodes = () => readdirSync(FOLDER).map((file) => basename(file, ".po"));

const readPo = (code) => PO.parse(existsSync(fileOf(code)) ? readFileSync(fileOf(code), "utf8") : "");

/** The translations that a language has. An engine's sentence has its code as the context. */
export function translationsOf(code) {
  const items = readPo(code).items.filter(({ msgstr, flags }) => msgstr[0] && !flags.fuzzy);
  return items.map(({ msgctxt, msgid, msgstr }) => ({ code: msgctxt ?? undefined, english: msgid, text: msgstr[0] }));
}

/** A message with no plural stays a string, which is smaller. The page puts its values in. */
function compiled(text) {
  const tokens = compileMessageOrThrow(text);
  const isPlain = tokens.every((token) => typeof token === "string" || token.length === 1);
  return isPlain ? tokens.map((token) => (typeof token === "string" ? token : `{${token[0]}}`)).join("") : tokens;
}

/** What a language's part holds: see www/parts/translator.ts. */
export const catalogueOf = (language) =>
  Object.fromEntries(
    translationsOf(language).map(({ code, english, text }) => [idOf(code ?? english), compiled(text)]),
  );

/** With no script the page cannot choose a language, so it says that in all of them. */
export function withNoscriptTranslated(page) {
  const inLanguage = (english, code) => translationsOf(code).find((it) => it.english === english)?.text ?? english;
  return page.replace(NOSCRIPT, (english) =>
    [english, ...languageCodes().map((code) => `<span lang="${code}">${inLanguage(english, code)}</span>`)].join(
      "<br>",
    ),
  );
}

function update(code, wanted) {
  const po = readPo(code);
  const known = new Map(po.items.map((item) => [item.msgctxt ?? item.msgid, item]));
  po.headers = { Language: code, "Content-Type": "text/plain; charset=utf-8" };
  po.headerOrder = [];
  po.items = wanted.map(({ english, code, file }) => {
    const item = known.get(code ?? english) ?? Object.assign(new PO.Item(), { msgid: english, msgctxt: code });
    if (item.msgid !== english) item.flags.fuzzy = true;
    return Object.assign(item, { msgid: english, references: [file] });
  });
  writeFileSync(fileOf(code), po.toString());
  console.log(`${code}: ${wanted.length - translationsOf(code).length} of ${wanted.length} sentences to translate`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const wanted = sentences();
  for (const code of new Set([...languageCodes(), ...process.argv.slice(2)])) update(code, wanted);
}
