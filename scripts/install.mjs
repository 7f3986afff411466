// Installs what a build needs and lacks. It runs before any package is there, so it imports none.

import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";

function shell(command, advice) {
  try {
    return execSync(command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  } catch {
    console.error(advice);
    process.exit(1);
  }
}

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // Without --ignore-scripts, the package's own `prepare` would start a build inside this one.
  shell("npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund", "npm could not install.");
}
if (!existsSync(shell(`rustc --print target-libdir --target ${TARGET}`, "Get Rust from https://rustup.rs first."))) {
  shell(`rustup target add ${TARGET}`, `Rust lacks the target ${TARGET}. Install it the way you installed Rust.`);
}
