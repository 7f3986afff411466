// Prints the gzipped size of what visitors download, and fails above the budget.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { stop } from "./setup.mjs";

const BUDGET_KB = { "dist/interlock.js": 700, "dist/index.html": 1250 };

const sizeOf = (file) => gzipSync(readFileSync(file)).length / 1000;

for (const part of readdirSync("dist").filter((name) => /^interlock-(?!offline).*\.js$/.test(name))) {
  const file = `dist/${part}`;
  console.log(`${file}: ${sizeOf(file).toFixed(1)} kB gzipped, which the page holds too`);
}

for (const [file, budget] of Object.entries(BUDGET_KB)) {
  const kB = sizeOf(file);
  console.log(`${file}: ${kB.toFixed(1)} kB gzipped, of ${budget} kB`);
  if (kB > budget) stop(`${file} is over its budget.`);
}
