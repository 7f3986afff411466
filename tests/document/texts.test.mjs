// Which parts of a side's text are maths, how that is read, and which texts are equal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { range, seeded } from "../puzzles.mjs";
import { randomFormula } from "./formulas.mjs";
import { source } from "./source.mjs";

const { excessIn, keyOfLook, keyOfValue, LONGEST_SIDE, readingsOf, runsOf, shownRuns, evaluated } = source;

const listed = (texts) => texts.split(/;\s+/);
const marked = (text) =>
  shownRuns(text)
    .map(({ source, latex }) => (latex ? `⟨${source}⟩` : source))
    .join("");

test("dates, prices and words with a slash stay text", () => {
  const texts = `25/12/2026; 3/4/24; 03/04; 12/2026; 2025/26; 1st/2nd; and/or; km/h; w/o; he/she; $5 and $6; $5 + $6; x-ray; T-shirt;
    C++; 6 × 4; 1914-1918; 24 / 7; <b>bold</b>; 3D; A+; e-mail; I am; 50%; a.m.; box; 10:30; un - deux; a - an; el/la; B-52; 5p;
    cost/2x; sqrt(2; pi; 9.8 m/s²; snake_case`;
  for (const text of listed(texts)) assert.equal(marked(text), text);
  assert.equal(marked("open 24\\/7"), "open 24/7");
  assert.equal(marked("12 cm^2"), "12 cm²");
});

test("formulas are found in a sentence, and its words are left out of them", () => {
  const texts = String.raw`⟨x^2⟩; ⟨3/4⟩; ⟨sqrt(2)⟩; ⟨2x = 14⟩; ⟨y = mx + c⟩; ⟨1 1/2⟩ cups; a ⟨3/4⟩ turn; ⟨1/2⟩ y ⟨1/4⟩; ⟨3/4⟩ of 12;
    ⟨H_2O⟩; Solve ⟨x + 1 = 3⟩.; What is ⟨2^5⟩?; (about ⟨1/3⟩); ⟨(x + 1)(x - 1)⟩; ⟨x - 1⟩; ⟨5x⟩; ⟨sin x = 1/2⟩; ⟨v = u + at⟩;
    ⟨x = 2⟩ or -3; (a) ⟨x/2⟩; Find ⟨1/2⟩!; 计算⟨1/2⟩; ⟨\frac{1}{2}⟩; Simplify ⟨\frac{2}{4}⟩.; ⟨x^{10}⟩; ⟨\text{the whole lot} + 1⟩;
    ⟨\frac12⟩ of the class; Fill in: ⟨3 + \boxed{\phantom{0}} = 7⟩`;
  for (const text of listed(texts)) assert.equal(marked(text.replace(/[⟨⟩]/g, "")), text);
  assert.equal(marked("From $a$ to \\(b_1\\), for $5"), "From ⟨a⟩ to ⟨b_1⟩, for $5");
});

test("what is typed has the tree of the LaTeX that it means", () => {
  const meanings = String.raw`6a^2b/2 → \frac{6a^2b}{2}; pir^2h/3 → \frac{\pi r^2h}{3}; 15a^2b/3ab → \frac{15a^2b}{3ab};
    (8x^2y)/4xy → \frac{8x^2y}{4xy}; 6x^-2/2x → \frac{6x^{-2}}{2x}; x^10 / x^12 → \frac{x^{10}}{x^{12}}; 3(x+2)/4 → \frac{3(x+2)}{4};
    2sqrt(3)/3 → \frac{2\sqrt{3}}{3}; 1/2x → \frac{1}{2}x; 4/3 pi r^3 → \frac43\pi r^3; 1/2+-1/4 → \frac{1}{2}+{-\frac{1}{4}};
    x = +-3 → x=\pm3; x >= -2 → x\ge-2; SQRT(16) → \sqrt{16}; 1/√2 → \frac{1}{\sqrt{2}}; x²/4 → \frac{x^2}{4}; dy/dx → \frac{dy}{dx};
    (-b +- sqrt(b^2-4ac))/2a → \frac{-b\pm\sqrt{b^2-4ac}}{2a}; 33 1/3% → 33\tfrac{1}{3}\%; 3 x 10^-4 → 3\times10^{-4};
    -6/-3 → \frac{-6}{-3}; sinx/cosx → \frac{\sin x}{\cos x}; root(3)(27) → \sqrt[3]{27}; pi/4 cm^2 → \frac{\pi}{4}\text{ cm²};
    (1,2/3) → \left(1, \frac23\right); x^10 \times x^-2 → x^{10}\times x^{-2}; 50% \times 80 → 50\%\times80;
    d/dx(x^2) → \frac{d}{dx}(x^2); 1/2000 → \frac{1}{2000}`;
  for (const [typed, meant] of listed(meanings).map((line) => line.split(" → "))) {
    const [{ tree }] = runsOf(`$${meant}$`);
    assert.ok(tree, meant);
    assert.deepEqual(
      runsOf(typed).map((run) => run.tree),
      [tree],
      typed,
    );
  }
});

test("a per cent sign is kept in LaTeX that goes beyond the grammar", () => {
  assert.equal(runsOf("\\boxed{50%} \\times 2^10")[0].latex, "\\boxed{50\\%} \\times 2^{10}");
});

test("random formulas, typed in random styles, are read back as they were meant", () => {
  for (const seed of range(5000)) {
    const { typed, tree, value } = randomFormula(seeded(seed + 1), (letter) =>
      evaluated({ kind: "letter", text: letter }),
    );
    if (typed.length > LONGEST_SIDE) continue;
    const runs = runsOf(typed);
    assert.deepEqual(JSON.parse(JSON.stringify(runs.map((run) => run.tree ?? run.source))), [tree], typed);
    const off = Math.abs(evaluated(runs[0].tree) - value);
    assert.ok(!Number.isFinite(value) || off <= 1e-6 * Math.max(1, Math.abs(value)), typed);
  }
});

test("where two readings are likely both are offered, and neither is in doubt", () => {
  const doubts = `1/2x → 1/2 x → 1/(2x); x^1/2 → x^1 / 2 → x^(1/2); 2^n+1 → 2^n + 1 → 2^(n+1); e^2x → e^2 x → e^(2x);
    Find √2x → Find √2 x → Find √(2x); sin pi/6 → sin pi / 6 → sin (pi/6); 1+-2 → 1+ -2 → 1±2; a^2 x b → a^2 × b → a^2xb;
    a^mn → a^m n → a^(mn)`;
  for (const [typed, ...readings] of listed(doubts).map((line) => line.split(" → "))) {
    assert.deepEqual(readingsOf(typed), readings);
    assert.deepEqual(readings.flatMap(readingsOf), []);
    assert.deepEqual(
      readings.map((reading) => keyOfLook(reading) === keyOfLook(typed)),
      [true, false],
      typed,
    );
  }
  for (const typed of listed("x^2y/2; x^2/4; 3/4; 3 x 4; 2^n + 1; x = +-3; a^nb^n"))
    assert.deepEqual(readingsOf(typed), []);
});

/** Within a line all have one key, and each line has another. */
function assertClasses(keyOf, lines) {
  const keys = listed(lines).map((line) => [...new Set(line.split(" ≡ ").map(keyOf))]);
  for (const [at, own] of keys.entries()) assert.equal(own.length, 1, listed(lines)[at]);
  assert.equal(new Set(keys.flat()).size, keys.length);
}

test("texts look the same if their trees are the same", () => {
  assertClasses(
    keyOfLook,
    String.raw`1/2 ≡ \frac{1}{2} ≡ $\frac12$ ≡ ½; 0.5; 1 1/2 ≡ 1½ ≡ 1\frac{1}{2}; 11/2; x=7 ≡ $x = 7$; x² ≡ x^2 ≡ x^{2}; 6 × 4 ≡ 6*4; cat; Cat`,
  );
});

test("texts of equal value are found by evaluating them", () => {
  assertClasses(
    keyOfValue,
    String.raw`1/2 ≡ 0.5 ≡ 0,5 ≡ .50 ≡ 50% ≡ 2^-1 ≡ sin 30 ≡ \cos 60^\circ; 1 1/2 ≡ 1.5; 11/2; 2x+2 ≡ 2(x+1); 2x+1; 2y+2; 0 ≡ 0.1+0.2-0.3;
    x^(1/2) ≡ sqrt(x); x ≡ x^3/x^2; |x|; 1,000 ≡ 10^3 ≡ 1 000; 1e; 10^-15; 2 x 10^-15; -2 ≡ root(3)(-8); 5sqrt(2) ≡ √50; 0.33; 1/3;
    x = 1/2 ≡ 0.5 = x; y = 1/2; x > 2 ≡ 2 < x; x < 2; ±3 ≡ +-sqrt(9); 3 ≡ log_2 8; 1.5 m ≡ 150 cm; 1.5 kg; 1/2 cup ≡ 0.5 cup; £1.50 ≡ £1.5;
    (1, 2); (2, 1); 1914-1918; 1941-1945; 2:30; 3:45`,
  );
});

test("a formula past a limit is refused before it is laid out", () => {
  assert.match(excessIn("\\begin{alignedat}{99999999}a\\end{alignedat}"), /more than 9 columns/);
  assert.match(excessIn("\\begin{alignedat\\relax}{99999999}a"), /no plain name/);
  assert.match(excessIn("\\def\\a{\\a\\a}\\a"), /command of its own/);
  assert.match(excessIn(runsOf(`${"(".repeat(20)}x${")".repeat(20)}`)[0].source), /more than 8 deep/);
  assert.equal(excessIn("\\begin{alignedat}{2}a&b\\end{alignedat}"), undefined);
});

test("any text at all is cut into runs that leave none of it out", () => {
  const bits =
    String.raw`1|2|0,5|x|ab|sin|sqrt|root|pi|of| | | |/|^|_|+|-|(|)|{|}|[|]|\frac|\left|\right|\times|√|²|½|%|!|?|.|,|cm|=|é|字`.split(
      "|",
    );
  const below = seeded(3);
  for (const _ of range(5000)) {
    const text = range(1 + below(14))
      .map(() => bits[below(bits.length)])
      .join("");
    assert.equal(
      runsOf(text)
        .map((run) => run.source)
        .join(""),
      text,
    );
    assert.ok(keyOfValue(text) !== undefined && readingsOf(text).length <= 2);
  }
  assert.equal(runsOf("√2x".repeat(66)).length, 1);
  assert.deepEqual(runsOf(`${"-".repeat(1e5)}x`), [{ source: `${"-".repeat(1e5)}x` }]);
});

test("a formula ends before a bracket that is never closed", () => {
  assert.equal(marked("x^2 (y + (1"), "⟨x^2⟩ (y + (1");
  const bars = "|".repeat(LONGEST_SIDE - 4);
  assert.equal(marked(`x^2 ${bars}`), `⟨x^2⟩ ${bars}`);
});
