// Random school maths: its tree, its value, and how someone might type it. This shares no code with the grammar.

export function randomFormula(below, valueOfLetter) {
  const pick = (...choices) => choices[below(choices.length)];
  const gap = pick("", " ");
  const made = (tree, typed, value) => ({ tree, typed, value });

  const number = (text = pick(`${2 + below(8)}`, `${10 + below(9)}`, `${1 + below(9)}.${1 + below(9)}`)) =>
    made({ kind: "number", text }, text, Number(text));
  const letter = (text) => made({ kind: "letter", text }, text === "π" ? pick("pi", "π") : text, valueOfLetter(text));
  const bracket = (of) => made({ kind: "brackets", open: "(", of: of.tree, close: ")" }, `(${of.typed})`, of.value);
  /** Brackets that only group, and so are not in the tree. */
  const grouped = (it) => (/number|letter/.test(it.tree.kind) && below(4) > 0 ? it.typed : `(${it.typed})`);
  const negative = (of) => made({ kind: "prefix", sign: "-", of: of.tree }, pick("-", "−") + of.typed, -of.value);

  function power(base) {
    const script = pick(number(`${2 + below(8)}`), number("12"), negative(number("3")), letter("n"), sum(0));
    const isSimple = /number|letter/.test((script.tree.of ?? script.tree).kind);
    const raised = { 2: "²", 3: "³" }[script.typed];
    const typed = raised && below(3) === 0 ? raised : isSimple ? `^${script.typed}` : `^(${script.typed})`;
    return made(
      { kind: "power", base: base.tree, script: script.tree },
      base.typed + typed,
      base.value ** script.value,
    );
  }

  function root(depth) {
    const of = pick(number(), sum(depth));
    return made({ kind: "root", of: of.tree }, `${pick("sqrt", "√", "SQRT")}(${of.typed})`, Math.sqrt(of.value));
  }

  /** Such as 6a^2b(x+1). */
  function product(depth) {
    const letters = pick(
      [],
      ["x"],
      ["y"],
      ["a"],
      ["m"],
      ["a", "b"],
      ["x", "y"],
      ["π", "r"],
      ["a", "b", "c"],
      ["p", "q"],
    );
    const factors = [
      ...(letters.length === 0 || below(2) ? [number()] : []),
      ...letters.map(letter).map((it) => (depth > 0 && below(2) ? power(it) : it)),
    ];
    if (depth > 0 && below(4) === 0)
      factors.push(
        pick(
          () => root(depth - 1),
          () => bracket(sum(depth - 1)),
          () => power(bracket(sum(0))),
        )(),
      );
    if (factors.length === 1) return factors[0];
    const typed = factors
      .map((it, at) => (/\^n$/.test(it.typed) && factors[at + 1] ? `${it.typed} ` : it.typed))
      .join("");
    const value = factors.reduce((value, it) => value * it.value, 1);
    return made({ kind: "product", factors: factors.map((it) => it.tree) }, typed, value);
  }

  function fraction(depth) {
    const [top, bottom] = [0, 1].map(() => (below(4) ? product(depth) : sum(depth - 1)));
    const isBare = (it) => /product|power/.test(it.tree.kind);
    // Without brackets, 1/2x would be half of x.
    const isHalfOf = top.tree.kind === "number" && /^\d/.test(bottom.typed);
    const typed = [
      isBare(top) ? top.typed : grouped(top),
      isBare(bottom) && !isHalfOf ? bottom.typed : grouped(bottom),
    ];
    const tree = { kind: "fraction", top: top.tree, bottom: bottom.tree };
    return made(tree, typed.join(pick("/", "/", " / ")), top.value / bottom.value);
  }

  function mixed() {
    const [whole, top, bottom] = [1 + below(20), 1 + below(3), 4 + below(5)].map((it) => number(`${it}`));
    const tree = { kind: "mixed", whole: whole.tree, part: { kind: "fraction", top: top.tree, bottom: bottom.tree } };
    return made(tree, `${whole.typed} ${top.typed}/${bottom.typed}`, whole.value + top.value / bottom.value);
  }

  function percentage(of = number()) {
    return made({ kind: "postfix", sign: "%", of: of.tree }, `${of.typed}%`, of.value / 100);
  }

  const operation = (left, sign, spelling, right, value) =>
    made(
      { kind: "operation", left: left.tree, sign, right: right.tree },
      [left.typed, spelling, right.typed].join(gap),
      value,
    );

  const quantity = (depth) =>
    depth > 0 ? pick(product, product, fraction, fraction, mixed, () => percentage())(depth) : product(0);

  function term(depth) {
    const left = quantity(depth);
    if (depth === 0 || below(3)) return left;
    const right = quantity(depth - 1);
    return below(2)
      ? operation(left, "×", pick("*", "×"), right, left.value * right.value)
      : operation(left, "÷", "÷", right, left.value / right.value);
  }

  function sum(depth) {
    const [left, right] = [term(depth), term(depth)];
    return below(2)
      ? operation(left, "+", "+", right, left.value + right.value)
      : operation(left, "-", pick("-", "−"), right, left.value - right.value);
  }

  const [depth, [sign, spelling]] = [1 + below(2), pick(["=", "="], ["≤", "<="], ["≥", "≥"], [">", ">"])];
  const side = () => pick(term, sum)(depth);
  return below(4) ? side() : operation(side(), sign, spelling, side(), NaN);
}
