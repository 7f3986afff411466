// The page's readers of links and saved data, bundled to run in Node. The fuzzer uses them too.

import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ROOT } from "../node.mjs";

const outfile = `${ROOT}build/documents-${process.pid}.mjs`;
const files = [
  "api/engine",
  "api/solving",
  "api/text",
  "document/link",
  "document/library",
  "document/shape",
  "views/edges/model/editing",
  "views/edges/model/form",
  "views/edges/model/geometry/grid",
  "views/edges/model/geometry/layout",
  "views/edges/model/geometry/pose",
  "views/edges/model/labels",
  "views/edges/model/spelling",
  "views/edges/model/puzzle",
  "views/edges/slips/suspects",
  "views/edges/model/runs",
  "views/index",
  "views/portraits",
  "views/ui/facts",
];
const contents = [
  ...files.map((file) => `export * from "./www/${file}.ts";`),
  ...["sliding", "dominoes"].map((family) => `export * as ${family} from "./www/views/${family}/model.ts";`),
].join("\n");
await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, format: "esm", platform: "node", outfile });

// Texts are measured on a canvas, which Node lacks.
globalThis.OffscreenCanvas = class {
  getContext = () => ({ measureText: ({ length }) => ({ width: 55 * length }) });
};

export const source = await import(pathToFileURL(outfile));
rmSync(outfile);
await source.loadModule();

export const openLink = (link) => source.readLink(link, source.checkPuzzle).document;
export const openSaved = (text) => source.readSaved(text, source.checkPuzzle);

/** Runs all that works out a document's picture. It must not throw for any document that was let in. */
export const draw = (document) => source.portraitOf(document);
