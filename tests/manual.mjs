import { readdirSync, readFileSync } from "node:fs";
import { ROOT } from "./node.mjs";

const names = ["README.md", ...readdirSync(`${ROOT}docs`).map((name) => `docs/${name}`)];

/** Each page of the manual, as its path and its text. */
export const PAGES = names
  .filter((name) => name.endsWith(".md"))
  .map((name) => [name, readFileSync(ROOT + name, "utf8")]);

/** The code blocks that are marked with this language. */
export function samples(language) {
  const block = new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "gms");
  return PAGES.flatMap(([, text]) => [...text.matchAll(block)].map(([, code]) => code));
}
