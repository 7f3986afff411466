// Rewrites Temml's MathML so that every line in it is an element with a `notation`, and has room to be drawn.

import { NOTATIONS, ROOT_WIDTH } from "./lines.ts";

const MATHML = "http://www.w3.org/1998/Math/MathML";
export const VARIABLES = '"Times New Roman", Times, serif';
/** In ems, between a sign and what is drawn over it. */
export const CLEARANCE = 0.09;
/** As in a document of 10 pt. */
const EMS: Record<string, number> = { pt: 0.1, pc: 1.2, px: 0.075, mm: 0.285, cm: 2.85, in: 7.23 };
const EDGES = ["top", "right", "bottom", "left"];

export const STYLES = `
  :host { all: initial !important; position: fixed !important; top: 0 !important; left: 0 !important; visibility: hidden !important; contain: strict !important }
  math { width: max-content; font: 600 100px system-ui, sans-serif; white-space: nowrap; math-style: normal }
  mi { text-transform: none }
  .variable { font: italic 600 1.15em ${VARIABLES} }
  mfrac > * { padding: 0.06em 0.08em }
  mtd { padding: 0.15em 0.3em !important }
  menclose, mrow[notation=box] { padding: 0.12em !important }
  [notation=box], [notation=circle] { padding-inline: 0.25em !important; margin: 0.1em 0.06em }
  menclose[notation=longdiv], menclose[notation=phasorangle] { padding-left: 0.4em !important }
  .degree { margin-right: -0.38em; font-size: 0.85em }`;

export function made(name: string, attributes: Record<string, string> = {}, ...children: Node[]): Element {
  const element = document.createElementNS(MATHML, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

export const notationsOf = (element: Element) => element.getAttribute("notation")?.split(" ") ?? [];

/** There are no colours, no mirror writing, and only the lines that lines.ts has. */
export function canBeDrawn(math: Element): boolean {
  const isLost = (element: MathMLElement) =>
    element.style.color ||
    element.style.transform ||
    element.matches("[mathcolor], :not(mspace)[mathbackground], .tml-cancelto, mglyph, img") ||
    notationsOf(element).some((name) => !NOTATIONS[name]);
  return ![...math.querySelectorAll<MathMLElement>("*")].some(isLost);
}

/** Without a maths font a browser draws no root sign, so only room is kept for one. */
function makeRoomFor(root: Element): void {
  const children = [...root.children];
  const degree = root.localName === "mroot" ? children.splice(1) : [];
  const raised = degree.map((it) => made("msup", { class: "degree" }, made("mspace", { height: "0.85em" }), it));
  const roofed = made("mover", {}, made("mrow", {}, ...children), made("mspace", { height: `${2 * CLEARANCE}em` }));
  const sign = made("mrow", { notation: "radical" }, made("mspace", { width: `${ROOT_WIDTH}em` }), roofed);
  root.replaceWith(made("mrow", {}, ...raised, sign));
}

/** To a browser a blank is only a space, so the sign after it would be set close, as a minus is to its number. */
function makeOperand(element: Element): void {
  const row = made("mrow", {}, made("mi"));
  element.replaceWith(row);
  row.append(element);
}

export function prepare(math: Element): void {
  for (const element of math.querySelectorAll<MathMLElement>("*")) {
    for (const length of ["width", "height", "depth", "voffset"]) {
      const [, amount, unit = ""] = /^([-+]?[\d.]+)([a-z]+)$/.exec(element.getAttribute(length) ?? "") ?? [];
      if (EMS[unit]) element.setAttribute(length, `${Number(amount) * EMS[unit]}em`);
    }
    const borders = EDGES.filter((edge) => element.style.getPropertyValue(`border-${edge}-style`));
    if (borders.length > 0) element.setAttribute("notation", borders.length === 4 ? "box" : borders.join(" "));
    if (element.matches('mfrac:not([linethickness="0px"], [linethickness="0em"])'))
      element.setAttribute("notation", "fraction");
    if (element.matches("menclose, mspace[mathbackground]")) makeOperand(element);
    if (element.matches("msqrt, mroot")) makeRoomFor(element);
  }
}
