// Prints the gzipped size of what visitors download, and fails where it has grown past a guard.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { stop } from "./setup.mjs";

const GUARDS_KB = { "interlock.js": 700, "index.html": 1250 };

for (const file of readdirSync("dist").filter((name) => /^interlock.*\.js$|\.html$/.test(name))) {
  const kB = gzipSync(readFileSync(`dist/${file}`)).length / 1000;
  console.log(`dist/${file}: ${kB.toFixed(1)} kB gzipped`);
  if (kB > GUARDS_KB[file]) stop(`That is over its guard of ${GUARDS_KB[file]} kB.`);
}
