// The tests of `npm test`, in Rust, Node and three browsers.

import { chromiumPath, firefoxPath, webkitCommand } from "./browsers.mjs";
import { run } from "./setup.mjs";
import { sourcesIn } from "./sources.mjs";

function testFolders(...folders) {
  const files = folders.flatMap((folder) => sourcesIn(`tests/${folder}`, ".test.mjs")).map(([path]) => path);
  run("node", "--test", "--test-reporter=spec", "--test-concurrency=3", ...files);
}

run("cargo", "test", "--locked", "--quiet", "--package", "interlock-puzzles", "--package", "interlock-photo");
process.env.CHROMIUM = chromiumPath();
process.env.FIREFOX = firefoxPath();
webkitCommand();
testFolders("api", "document", "project", "browser");
// Packing writes dist/ anew, so nothing may run beside it.
testFolders("package");
