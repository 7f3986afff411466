// Writes the files of dist/ that programs use: the modules, their types, and the command.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { bundled } from "./bundle.mjs";
import { run } from "./setup.mjs";

/** Not minified, so that the comments that tell bundlers to leave Node's imports alone survive. */
const MODULE = { format: "esm", minify: false };

/** Pictures need only Lit's templates. Their build for Node asks for no DOM, and runs in a browser too. */
const WITHOUT_DOM = { alias: { lit: "lit-html", fflate: "fflate/browser" }, platform: "neutral", conditions: ["node"] };

/** Copies the declarations of a file of www/, and of all that they import. */
function declare(name) {
  const [file, text] = [`dist/types/${name}.d.ts`, readFileSync(`build/types/www/${name}.d.ts`, "utf8")];
  if (existsSync(file)) return;
  mkdirSync(posix.dirname(file), { recursive: true });
  const engine = posix.relative(posix.dirname(file), "dist/engine.js");
  writeFileSync(file, text.replaceAll("#engine", engine).replaceAll('.ts"', '.js"'));
  for (const [, path] of text.matchAll(/"(\.[^"]+)\.ts"/g)) declare(posix.join(name, "..", path));
}

export async function writePackage() {
  const worker = await bundled("www/api/worker.ts", { format: "iife" });
  writeFileSync("build/worker.ts", `export const workerSource: string = ${JSON.stringify(worker)};\n`);
  const command = await bundled("cli/main.ts", { ...MODULE, platform: "node", packages: "external" });
  writeFileSync("dist/cli.js", command, { mode: 0o755 });

  run("tsc", "--project", "www/package/tsconfig.json");
  // Of the engine's declarations, only the data types are public. They come first.
  const generated = readFileSync("build/engine.d.ts", "utf8");
  writeFileSync(
    "dist/engine.d.ts",
    generated.split(/^(?:\/\*\*\n(?: \*.*\n)*? \*\/\n)?export (?:class|function) /m)[0],
  );
  declare("package/element");
  for (const [name, source] of Object.entries({ index: "package/index", photo: "api/photo/index" })) {
    writeFileSync(`dist/${name}.js`, await bundled(`www/${source}.ts`, { ...MODULE, ...WITHOUT_DOM }));
    writeFileSync(`dist/${name}.d.ts`, `export * from "./types/${source}.js";\n`);
    declare(source);
  }
}
