// esbuild, as every file of dist/ uses it.

import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { transform } from "lightningcss";

/** The oldest browsers that can run the engine. A version is its major number << 16, and its minor << 8. */
const targets = { safari: 0x100400, ios_saf: 0x100400, chrome: 111 << 16, firefox: 113 << 16 };

/** Safari before 17.5 has no light-dark(), and esbuild cannot lower that. */
export const lowered = (css) => transform({ code: Buffer.from(css), targets, minify: true }).code.toString();

/** Lowers those of Lit's css`` templates that hold nothing but CSS, with no value put in. */
const styles = {
  name: "styles",
  setup: ({ onLoad }) =>
    onLoad({ filter: /www.*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/(?<=\bcss`)[^`$\\]*(?=`)/g, (css) => lowered(css)),
      loader: "ts",
    })),
};

/** Every file that has gone into a bundle. */
export const inputs = new Set();

export async function bundled(entry, options) {
  const usual = { bundle: true, minify: true, target: "es2022", plugins: [styles], metafile: true, write: false };
  const { outputFiles, metafile } = await build({ entryPoints: [entry], ...usual, ...options });
  for (const file of Object.keys(metafile.inputs)) inputs.add(file);
  return outputFiles[0].text;
}
