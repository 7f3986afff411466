// Writes the classic script, a file for each of its parts, and the page that holds them all.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { minifySync } from "oxc-minify";
import { catalogues, withNoscriptTranslated } from "./locales.mjs";
import { stop } from "./setup.mjs";
import { withPreviewAddress } from "./site.mjs";
import { lowerStyleElement, lowerTemplates } from "./styles.mjs";

const ESBUILD = { bundle: true, minify: true, target: "es2022", charset: "ascii", write: false };

const NOTICE =
  "/*! Interlock: MIT. Lit: BSD-3-Clause, Copyright 2017 Google LLC. Lingui: MIT, Copyright Tomas Ehrlich and Crowdin. fflate: MIT, Copyright Arjun Barrett. idb-keyval: Apache-2.0, Copyright 2016 Jake Archibald. xz-decompress: MIT, Copyright Steve Sanderson, 2020 Igalia, S.L. */";

const SCRIPT_TAG = `<script src="dist/interlock.js" onerror="document.getElementById('unbuilt').hidden = false"></script>`;

export async function bundled(entry, options) {
  return (await build({ entryPoints: [entry], ...ESBUILD, ...options })).outputFiles[0].text;
}

/** The page before and after its script. */
function pageParts() {
  const page = withNoscriptTranslated(readFileSync("index.html", "utf8"));
  const [before, after] = withPreviewAddress(lowerStyleElement(page)).split(SCRIPT_TAG);
  if (after === undefined) stop(`index.html must load its script with ${SCRIPT_TAG}`);
  return [`${before}<script>`, `</script>${after}`];
}

/** Text that can stand inside a script element, and be served in any encoding. */
function portable(script) {
  // Inside a script element, "<!--" changes how the rest is parsed. The minifier escapes "</script" itself.
  const inert = script.replaceAll("<!--", "\\x3c!--");
  // It has no option to escape what is in tagged templates and regular expressions.
  return inert.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Oxc's names and rewritings pack 3% better than esbuild's. */
function minified(body) {
  const options = {
    mangle: { toplevel: true },
    compress: { target: ESBUILD.target },
    codegen: { legalComments: "eof", asciiOnly: true },
  };
  const { code, errors } = minifySync("body.cjs", body, options);
  if (errors.length > 0) stop(errors[0].message);
  return code;
}

/**
 * The page's code in chunks, each as CommonJS, by the names that they require each other by. The dialogs import
 * the page too, so that all the code that both can reach stays in one chunk, in its order. The packed engine
 * comes last: in the middle it would part the two copies of its glue, which gzip otherwise stores once.
 */
async function pageChunks() {
  writeFileSync("build/dialogs.ts", 'import "../www/interlock.ts";\nimport "../www/views/edges/part.ts";\n');
  const { outputFiles } = await build({
    ...ESBUILD,
    entryPoints: { interlock: "www/interlock.ts", dialogs: "build/dialogs.ts" },
    splitting: true,
    external: ["#wasm"],
    format: "esm",
    outdir: "build",
    legalComments: "none",
    plugins: [lowerTemplates],
  });
  const asCommonJs = { format: "cjs", minify: true, supported: { "dynamic-import": false } };
  const chunks = {};
  for (const { path, text } of outputFiles)
    chunks[`./${basename(path)}`] = minified((await transform(text, asCommonJs)).code);
  return { ...chunks, "#wasm": await bundledAlone("build/wasm.ts") };
}

/**
 * It is one named function, so that it can hand out its own source: see www/element/share/hosting.ts.
 * On a server, which may import it along with a page's code, it does nothing.
 * The brackets round a chunk's function tell a browser to compile it at once, and not read it twice.
 */
function classicScript(chunks) {
  const wrapped = Object.entries(chunks).map(([name, body]) => `"${name}":(function(module,require){${body}})`);
  return portable(`var Interlock=(function makeInterlock(){"use strict";if(typeof document>"u")return;
var chunks={${wrapped}},modules={};
function sharedChunk(name){
if(!chunks[name])throw Error("The file interlock-dialogs.js is of another version than interlock.js.");
if(!modules[name])chunks[name](modules[name]={},sharedChunk);
return modules[name].exports}
${NOTICE}
return sharedChunk("./interlock.js")})();`);
}

/** A part only hands over a function, which the browser need not compile until it is called: see www/parts/index.ts. */
function partScript(name, body) {
  return portable(`(globalThis.InterlockParts??={})["${name}"]=function(module,require){"use strict";${body}\n};`);
}

async function bundledAlone(file) {
  return minified(await bundled(file, { format: "cjs", plugins: [lowerTemplates] }));
}

export async function writeScripts() {
  const around = pageParts();
  const alone = readdirSync("www/parts")
    .map((file) => basename(file, ".ts"))
    .filter((name) => name !== "index");
  const languages = catalogues();
  const languageCodes = [...languages.scripts.keys()];
  const names = ["dialogs", ...alone, ...languageCodes];
  const lists = Object.entries({ pageParts: around, partNames: names, languageCodes, sentenceIds: languages.ids });
  writeFileSync(
    "build/page.ts",
    lists.map(([name, list]) => `export const ${name}: string[] = ${JSON.stringify(list)};\n`).join(""),
  );
  const { "./dialogs.js": dialogs, ...chunks } = await pageChunks();
  const bodies = [
    dialogs,
    ...(await Promise.all(alone.map((name) => bundledAlone(`www/parts/${name}.ts`)))),
    ...languages.scripts.values(),
  ];
  const [script, parts] = [classicScript(chunks), names.map((name, index) => partScript(name, bodies[index]))];
  writeFileSync("dist/interlock.js", script);
  for (const [index, name] of names.entries()) writeFileSync(`dist/interlock-${name}.js`, parts[index]);
  writeFileSync("dist/index.html", around.join([script, ...parts].join("</script><script>")));
}
