// Compiles the crate to WebAssembly, and writes the modules that www/api imports as #engine and #wasm.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { outputOf, run, TARGET } from "./setup.mjs";

// By default wasm-opt inlines any function that has one caller. An inner loop must keep a function of
// its own, so that the browser optimises it early and gives it all the registers.
const OPTIONS = ["-Os", "--low-memory-unused", "--one-caller-inline-max-function-size", "40"];
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

const CHECKS = /^core.*(panic_bounds_check|panic_const|_fail\b|unwrap_failed)/;

function compile(name, profile, ...features) {
  const what = ["--package", name, "--lib", "--crate-type", "cdylib", ...features];
  run("cargo", "rustc", "--locked", ...what, "--target", TARGET, "--profile", profile);
  const { target_directory } = JSON.parse(outputOf("cargo", "metadata", "--no-deps", "--format-version", "1"));
  return join(target_directory, TARGET, profile, `${name.replace("-", "_")}.wasm`);
}

function optimise(input, output, names) {
  const features = FEATURES.map((name) => `--enable-${name}`);
  run("wasm-opt", ...OPTIONS, names ? "--debuginfo" : "--strip-debug", ...features, input, "-o", output);
}

/**
 * Makes a failed check of an index, a slice or a division trap at once, without its message. There are
 * thousands, and their places in the source are 3% of the download. Other panics keep their messages.
 */
async function silenceChecks(wasm) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(wasm));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    if (CHECKS.test(binaryen.getFunctionInfo(each).name)) binaryen.Function.setBody(each, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  writeFileSync(wasm, module.emitBinary());
}

/** wasm-bindgen's glue holds one instance in its module's scope. Inside a function, each call gets its own. */
async function writeFactory() {
  const { outputFiles } = await build({
    // This leaves out the default export, which is a loader that fetches.
    stdin: { contents: 'export * from "./engine.js";', resolveDir: "build" },
    bundle: true,
    format: "iife",
    globalName: "engine",
    write: false,
  });
  // Searches are freed by hand. A finaliser would cost each call time, and would call into an instance that has trapped.
  const body = `const FinalizationRegistry = undefined;\n${outputFiles[0].text}engine.initSync({ module });\nreturn engine;`;
  writeFileSync("build/engine-factory.js", `export function instantiate(module) {\n${body}\n}\n`);
  writeFileSync(
    "build/engine-factory.d.ts",
    `export type * from "./engine.js";
export type Engine = Omit<typeof import("./engine.js"), "default" | "initSync">;
export function instantiate(module: WebAssembly.Module): Engine;\n`,
  );
}

const xtask = (...args) =>
  run("cargo", "run", "--locked", "--quiet", "-p", "xtask", "--profile", "tool", "--", ...args);

/**
 * A `quick` build skips whole-program optimisation. It is larger and slower, and meant for development.
 * `names` keeps the names of functions for a profiler, and the message of every panic.
 */
export async function buildEngine({ quick, names }) {
  const compiled = compile("interlock-puzzles", quick ? "wasm-quick" : "wasm", "--features", "wasm");
  const unpacker = compile("unpack", "wasm");
  const recipe = readFileSync(new URL(import.meta.url));
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(unpacker))
    .update(`${names}${recipe}`)
    .digest("hex");
  if (existsSync("build/stamp") && readFileSync("build/stamp", "utf8") === stamp) return;

  mkdirSync("build", { recursive: true });
  xtask("bind", compiled, "build");
  const wasm = "build/engine_bg.wasm";
  if (!quick && !names) await silenceChecks(wasm);
  if (!quick) optimise(wasm, wasm, names);
  xtask("pack", wasm, "build/engine.lzma");
  optimise(unpacker, "build/unpack.wasm");
  const inline = (name, file) => `export const ${name}: string = "${readFileSync(file, "base64")}";\n`;
  writeFileSync("build/wasm.ts", inline("packedEngine", "build/engine.lzma") + inline("unpacker", "build/unpack.wasm"));
  await writeFactory();
  writeFileSync("build/stamp", stamp);
}
