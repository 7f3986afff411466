// npm run lint. The type checker reads declarations that a build writes, so there must have been one.

import { existsSync } from "node:fs";
import { importFaults } from "./imports.mjs";
import { outputOf, run, stop } from "./setup.mjs";

const FUZZER = ["--manifest-path", "fuzz/Cargo.toml"];
const clippy = (...what) => run("cargo", "clippy", "--locked", ...what, "--", "--deny", "warnings");

if (!existsSync("build/worker.ts")) await import("./build.mjs");
if (!outputOf("cargo", "fmt", "--version")) run("rustup", "component", "add", "rustfmt");
if (!outputOf("cargo", "clippy", "--version")) run("rustup", "component", "add", "clippy");

const faults = importFaults();
if (faults.length > 0) stop(faults.join("\n"));
run("cargo", "fmt", "--all", "--check");
run("cargo", "fmt", ...FUZZER, "--check");
clippy("--workspace", "--all-targets", "--all-features");
clippy(...FUZZER, "--no-default-features", "--target-dir", "target");
run("biome", "ci", "--error-on-warnings");
run("depcruise", "www");
run("tsc");
run("tsc", "--project", "cli");
run("tsc", "--project", "www/offline");
