// Compiles a crate to WebAssembly, and writes the two modules that www/api imports for it, such as #engine and #wasm.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { outputOf, run, stop } from "./setup.mjs";

export const TARGET = "wasm32-unknown-unknown";

// By default wasm-opt inlines any function that has one caller. An inner loop must keep a function of
// its own, so that the browser optimises it early and gives it all the registers.
const WASM_OPT = [
  "--one-caller-inline-max-function-size=40",
  "--low-memory-unused",
  "-Os",
  "--reorder-functions-by-name",
];

const metadata = outputOf("cargo", "metadata", "--locked", "--all-features", "--filter-platform", TARGET);
export const cargo = JSON.parse(metadata ?? stop("Cargo could not list the dependencies. Is Cargo.lock up to date?"));

/** Gives the path of the module. A panic names its source file, so the folders of this machine are left out. */
function compile(crate, profile) {
  const folders = new Set(cargo.packages.filter((it) => it.source).map((it) => dirname(dirname(it.manifest_path))));
  const flags = JSON.stringify([...folders].map((folder) => `--remap-path-prefix=${folder}=`));
  const what = ["--package", crate, "--lib", "--crate-type", "cdylib", "--features", "wasm"];
  const how = ["--target", TARGET, "--profile", profile, "--config", `target.${TARGET}.rustflags=${flags}`];
  run("cargo", "rustc", "--locked", ...what, ...how);
  return join(cargo.target_directory, TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
}

/** wasm-bindgen's glue holds one instance in its module's scope. Inside a function, each call gets its own. */
async function writeFactory(name) {
  // This leaves out the default export, which is a loader that fetches.
  const stdin = { contents: `export * from "./${name}.js";`, resolveDir: "build" };
  // Searches are freed by hand. A finaliser would cost each call time, and would call into an instance that has trapped.
  const banner = { js: "export function instantiate(module) {\nconst FinalizationRegistry = undefined;" };
  const footer = { js: "engine.initSync({ module });\nreturn engine;\n}" };
  const outfile = `build/${name}-factory.js`;
  await build({ stdin, bundle: true, format: "iife", globalName: "engine", banner, footer, outfile });
  writeFileSync(
    `build/${name}-factory.d.ts`,
    `export type * from "./${name}.js";
export type Engine = Omit<typeof import("./${name}.js"), "default" | "initSync">;
export function instantiate(module: WebAssembly.Module): Engine;\n`,
  );
}

export async function buildCrate(crate, prefix, { quick, names }) {
  const [name, wasm, stampFile] = [`${prefix}engine`, `build/${prefix}engine_bg.wasm`, `build/${prefix}stamp`];
  const compiled = compile(crate, quick ? "wasm-quick" : "wasm");
  const inputs = [compiled, "scripts/engine.mjs"].map((file) => readFileSync(file));
  const stamp = createHash("sha256").update(Buffer.concat(inputs)).update(`${names}`).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  // A build that is cut short must not leave its files under an older stamp.
  rmSync(stampFile, { force: true });
  run("cargo", "run", "--locked", "--quiet", "-p", "xtask", "--profile", "tool", "--", compiled, "build", name);
  if (!quick) run("wasm-opt", ...WASM_OPT, names ? "--debuginfo" : "--strip-debug", wasm, "-o", wasm);
  const bytes = readFileSync(wasm);
  const packed = { base64: deflateSync(bytes, { level: quick ? 1 : 9 }).toString("base64"), size: bytes.length };
  writeFileSync(`build/${prefix}wasm.ts`, `export const packed = ${JSON.stringify(packed)};\n`);
  await writeFactory(name);
  writeFileSync(stampFile, stamp);
}
