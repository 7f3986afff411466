// Gathers the licence texts of all that is in dist/: the crates that are linked, and the packages that are bundled.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cargo, TARGET } from "./engine.mjs";
import { outputOf } from "./setup.mjs";

const OPENING = `Interlock holds the libraries below, and Rust's standard library (MIT OR Apache-2.0, The Rust Project Developers).

${readFileSync("LICENSE", "utf8")}`;

function crates() {
  const roots = ["--package", "interlock-puzzles", "--package", "interlock-photo", "--all-features"];
  const tree = outputOf("cargo", "tree", "--locked", ...roots, "--target", TARGET, "--edges", "normal,no-proc-macro");
  const linked = cargo.packages.filter(({ name, version, source }) => source && tree.includes(` ${name} v${version}`));
  return linked.map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function packages(files) {
  const folders = new Set([...files].flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].sort().map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"))), folder }));
}

export function writeLicences(bundledFiles) {
  const usersOf = new Map();
  for (const { name, version, license, authors, folder } of [...packages(bundledFiles), ...crates()]) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    for (const text of texts.length > 0 ? texts : [`It comes with no licence file. By: ${authors}`]) {
      usersOf.set(text, [...(usersOf.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const sections = [...usersOf].map(([text, users]) => `${users.join("\n")}\n\n${text}\n`);
  writeFileSync("dist/interlock-licences.txt", [OPENING, ...sections].join(`\n${"=".repeat(80)}\n`));
}
