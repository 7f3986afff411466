// How well made-up photos are read, by kind. It needs Python and openclipart-png: see docs/photos.md.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { python } from "../photo/lab/run.mjs";
import { root, run } from "../scripts/setup.mjs";

/** Choices are made on the artworks of `--tuning`, and the others are kept for the final figure. */
export function photos() {
  const [set, count] = process.argv.includes("--tuning") ? ["tuning", 400] : ["final", 600];
  const folder = join(root, "build", "photos", set);
  if (!existsSync(join(folder, "index.json"))) python("generator")("generator", set, `${count}`, folder);
  run("cargo", "bench", "--quiet", "--package", "interlock-photo", "--bench", "photos", "--", folder);
}
