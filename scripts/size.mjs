// Prints the gzipped size of what visitors download, and fails above the budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { stop } from "./setup.mjs";

const BUDGET_KB = 350;

for (const file of ["dist/index.html", "dist/interlock.js"]) {
  const kB = gzipSync(readFileSync(file)).length / 1000;
  console.log(`${file}: ${kB.toFixed(1)} kB gzipped, of ${BUDGET_KB} kB`);
  if (kB > BUDGET_KB) stop(`${file} is over its budget.`);
}
