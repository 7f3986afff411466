// npm run bench [-- PART…]. It prints the tables of docs/performance.md. Run it on an idle machine.

import { cpus } from "node:os";
import { run, stop } from "../scripts/setup.mjs";

await import("../scripts/build.mjs");
const { times, moves, generating } = await import("./solving.mjs");
const { classics } = await import("./classics.mjs");
const { scaling } = await import("./scaling.mjs");
const { page, start } = await import("./page.mjs");
const { photos } = await import("./photos.mjs");
const { slips } = await import("./slips.mjs");

const reading = () => run("cargo", "bench", "--quiet", "--bench", "reading");

const PARTS = { times, classics, moves, generating, scaling, start, page, slips, reading, photos };
const asked = process.argv.slice(2).filter((word) => !word.startsWith("--"));

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  if (!PARTS[name]) stop(`There is no part "${name}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  await PARTS[name]();
}
