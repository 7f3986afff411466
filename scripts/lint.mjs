// npm run lint. The type checker reads declarations that a build writes, so there must have been one.

import { existsSync } from "node:fs";
import { importFaults } from "./imports.mjs";
import { outputOf, run, setUp, stop } from "./setup.mjs";

setUp();
if (!existsSync("build/worker.ts")) await import("./build.mjs");
if (!outputOf("cargo", "fmt", "--version")) run("rustup", "component", "add", "rustfmt");
if (!outputOf("cargo", "clippy", "--version")) run("rustup", "component", "add", "clippy");

const faults = importFaults();
if (faults.length > 0) stop(faults.join("\n"));
run("cargo", "fmt", "--all", "--check");
run("rustfmt", "--edition", "2024", "--check", "fuzz/text.rs");
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "--deny", "warnings");
run("biome", "ci", "--error-on-warnings");
run("tsc");
