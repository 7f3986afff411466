// Long searches, and what happens when one breaks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, solve } from "../../dist/index.js";
import { runModule } from "../node.mjs";
import { DOUBLE_SIX, ENDLESS, mixed, ONE_TOUGH_PUZZLE, planted, range, STUS_FRAME, seeded } from "../puzzles.mjs";

const LONG = planted({ rows: 6, labels: 5, rim: 2 }, seeded(2));

test("a time limit ends an endless search, which has reported its progress", async () => {
  const reports = [];
  const options = { count: true, timeLimitMs: 1000, onProgress: (report) => reports.push(report) };
  const { placements, ...result } = await solve(ENDLESS, options);
  assert.ok(placements >= reports.at(-1).placements);
  assert.deepEqual(result, { status: "stopped", solutions: [], count: 0, complete: false });
  assert.ok(reports.length > 0 && reports.every(({ elapsedMs, fraction }) => elapsedMs > 0 && fraction < 1));
});

test("abort rejects with the signal's reason, and stops no other search", async () => {
  const control = new AbortController();
  const other = solve(LONG, { count: true });
  const onProgress = () => control.abort("enough");
  await assert.rejects(solve(ENDLESS, { signal: control.signal, onProgress }), (reason) => reason === "enough");
  assert.ok((await other).complete);
  await assert.rejects(solve(ONE_TOUGH_PUZZLE, { signal: control.signal }), (reason) => reason === "enough");
});

test("a count is the same for any number of workers", async () => {
  const [one, two] = await Promise.all([1, 2].map((workers) => solve(LONG, { count: true, limit: 0, workers })));
  assert.ok(one.count > 1);
  assert.deepEqual({ ...one, placements: 0 }, { ...two, placements: 0 });
});

test("300 calls at once each get their own answer", async () => {
  const puzzles = range(300).map((seed) => ({ ...mixed(ONE_TOUGH_PUZZLE, seeded(seed)), flip: seed % 2 === 1 }));
  const results = await Promise.all(puzzles.map((puzzle) => solve(puzzle, { count: true })));
  assert.deepEqual(
    results.map(({ count }) => count),
    puzzles.map(({ flip }) => (flip ? 43 : 1)),
  );
});

/** Prints how `call` fails, and then the count of a good call. */
const thenRecovers = (setUp, call) => `
  import { ENDLESS, ONE_TOUGH_PUZZLE } from "./tests/puzzles.mjs";
  import * as api from "./dist/index.js";
  ${setUp}
  console.log(await ${call}.then(() => "no failure", (error) => error.name));
  console.log((await api.solveFlipped(ONE_TOUGH_PUZZLE)).count, (await api.solve(ENDLESS, { timeLimitMs: 300 })).status);`;

const RECOVERED = "SolverError\n43 stopped";

test("a worker that dies fails that call alone", async () => {
  const spy = `const workers = []; process.on("worker", (worker) => workers.push(worker));
    const killAll = ({ elapsedMs }) => elapsedMs > 1500 && workers.forEach((worker) => worker.terminate());`;
  assert.equal(await runModule(thenRecovers(spy, "api.solve(ENDLESS, { onProgress: killAll })")), RECOVERED);
});

test("memory that runs out, which is a trap, fails that call alone", async () => {
  const call = 'api.parse("a b c d\\n".repeat(45_000))';
  assert.equal(await runModule(thenRecovers("", call), { flags: ["--wasm-max-mem-pages=64"] }), RECOVERED);
});

test("memory that runs out in a worker fails that call alone", async () => {
  const call = `api.generate({ kind: "sliding", rows: 10, cols: 10, seed: 1 })
    .then(({ puzzle }) => api.solve(puzzle, { timeLimitMs: 60_000 }))`;
  assert.equal(await runModule(thenRecovers("", call), { flags: ["--wasm-max-mem-pages=40"] }), RECOVERED);
});

test("Node exits by itself after a search that used workers", async () => {
  const source = `import { ENDLESS } from "./tests/puzzles.mjs"; import { solve } from "./dist/index.js";
    await solve(ENDLESS, { timeLimitMs: 500 });
    console.log(process.getActiveResourcesInfo().filter((name) => /Timeout|MessagePort/.test(name)).length);`;
  assert.equal(await runModule(source), "0");
});

test("a search goes on counting past the workers' idle time, even after one that was aborted at once", async () => {
  // Timers run fifty times as fast, so that the test need not take a quarter of a minute.
  const source = `import { ENDLESS, planted, seeded } from "./tests/puzzles.mjs"; import { solve } from "./dist/index.js";
    const { setTimeout: wait } = globalThis;
    globalThis.setTimeout = (act, ms) => wait(act, ms / 50);
    await solve(ENDLESS, { workers: 1, timeLimitMs: 500 });
    const control = new AbortController();
    const aborted = solve(ENDLESS, { workers: 1, signal: control.signal });
    control.abort();
    await aborted.catch(() => {});
    const [watch, late] = [new AbortController(), new Set()];
    const onProgress = ({ elapsedMs, count }) => elapsedMs > 1000 && late.add(count).size > 2 && watch.abort("counting");
    const options = { workers: 1, count: true, timeLimitMs: 8000, signal: watch.signal, onProgress };
    console.log(await solve(planted({ rows: 6, labels: 2 }, seeded(1)), options).then(() => "stalled", String));`;
  assert.equal(await runModule(source), "counting");
});

const LOOSE = planted({ rows: 6, labels: 2 }, seeded(1));

test("a list is cut at about 500,000 cells, on a small board and a large one, and the count goes on", async () => {
  const cases = [
    [LOOSE, 13_889],
    [planted({ rows: 16, labels: 2 }, seeded(1)), 1954],
  ];
  for (const [puzzle, most] of cases) {
    const { solutions, count, complete, cut } = await solve(puzzle, { limit: 1e9 });
    assert.deepEqual([count, complete, cut.includes(`cut at ${most} `)], [most, false, true]);
    assert.equal(new Set(solutions.map((solution) => JSON.stringify(solution))).size, most);
    assert.ok((await check(puzzle, solutions.at(-1))).ok);
  }
  const frame = { ...STUS_FRAME, size: 7, dominoes: DOUBLE_SIX.slice(0, 12) };
  const [listed, counted] = await Promise.all([Infinity, 0].map((limit) => solve(frame, { limit, count: true })));
  assert.deepEqual([listed.solutions.length, listed.count, listed.complete], [20_000, counted.count, true]);
});

test("a long list can be aborted after the time limit, while it is being made", async () => {
  const control = new AbortController();
  const search = solve(LOOSE, { limit: 1e9, count: true, timeLimitMs: 1500, signal: control.signal });
  setTimeout(() => control.abort("enough"), 1510);
  await assert.rejects(search, (reason) => reason === "enough");
});
