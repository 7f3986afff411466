// The manual's samples. Its Rust samples run as doctests, and its HTML ones in the browser tests.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "../../dist/index.js";
import { PAGES, samples } from "../manual.mjs";
import { ROOT, runModule } from "../node.mjs";

test("each JavaScript sample prints what its comments say", async () => {
  assert.ok(samples("js").length > 2);
  for (const sample of samples("js")) {
    const expected = [...sample.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, output]) => output);
    assert.equal(await runModule(sample), expected.join("\n"));
  }
});

test("each sample of a puzzle's text can be read", async () => {
  assert.ok(samples("puzzle").length > 2);
  for (const sample of samples("puzzle")) await parse(sample);
});

test("each link to a file leads to one", () => {
  for (const [page, text] of PAGES) {
    for (const [, target] of text.matchAll(/\]\(([^)#:]+)[)#]/g)) {
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page} links to ${target}`);
    }
  }
});
