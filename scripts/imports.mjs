// Keeps imports in Rust pointing one way. A module may use itself and those in later rows, and none beside it.

import { circlesIn, codeOf, moduleOf } from "./circles.mjs";
import { sourcesIn } from "./sources.mjs";

/** "*" stands for the families: every folder that no row names. */
const LAYERS = [
  ["lib"],
  ["wasm"],
  ["reader"],
  ["puzzle"],
  ["*"],
  ["family"],
  ["search", "text"],
  ["json"],
  ["error", "random"],
  ["message"],
  ["testing"],
];

/** What lib.rs hands on from its modules. */
const EXPORTS = {
  Error: "error",
  ErrorCode: "error",
  Puzzle: "puzzle",
  Options: "search",
  Status: "search",
  Hints: "reader",
};

function isAllowed(from, to) {
  const rowOf = (name) => LAYERS.findIndex((row) => row.includes(LAYERS.flat().includes(name) ? name : "*"));
  return from === to || rowOf(from) < rowOf(to);
}

/** `path` is from the top of the project, with forward slashes. */
export function faultsIn(path, text) {
  const [parts, code] = [moduleOf(path), codeOf(text)];
  const toRoot = new RegExp(`(?:\\bcrate::|(?:super::){${parts.length}})(\\{[^}]*\\}|\\w+)`, "g");
  const used = [...code.matchAll(toRoot)].flatMap(([, names]) => names.match(/(?<!::)\b\w+/g));
  const modules = [...new Set(used.map((name) => EXPORTS[name] ?? name))];
  return modules.filter((name) => !isAllowed(parts[0], name)).map((name) => `${path} must not use ${name}.`);
}

export function importFaults() {
  const sources = sourcesIn("src", ".rs");
  return [...sources.flatMap(([path, text]) => faultsIn(path, text)), ...circlesIn(sources)];
}
