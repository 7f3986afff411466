// Writes the classic script, a file for each of its parts, and the page that holds them all.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { bundled, lowered } from "./bundle.mjs";
import { catalogueOf, languageCodes, withNoscriptTranslated } from "./locales.mjs";

/** Most sites that preview a link need the picture's whole address. The setting SITE_URL says where dist/ will be. */
export function withPreviewAddress(html, site = process.env.SITE_URL) {
  return site ? html.replace("interlock-preview.png", (file) => new URL(file, site.replace(/\/?$/, "/"))) : html;
}

/** Text that can stand inside a script element, and be served in any encoding. */
function portable(script) {
  // Inside a script element, "<!--" changes how the rest is parsed. esbuild escapes "</script" itself.
  const inert = script.replaceAll("<!--", "\\x3c!--");
  // It does not escape what is in tagged templates and regular expressions.
  return inert.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A part only hands over a function, which the browser need not compile until it is called: see www/parts/index.ts. */
const partScript = (name, body) =>
  portable(`(globalThis.InterlockParts??={})["${name}"]=function(module){"use strict";${body}\n};`);

async function partScripts() {
  const parts = new Map();
  for (const name of readdirSync("www/parts").flatMap((file) => file.match(/.*(?=\.ts$)/) ?? [])) {
    if (name !== "index") parts.set(name, partScript(name, await bundled(`www/parts/${name}.ts`, { format: "cjs" })));
  }
  for (const code of languageCodes()) {
    parts.set(code, partScript(code, `module.exports=${JSON.stringify(catalogueOf(code))}`));
  }
  return parts;
}

/**
 * It is one named function, so that it can hand out its own source: see www/element/share/hosting.ts.
 * On a server, which may import it along with a page's code, it does nothing.
 */
async function classicScript() {
  const body = await bundled("www/interlock.ts", { format: "iife", globalName: "Interlock" });
  const notice = "/*! Interlock: MIT. The licences of the libraries in it are in interlock-licences.txt. */";
  return portable(
    `var Interlock=(function makeInterlock(){"use strict";${notice}if(typeof document>"u")return;${body}return Interlock})();`,
  );
}

export async function writePage({ keepsFirstScreen }) {
  const source = withPreviewAddress(withNoscriptTranslated(readFileSync("index.html", "utf8")));
  const pageParts = source.replace(/(?<=<style>).*?(?=<\/style>)/s, (css) => lowered(css)).split(/<script src=.*/);
  const parts = await partScripts();
  const lists = Object.entries({ pageParts, partNames: [...parts.keys()], languageCodes: languageCodes() });
  const declared = lists.map(([name, list]) => `export const ${name}: string[] = ${JSON.stringify(list)};\n`);
  writeFileSync("build/page.ts", declared.join(""));

  const script = await classicScript();
  const scripts = [script, ...parts.values()];
  writeFileSync("dist/interlock.js", script);
  for (const [name, part] of parts) writeFileSync(`dist/interlock-${name}.js`, part);
  writeFileSync("dist/interlock-offline.js", await bundled("www/offline/service-worker.ts", { format: "iife" }));

  if (!keepsFirstScreen) {
    const { drawFirstScreen } = await import("./first-screen.mjs");
    writeFileSync("build/first-screen.ts", await drawFirstScreen(scripts, languageCodes()));
  }
  const first = portable(await bundled("www/first-screen.ts", { format: "iife" }));
  const tags = [`<script id="first-screen">${first}</script>`, ...scripts.map((text) => `<script>${text}</script>`)];
  writeFileSync("dist/index.html", pageParts.join(tags.join("")));
}
