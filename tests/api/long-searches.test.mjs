// Every solution as a stream, and a search in parts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { check, solutions, solve } from "../../dist/index.js";
import { ROOT } from "../node.mjs";
import { ENDLESS, MACMAHON_SQUARES, planted, range, STUS_FRAME, seeded } from "../puzzles.mjs";

const LOOSE = planted({ rows: 6, labels: 2 }, seeded(1));

async function listed(puzzle, options) {
  const all = [];
  for await (const solution of solutions(puzzle, options)) all.push(JSON.stringify(solution));
  return all;
}

test("a stream has every solution once, where a list says that it is cut", async () => {
  const all = await listed(MACMAHON_SQUARES);
  assert.deepEqual([all.length, new Set(all).size], [53_312, 53_312]);
  assert.ok((await check(MACMAHON_SQUARES, JSON.parse(all.at(-1)))).ok);
  assert.equal((await listed(STUS_FRAME)).length, 164);

  const { cut, solutions: list } = await solve(MACMAHON_SQUARES, { limit: 100_000, count: true });
  assert.match(cut, new RegExp(`cut at ${list.length} .*\`solutions\``));
  assert.equal((await solve(STUS_FRAME, { limit: 100, count: true })).cut, undefined);
});

test("parts are the same for any workers, and add up", async () => {
  const part = (index, workers) => ({ part: { index, of: 5 }, workers });
  const counts = [];
  for (const index of range(5)) counts.push((await solve(MACMAHON_SQUARES, { count: true, ...part(index, 2) })).count);
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    53_312,
  );
  assert.equal((await listed(MACMAHON_SQUARES, part(3, 1))).length, counts[3]);
  for (const bad of [part(5), { part: { index: -1, of: 2 } }, { part: "1/2" }, { ...part(0), closest: true }]) {
    await assert.rejects(solve(MACMAHON_SQUARES, bad), { code: "invalid" });
  }
  await assert.rejects(listed({ kind: "sliding", rows: 2, cols: 2, tiles: [1, 2, 0, 3] }), { code: "invalid" });
});

test("the search waits for a slow loop, and goes on when that does", async () => {
  const counts = [];
  let told;
  const stream = solutions(LOOSE, { onProgress: ({ count }) => told(counts.push(count)) });
  const alive = setInterval(() => {}, 1000);
  told = () => {};
  await stream.next();
  while (counts.length < 5 || counts.at(-1) !== counts.at(-5)) await new Promise((resolve) => (told = resolve));
  clearInterval(alive);
  const held = counts.at(-1);
  assert.ok(held < 100_000, `${held}`);
  for (const _ of range(2 * held)) assert.equal((await stream.next()).done, false);
  await stream.return();
});

test("a stream that is forgotten does not keep Node running", () => {
  const script = `const { solutions } = await import("./dist/index.js"); await solutions(${JSON.stringify(LOOSE)}).next();`;
  const { status } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, timeout: 60_000 });
  assert.equal(status, 0);
});

test("a stream ends with a result at its time limit, and with the reason when it is aborted", async () => {
  const { done, value } = await solutions(ENDLESS, { timeLimitMs: 50 }).next();
  assert.deepEqual([done, value.status, value.complete], [true, "stopped", false]);
  const controller = new AbortController();
  const stream = solutions(LOOSE, { signal: controller.signal });
  await stream.next();
  controller.abort(new Error("enough"));
  await assert.rejects(stream.next(), /enough/);
});

test("a search that is stopped has the last board that it showed, and a seed gives another", async () => {
  const first = async (seed) => {
    const [stop, shown] = [new AbortController(), []];
    const onClosest = (board) => stop.abort(shown.push(board));
    const options = { closest: true, timeLimitMs: Infinity, workers: 1, seed, onClosest, stopSignal: stop.signal };
    const { closest, complete, placements } = await solve(ENDLESS, options);
    assert.deepEqual([closest.broken, complete, placements > 0], [shown.at(-1).broken, false, true]);
    return closest.cells;
  };
  assert.notDeepEqual(await first(1), await first(2));
});
