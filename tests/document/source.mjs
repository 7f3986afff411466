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
  "views/edges/model/geometry/polygon",
  "views/edges/model/spelling",
  "views/edges/model/symbols",
  "views/edges/model/puzzle",
  "views/edges/photo/answers",
  "views/edges/photo/placing",
  "views/edges/model/aside",
  "views/edges/slips/suspects",
  "views/edges/model/maths/limits",
  "views/edges/model/maths/runs",
  "views/edges/model/maths/value",
  "views/edges/model/texts",
  "document/drafts",
  "document/persistence",
  "document/history",
  "document/storage",
  "views/draft",
  "views/index",
  "views/portraits",
  "views/presets",
  "views/ui/wording",
];
/** These have names in common, so each is exported under one of its own. */
const apart = {
  sliding: "sliding/model",
  dominoes: "dominoes/model",
  photoWork: "edges/photo/work",
  listing: "edges/classroom/listing",
  showing: "edges/solve/showing",
  cursor: "edges/entry/cursor",
  checking: "edges/slips/checking",
};
const contents = [
  ...files.map((file) => `export * from "./www/${file}.ts";`),
  ...Object.entries(apart).map(([name, file]) => `export * as ${name} from "./www/views/${file}.ts";`),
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
