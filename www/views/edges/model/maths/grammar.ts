/**
 * School maths as people type it, and the LaTeX that says the same. From the loosest to the tightest:
 *
 *     list      = relation {"," relation}               only within brackets
 *     relation  = ratio {("=" | "<" | "≤" | …) ratio}
 *     ratio     = sum {":" sum}
 *     sum       = term {("+" | "-" | "±") term}
 *     term      = division {("×" | "·" | "÷") division}
 *     division  = quantity {" / " quantity}             a slash between spaces
 *     quantity  = {"-"} product {"/" {"-"} product} [unit]
 *     product   = factor {factor}                       a first factor such as 1/2 or d/dx is one
 *     factor    = atom {"^" script | "_" atom | "%" | "!" | "°"}
 *     script    = {"-"} atom ["^" script]
 *     atom      = number | mixed | letter | bracket | root | call | \frac{…}{…}
 *
 * It is written by hand because spaces decide much, and because a doubt must know its place in the text.
 */

import { type Token, tokensOf } from "./tokens.ts";
import type { Tree } from "./tree.ts";

/** A stretch of the text that two readings fit. Each is given as it would be typed; the first is the one taken. */
export interface Doubt {
  readonly start: number;
  readonly end: number;
  readonly readings: readonly [string, string];
}

export interface Parsed {
  readonly tree: Tree;
  readonly doubts: readonly Doubt[];
}

const END: Token = { kind: "other", text: "", start: 0, end: 0, isSpaced: true };
const PARTNERS: Record<string, string> = { "(": ")", "[": "]", "|": "|", "{": "}", "\\{": "\\}" };

/** The tokens are no formula. */
class NoFit extends Error {}

const isWhole = ({ kind, text }: Token) => kind === "number" && /^\d+$/.test(text);
const numberOf = (text = ""): Tree => ({ kind: "number", text });
const productOf = (factors: Tree[]): Tree => (factors.length > 1 ? { kind: "product", factors } : (factors[0] as Tree));
const bare = (tree: Tree) => (tree.kind === "brackets" && tree.open === "(" && !isList(tree.of) ? tree.of : tree);
const isList = (tree: Tree) => tree.kind === "operation" && tree.sign === ",";
const isBetweenTerms = ({ kind, text }: Token) => kind === "sign" && /[-+±×·=<>≤≥]/.test(text);
const isNumeric = (tree: Tree) =>
  tree.kind === "fraction" && tree.top.kind === "number" && tree.bottom.kind === "number";
const divisorOf = (one: number, other: number): number => (other ? divisorOf(other, one % other) : one);

class Parser {
  at = 0;
  readonly doubts: Doubt[] = [];
  /** Where the outermost bracket that is still open began. */
  openedAt: number | undefined;
  /** What will close the innermost bracket. */
  private closer = "";
  private isLookingAhead = false;

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
    private readonly isLatex: boolean,
  ) {}

  private peek(ahead = 0): Token {
    return this.tokens[this.at + ahead] ?? END;
  }

  private next(): Token {
    return this.tokens[this.at++] ?? END;
  }

  /** Whether that token is one of these signs. */
  private sees(signs: string, ahead = 0): boolean {
    const { kind, text } = this.peek(ahead);
    return kind === "sign" && signs.split(" ").includes(text);
  }

  private takes(signs: string): string | undefined {
    return this.sees(signs) ? this.next().text : undefined;
  }

  /** The next `count` tokens touch each other, and the one before. */
  private isTight(count: number): boolean {
    return Array.from({ length: count }, (_, ahead) => this.peek(ahead)).every(({ isSpaced }) => !isSpaced);
  }

  /** What began at `first` may have been meant to hold the next `count` tokens too. */
  private doubtEnd(first: Token, count: number): void {
    const [cut, last] = [this.peek(), this.peek(count - 1)];
    const [taken, rest] = [this.text.slice(first.start, cut.start), this.text.slice(cut.start, last.end)];
    const apart = `${taken} ${cut.kind === "sign" && cut.text !== "(" ? rest.replace(/^./, "$& ") : rest}`;
    this.doubts.push({ start: first.start, end: last.end, readings: [apart, `(${taken}${rest})`] });
  }

  /** The same, for the factors that touch it. */
  private doubtFactors(first: Token): void {
    // If looking ahead looked ahead in turn, the time would double with each doubt.
    if (this.isLookingAhead || !this.isTight(1) || !this.startsFactor()) return;
    const [from, known] = [this.at, this.doubts.length];
    this.isLookingAhead = true;
    this.product(() => this.isTight(1));
    const count = this.at - from;
    [this.at, this.doubts.length, this.isLookingAhead] = [from, known, false];
    this.doubtEnd(first, count);
  }

  private chain(sign: () => string | undefined, operand: () => Tree): Tree {
    let left = operand();
    for (let found = sign(); found; found = sign()) {
      const right = operand();
      left =
        found === "/"
          ? { kind: "fraction", top: bare(left), bottom: bare(right) }
          : { kind: "operation", left, sign: found, right };
    }
    return left;
  }

  relation(): Tree {
    const colon = () => (this.peek().isSpaced === this.peek(1).isSpaced ? this.takes(":") : undefined);
    const sum = () =>
      this.chain(
        () => this.plusOrMinus(),
        () => this.term(),
      );
    return this.chain(
      () => this.takes("= < > ≤ ≥ ≠ ≈ ≡"),
      () => this.chain(colon, sum),
    );
  }

  /** Between two terms, "+-" is ±, unless a number touches it. */
  private plusOrMinus(): string | undefined {
    if (!this.sees("+") || !this.sees("-", 1) || this.peek(1).isSpaced) return this.takes("+ - ±");
    const [{ start }, { end }, after] = [this.next(), this.peek(), this.peek(1)];
    const isNegative = !after.isSpaced && after.kind === "number";
    if (!after.isSpaced) this.doubts.push({ start, end, readings: isNegative ? ["+ -", "±"] : ["±", "+ -"] });
    if (!isNegative) this.next();
    return isNegative ? "+" : "±";
  }

  /** The letter x, as in "3 x 4". */
  private seesCross(): boolean {
    const [before, cross, after] = [this.peek(-1), this.peek(), this.peek(1)];
    if (cross.kind !== "letter" || !/^x$/i.test(cross.text) || cross.isSpaced !== after.isSpaced) return false;
    if (!cross.isSpaced) return before.kind === "number" && after.kind === "number";
    return /number|vulgar|letter|blank/.test(after.kind) || this.sees("(", 1) || /^(sqrt|frac)$/.test(after.text);
  }

  private term(): Tree {
    const sign = () => {
      if (!this.seesCross()) return this.takes("× · ÷");
      const [before, { text, start, end }, after] = [this.peek(-1), this.next(), this.peek()];
      if (after.kind === "letter" || (after.text === "(" && /^\([^)]*x/.test(this.text.slice(after.start))))
        this.doubts.push({ start: before.end, end: after.start, readings: [" × ", text] });
      else if (!after.isSpaced && /^[2-9]$/.test(after.text) && !this.sees("^", 1))
        this.doubts.push({ start, end, readings: ["×", `${text}^`] });
      return "×";
    };
    return this.chain(sign, () =>
      this.chain(
        () => this.takes("/"),
        () => this.quantity(),
      ),
    );
  }

  private signed(operand: () => Tree): Tree {
    const isBoth = this.sees("+") && this.sees("-", 1) && !this.peek(1).isSpaced;
    if (isBoth) this.next();
    const sign = this.takes("+ - ± ⁻ ⁺");
    return sign ? { kind: "prefix", sign: isBoth ? "±" : sign, of: this.signed(operand) } : operand();
  }

  private quantity(): Tree {
    const tree = this.signed(() => {
      const slash = () => (this.peek().isSpaced ? undefined : this.takes("/"));
      const factors = [this.chain(slash, () => this.signed(() => this.product()))];
      while (/unit|text/.test(this.peek().kind)) factors.push(this.scripted(this.atom()));
      return productOf(factors);
    });
    // In -6/-3 each number keeps its own sign.
    if (tree.kind !== "prefix" || tree.of.kind !== "fraction" || tree.of.bottom.kind !== "prefix") return tree;
    const isOwn = tree.of.top.kind !== "operation" && tree.of.top.kind !== "prefix" && !this.isLatex;
    return isOwn ? { ...tree.of, top: { ...tree, of: tree.of.top } } : tree;
  }

  /** In a sentence, a word of one or two letters is not taken for one more factor. */
  private startsFactor(): boolean {
    const [{ kind, text, isSpaced, isWeak }, after] = [this.peek(), this.peek(1)];
    if (kind === "number") return !isSpaced && this.sees(")", -1);
    if (kind === "sign") return text in PARTNERS && text !== this.closer;
    if (kind !== "letter") return kind === "function";
    const isWord = isWeak || (/^[aeouyAI]$/.test(text) && this.isFollowedByProse(this.peek(), after));
    return !this.seesCross() && !(isSpaced && isWord && !this.isLatex);
  }

  private isFollowedByProse({ end }: Token, after: Token): boolean {
    return after.isSpaced && /^ +(\d|\p{L}{2})/u.test(this.text.slice(end));
  }

  private product(goesOn = () => true): Tree {
    const factors = [this.scripted(this.fractionOfNumbers() ?? this.derivative() ?? this.atom())];
    while (this.startsFactor() && goesOn()) factors.push(this.scripted(this.atom()));
    return productOf(factors);
  }

  /** So 1/2x is half of x. */
  private fractionOfNumbers(): Tree | undefined {
    const [top, slash, bottom] = [this.peek(), this.peek(1), this.peek(2)];
    const isBelow = this.sees("/", -1) && !this.peek(-1).isSpaced;
    if (top.kind !== "number" || bottom.kind !== "number" || !this.sees("/", 1) || slash.isSpaced || isBelow) return;
    if (this.sees("^ !", 3) || this.peek(3).kind === "raised") return;
    this.at += 3;
    this.doubtFactors(bottom);
    return { kind: "fraction", top: numberOf(top.text), bottom: numberOf(bottom.text) };
  }

  /** So what follows d/dx is not under the bar. */
  private derivative(): Tree | undefined {
    if (!/^d\/d[a-zθ] ?[([]/.test(this.text.slice(this.peek().start)) || this.peek(3).kind !== "letter") return;
    const top = this.atom();
    this.next();
    return { kind: "fraction", top, bottom: productOf([this.atom(), this.atom()]) };
  }

  private scripted(base: Tree): Tree {
    if (this.peek().kind === "raised" || this.sees("^")) {
      const first = this.peek(1);
      const script = this.exponent();
      if (first === this.peek(-1) || first.text === "-") this.doubtExponent(base, first);
      return this.scripted({ kind: "power", base, script });
    }
    if (this.takes("_")) return this.scripted({ kind: "index", base, script: this.argument() });
    const sign = this.takes(this.peek().isSpaced ? "%" : "% ! ° '");
    return sign ? this.scripted({ kind: "postfix", sign, of: base }) : base;
  }

  /** As in x^1/2, 2^n+1, e^2x and a^mn. */
  private doubtExponent(base: Tree, first: Token): void {
    const [last, other] = [this.peek(-1), this.peek(1)];
    const isBeforeWhole = this.isTight(2) && isWhole(other) && (this.peek(2).isSpaced || this.sees(") + - × ÷ =", 2));
    if (isBeforeWhole && this.sees("/") && isWhole(last) && divisorOf(+last.text, +other.text) === 1)
      this.doubtEnd(first, 2);
    else if (isBeforeWhole && this.sees("+ -") && last.kind === "letter") this.doubtEnd(first, 2);
    else if (this.peek().kind === "letter" && !this.sees("^", 1)) {
      const isExponential = base.kind === "number" || ("text" in base && base.text === "e");
      if (last.kind === "letter" || isExponential) this.doubtFactors(first);
    }
  }

  private exponent(): Tree {
    const { kind, text } = this.next();
    if (kind === "raised") return new Parser(text, tokensOf(text), false).relation();
    return this.signed(() => {
      const isRound = this.sees("(");
      const base = isRound ? this.atom() : this.argument();
      if (this.sees("^")) return { kind: "power", base, script: this.exponent() };
      return isRound ? bare(base) : base;
    });
  }

  /** One number, letter or bracket. */
  private argument(): Tree {
    if (this.peek().kind === "number") return numberOf(this.next().text);
    return this.sees("(") ? bare(this.atom()) : this.atom();
  }

  private atom(): Tree {
    const token = this.next();
    const { kind, text } = token;
    if (kind === "number") return this.mixed(token);
    if (kind === "letter" || kind === "unit" || kind === "text" || kind === "blank") return { kind, text };
    if (kind === "function") return this.call(text);
    if (kind === "sign") return this.bracket(text);
    if (kind !== "vulgar") throw new NoFit();
    const [top, bottom] = text.split("/");
    return { kind: "fraction", top: numberOf(top), bottom: numberOf(bottom) };
  }

  private mixed(token: Token): Tree {
    const [whole, { kind, text }] = [numberOf(token.text), this.peek()];
    if (!isWhole(token)) return whole;
    const isFrac = text === "frac" && [2, 5].every((ahead) => isWhole(this.peek(ahead)) && this.sees("}", ahead + 1));
    const part = kind === "vulgar" || isFrac ? this.atom() : this.fractionOfNumbers();
    return part && isNumeric(part) ? { kind: "mixed", whole, part } : whole;
  }

  private bracket(open: string): Tree {
    const [close, outer, from] = [PARTNERS[open], this.closer, this.at];
    const isArgument = this.sees("^ _ } ]", -2) || this.peek(-2).kind === "function";
    if (!close) throw new NoFit();
    this.closer = close;
    this.openedAt ??= from - 1;
    const of = this.chain(
      () => this.takes(","),
      () => this.relation(),
    );
    this.closer = outer;
    if (!this.takes(close)) throw new NoFit();
    if (!outer) this.openedAt = undefined;
    if (open !== "{" || !this.isLatex) return { kind: "brackets", open: open.slice(-1), of, close: close.slice(-1) };
    // LaTeX's braces are not seen, so they may not change the meaning, as they would in 2{x+1} and {-3}^2.
    const [before, after] = [this.tokens[from - 2], this.peek()];
    const isWholeTerm =
      of.kind !== "operation" && (!before || isBetweenTerms(before)) && (after === END || isBetweenTerms(after));
    if (!isArgument && !isWholeTerm) throw new NoFit();
    return of;
  }

  /** Without brackets, a root holds one factor. */
  private radicand(): Tree {
    if (this.sees("( {")) return this.argument();
    const first = this.peek();
    const of = this.signed(() => this.scripted(this.argument()));
    if (this.peek().kind === "letter") this.doubtFactors(first);
    return of;
  }

  private call(name: string): Tree {
    if (name === "frac") return { kind: "fraction", top: this.braced(), bottom: this.braced() };
    if (name === "cbrt") return { kind: "root", degree: numberOf("3"), of: this.radicand() };
    if (name === "root" || name === "abs") {
      if (!this.sees("(")) throw new NoFit();
      const first = this.argument();
      return name === "abs"
        ? { kind: "brackets", open: "|", of: first, close: "|" }
        : { kind: "root", degree: first, of: this.radicand() };
    }
    if (name === "sqrt") {
      const degree = this.isLatex && this.sees("[") ? this.atom() : undefined;
      return { kind: "root", degree: degree?.kind === "brackets" ? degree.of : undefined, of: this.radicand() };
    }
    const hasBase = this.takes("_") || (name === "log" && this.isTight(2) && isWhole(this.peek()) && this.sees("(", 1));
    const base = hasBase ? this.argument() : undefined;
    const power = this.sees("^") || this.peek().kind === "raised" ? this.exponent() : undefined;
    if (this.sees("(")) return { kind: "call", name, base, power, of: this.atom() };
    const first = this.peek();
    const of = this.signed(() => this.product(() => this.peek().kind !== "function"));
    if (this.sees("/") && this.isTight(2) && this.peek(1).kind === "number") this.doubtEnd(first, 2);
    return { kind: "call", name, base, power, of };
  }

  private braced(): Tree {
    if (!this.sees("{")) throw new NoFit();
    return this.atom();
  }
}

/** The formula that `tokens` of `text` make. If they make none, the number of them that could be read. */
export function parse(text: string, tokens: readonly Token[], isLatex: boolean): Parsed | number {
  const parser = new Parser(text, tokens, isLatex);
  try {
    const tree = parser.relation();
    return parser.at === tokens.length ? { tree, doubts: parser.doubts } : parser.at;
  } catch (error) {
    if (!(error instanceof NoFit)) throw error;
    return parser.openedAt ?? parser.at - 1;
  }
}
