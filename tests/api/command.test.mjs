// The command `interlock`.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "../../dist/index.js";
import { ROOT } from "../node.mjs";
import { ENDLESS, ONE_TOUGH_PUZZLE, range } from "../puzzles.mjs";

const CLI = `${ROOT}dist/cli.js`;
const TOUGH = ONE_TOUGH_PUZZLE.pieces.map((piece) => piece.join(" ")).join("\n");
const run = (line, input = "") => spawnSync(process.execPath, [CLI, ...line.split(" ")], { input, encoding: "utf8" });

test("solve prints the answer, says how it read the text, and tells the outcome by its status", () => {
  const flipped = run("solve - --flip --count --json", TOUGH);
  assert.deepEqual([flipped.status, JSON.parse(flipped.stdout).count], [0, 43]);
  assert.match(flipped.stderr, /Sides are listed top, right, bottom and left/);
  assert.match(run("solve - --count", TOUGH).stdout, /^1 solution\.\n\n(\d(\+\d)?\s+){9}Each cell/);
  assert.equal(run("solve -", "4 1 2\n0 5 3").stdout, "4 moves. That is the shortest.\n\nDLLU\n");
  assert.match(run("solve - --count", "4-4 6-3 4-6 6-2 4-5 5-1 5-6 5-3").stdout, /^164 solutions\.\n\nEach line adds/);
  const korf = "1 0 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15";
  assert.deepEqual([run("solve -", korf).status, run("solve - --goal gap-first", korf).status], [1, 0]);
  assert.equal(run("solve - --seconds 0.1", JSON.stringify(ENDLESS)).status, 1);
});

test("bad input gets status 2 and a message that names the cause, with no output and no stack", () => {
  for (const [line, input, cause] of [
    ["solve -", "a b c d\na b c\nb c d a\nc d a b", /Line 2 has 3 sides/],
    ["solve missing.txt", "", /missing.txt cannot be read/],
    ["solve - --limit many", TOUGH, /--limit takes a number/],
    ["solve - --cuont", TOUGH, /--cuont/],
    ["solve - --flip", "1 2\n0 3", /--flip is for edge/],
    ["solve -", "a ".repeat(2 ** 20), /1 MiB/],
    ["convert - --count", TOUGH, /convert has no option --count/],
    ["solve - --part 0/3", TOUGH, /--part takes K\/N/],
    ["solve - --all --limit 3", TOUGH, /--all or --limit/],
    ["solve - --closest", "1 2\n0 3", /--closest is for edge/],
    ["solve https://example.org/#preset=nothing", "", /no preset/],
    ["solve", "", /takes one FILE/],
    ["generate cubes", "", /kind/],
    ["generate tiling", "", /whole spec as JSON/],
    ["slove -", "", /no command "slove"/],
  ]) {
    const { status, stdout, stderr } = run(line, input);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
});

test("what it generates can be converted, linked, solved and drawn", () => {
  const { stdout: text } = run("generate edges --rows 2 --cols 4 --seed 7");
  assert.equal(run('generate {"kind":"edges","rows":2,"cols":4,"seed":7}').stdout, text);
  const json = run("convert - --json", text).stdout;
  assert.equal(JSON.parse(json).pieces.length, 8);
  assert.equal(run("convert -", json).stdout, text);
  const link = run("convert - --page https://example.org/", text).stdout.trim();
  assert.match(run(`solve ${link} --count`).stdout, /^1 solution\./);
  const [set, solved] = ["svg -", "svg - --solved"].map((line) => run(line, text).stdout);
  assert.ok(set.startsWith("<svg") && solved.startsWith("<svg") && set !== solved);
  assert.match(run("--help").stdout, /solve.*generate.*convert.*svg/s);
});

test("it reads the puzzle in a file from My puzzles, and in what `generate --json` prints", () => {
  const released = JSON.parse(readFileSync(`${ROOT}tests/data/released.json`));
  const fixed = released.find(({ document }) => document.puzzle.fixed?.length);
  const dominoes = released.find(({ document }) => document.puzzle.match);
  const made = run("generate sliding --json").stdout;
  const read = (text) => JSON.parse(run("convert - --json", text).stdout);
  for (const [text, puzzle] of [
    [fixed.saved, fixed.document.puzzle],
    [dominoes.saved, dominoes.document.puzzle],
    [made, JSON.parse(made).puzzle],
  ]) {
    assert.deepEqual(read(text), read(JSON.stringify(puzzle)));
  }
});

test("on a terminal it shows progress, and Ctrl+C prints what has been found", {
  skip: process.platform === "win32",
}, async () => {
  const asTerminal = "data:text/javascript,process.stderr.isTTY=true";
  const child = spawn(process.execPath, ["--import", asTerminal, CLI, "solve", "-", "--count", "--json"]);
  child.stdin.end(JSON.stringify(ENDLESS));
  let [said, printed] = ["", ""];
  child.stdout.on("data", (text) => (printed += text));
  child.stderr.on("data", (text) => {
    said += text;
    if (said.includes("placements a second") && !child.killed) child.kill("SIGINT");
  });
  assert.deepEqual(await once(child, "close"), [130, null]);
  assert.ok(said.endsWith("\r\x1b[KStopped before the end.\n"), said);
  assert.deepEqual([JSON.parse(printed).count, JSON.parse(printed).complete], [0, false]);
});

test("--all prints a solution to a line, and parts add up even where one is empty", () => {
  const lines = run("solve - --flip --all --json", TOUGH).stdout.trim().split("\n");
  assert.deepEqual([new Set(lines).size, JSON.parse(lines[0]).cells.length], [43, 9]);
  const parts = [1, 2].map((nth) => run(`solve - --count --json --part ${nth}/2`, TOUGH));
  assert.deepEqual(parts.map(({ status, stdout }) => [status, JSON.parse(stdout).count]).sort(), [
    [0, 0],
    [0, 1],
  ]);
  assert.equal(run("solve - --count --part 1/2 --seconds 0.1", JSON.stringify(ENDLESS)).status, 1);
});

test("--closest shows each better board as a Bucas link, which opens with its score", async () => {
  const { stdout, stderr } = run("solve - --closest --seconds 0.3 --workers 1 --seed 5", JSON.stringify(ENDLESS));
  const [, broken, link] = /has (\d+) broken seams\.\n(https:\S+)/.exec(stdout);
  assert.match(stderr, new RegExp(`has ${broken} broken seams`));
  assert.match(run(`convert ${link}`).stderr, new RegExp(`${480 - broken} of 480 seams match`));
  assert.equal((await parse(link)).pieces.length, 256);
});

test("control characters in a file do not reach the terminal", () => {
  const puzzle = { kind: "edges", rows: 1, cols: 1, pieces: [["\x1b[2J", "\x9b2J", "\x7f", "\r"]], border: "\x07" };
  for (const [line, input] of [
    ["solve -", puzzle],
    ["convert -", puzzle],
    ["convert - --json", puzzle],
    ["solve -", { ...puzzle, "\x1b]0;": 1 }],
  ]) {
    const { stdout, stderr } = run(line, JSON.stringify(input));
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u, line);
  }
  const text = run("convert -", JSON.stringify(puzzle)).stdout;
  assert.deepEqual(JSON.parse(run("convert - --json", text).stdout).pieces, puzzle.pieces);
});

test("a board of 512 rows is drawn", () => {
  const board = range(512).map((row) => `${".".repeat(row)}##`.padEnd(513, "."));
  const puzzle = { kind: "tiling", shape: "square", board, pieces: range(1024).map(() => ["a", "a", "a", "a"]) };
  const { status, stdout } = spawnSync(process.execPath, [CLI, "solve", "-"], {
    input: JSON.stringify(puzzle),
    maxBuffer: 1 << 24,
  });
  assert.deepEqual([status, `${stdout}`.split("\n").length], [0, 517]);
});

test("a full disk is named", { skip: !existsSync("/dev/full") }, () => {
  const stdio = ["pipe", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [CLI, "solve", "-"], { input: TOUGH, stdio });
  assert.equal(status, 3);
  assert.match(`${stderr}`, /\ninterlock: The output cannot be written: ENOSPC.*\n$/);
});

test("it tells its version, and opens a preset's link and a saved file with a large photo", () => {
  assert.equal(run("--version").stdout, `${JSON.parse(readFileSync(`${ROOT}package.json`)).version}\n`);
  assert.match(run("solve https://example.org/#preset=one-tough-puzzle --count").stdout, /^1 solution\./);
  const document = { version: 1, title: "Photo", puzzle: ONE_TOUGH_PUZZLE };
  const pictures = { photo: `data:image/jpeg;base64,${"A".repeat(3 << 20)}` };
  const saved = JSON.stringify({ version: 1, savedAt: 0, kept: true, mode: "solve", document, pictures });
  assert.match(run("solve - --count", saved).stdout, /^1 solution\./);
});
