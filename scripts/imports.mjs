// Keeps imports in Rust pointing one way. A module may use itself and those in later rows, and none beside it.

import { circlesIn, codeOf, moduleOf } from "./circles.mjs";
import { sourcesIn } from "./sources.mjs";

/** "*" stands for the families: every folder that no row names. */
const RUST = [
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
const RUST_EXPORTS = {
  Error: "error",
  ErrorCode: "error",
  Puzzle: "puzzle",
  Options: "search",
  Status: "search",
  Hints: "reader",
};

function isAllowed(from, to) {
  const rowOf = (name) => RUST.findIndex((row) => row.includes(RUST.flat().includes(name) ? name : "*"));
  return from === to || rowOf(from) < rowOf(to);
}

function rustFaults(path, text) {
  const [parts, code] = [moduleOf(path), codeOf(text)];
  const toRoot = new RegExp(`(?:\\bcrate::|(?:super::){${parts.length}})(\\{[^}]*\\}|\\w+)`, "g");
  const used = [...code.matchAll(toRoot)].flatMap(([, names]) => names.match(/(?<!::)\b\w+/g));
  return used.map((name) => RUST_EXPORTS[name] ?? name).filter((name) => !isAllowed(parts[0], name));
}

/** `path` is from the top of the project, with forward slashes. */
export function faultsIn(path, text) {
  return [...new Set(rustFaults(path, text))].map((name) => `${path} must not use ${name}.`);
}

export function importFaults() {
  return sourcesIn("src", ".rs").flatMap(([path, text]) => faultsIn(path, text));
}

export const importCircles = () => circlesIn(sourcesIn("src", ".rs"));
