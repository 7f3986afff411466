// npm run build [-- --quick] [-- --page] [-- --names]. CONTRIBUTING.md says what each does.

import { cpSync, existsSync, rmSync } from "node:fs";
import { inputs } from "./bundle.mjs";
import { buildCrate } from "./engine.mjs";
import { writeLicences } from "./licences.mjs";
import { writePackage } from "./package.mjs";
import { writePage } from "./page.mjs";

const [quick, page, names] = ["--quick", "--page", "--names"].map((flag) => process.argv.includes(flag));
const isBuilt = existsSync("build/first-screen.ts");

if (!page || !isBuilt) {
  await buildCrate("interlock-puzzles", "", { quick, names });
  await buildCrate("interlock-photo", "photo-", { quick, names });
}
rmSync("dist", { recursive: true, force: true });
cpSync("www/offline/files", "dist", { recursive: true });
cpSync("docs/screenshot.png", "dist/interlock-preview.png");
await writePackage();
await writePage({ keepsFirstScreen: isBuilt && (quick || page) });
writeLicences(inputs);
