// Typesets a formula as plain SVG. Temml writes MathML, the browser lays that out, and maths/tracing.ts reads off where
// each sign has come to lie. So a formula needs no maths font, and is text and lines in a saved picture and a cut file too.

import temml from "temml";
import { canBeDrawn, prepare, STYLES } from "./maths/preparing.ts";
import { type Formula, traced } from "./maths/tracing.ts";

export type { Formula };

const NESTING = "mfrac, msqrt, mroot, msup, msub, msubsup, mover, munder, munderover, mtable, menclose, mpadded";
const MOST_ELEMENTS = 1500;

/** Throws if the LaTeX is faulty. `temml.render` would refuse a page in quirks mode, and a blog may be one. */
export const mathmlOf = (latex: string): Element =>
  temml.__renderToMathMLTree(latex, { throwOnError: true, wrap: "tex", maxSize: [8, 80] }).toNode();

const depthOf = (element: Element): number =>
  Math.max(0, ...[...element.children].map(depthOf)) + Number(element.matches(NESTING));

/** Temml ends a row after each sign that is not in brackets. A leading minus stays with its number. */
function stretchesOf(math: Element): Element[] {
  const stretches = [math.cloneNode() as Element];
  for (const child of [...math.children]) {
    stretches.at(-1)?.append(child);
    const mayBreak =
      child.matches("mrow:not([notation])") && child.lastElementChild?.matches("* + mo:not([fence], [form])");
    if (mayBreak && math.children.length > 0) stretches.push(math.cloneNode() as Element);
  }
  return stretches;
}

/**
 * The formula in stretches, between which a line may break, and whether they show all of it.
 * Gives nothing if it is nested more than `deepest` deep.
 */
export function typeset(latex: string, deepest: number): { stretches: Formula[]; isWhole: boolean } | undefined {
  const math = mathmlOf(latex);
  if (math.querySelectorAll("*").length > MOST_ELEMENTS || depthOf(math) > deepest) return undefined;
  const isWhole = canBeDrawn(math);
  prepare(math);
  const [host, stretches] = [document.createElement("div"), stretchesOf(math)];
  const [shadow, styles] = [host.attachShadow({ mode: "closed" }), new CSSStyleSheet()];
  styles.replaceSync(STYLES);
  shadow.adoptedStyleSheets = [styles];
  shadow.append(...stretches);
  document.body.append(host);
  try {
    return { stretches: stretches.map(traced), isWhole };
  } finally {
    host.remove();
  }
}
