// Reads off where the browser has put each sign and line of a formula.

import { type Line, NOTATIONS } from "./lines.ts";
import { CLEARANCE, made, notationsOf, VARIABLES } from "./preparing.ts";

/** In hundredths of an em, from the left end of the baseline, with y down. */
export interface Formula {
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
  readonly signs: readonly Sign[];
  /** Path data to stroke: fraction bars, root signs, boxes. */
  readonly lines: string;
  /** Path data to fill. */
  readonly rules: string;
}

export interface Sign {
  readonly text: string;
  /** The middle of its baseline. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly isVariable: boolean;
  /** A bracket is as high as what it holds, and an arrow as wide. */
  readonly stretch: readonly [across: number, down: number];
}

const TOKENS = "mi, mn, mo, mtext";
const RULE = "mspace[mathbackground]";
/** In ems. A blank is as high as a digit. */
const BLANK_HEIGHT = 0.72;
const THINNEST_RULE = 0.06;

/** No API gives a baseline, so an empty space is put on it. */
function withBaseline(element: Element): () => number {
  const [row, mark] = [made("mrow"), made("mspace")];
  element.replaceWith(row);
  row.append(mark, element);
  return () => mark.getBoundingClientRect().top;
}

const sizeOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);
const isVariable = (it: Element) =>
  it.localName === "mi" && /^[a-zα-ω]$/iu.test(it.textContent) && it.getAttribute("mathvariant") !== "normal";

const isFence = (it: Element) => it.matches('mo[fence="true"]:not([stretchy="false"])');
/** Asked of a token that has its baseline's row round it. */
const isAccent = (it: Element) => it.matches("mover > :last-child > mo");

/** What is inked, from top to bottom. Browsers differ in the boxes that they report, so this is measured apart. */
interface Ink {
  readonly top: number;
  readonly bottom: number;
}

/** What has been read off so far, inner parts first. */
class Tracing {
  readonly signs: Sign[] = [];
  readonly lines: Line[] = [];
  readonly rules: Line[] = [];
  private readonly inks = new Map<Element, Ink>();
  private readonly ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;

  inkIn(element: Element | null | undefined): Ink | undefined {
    const inks = [...this.inks].filter(([part]) => element?.contains(part)).map(([, ink]) => ink);
    if (inks.length === 0) return undefined;
    return { top: Math.min(...inks.map(({ top }) => top)), bottom: Math.max(...inks.map(({ bottom }) => bottom)) };
  }

  addSign(token: Element, baseline: number): void {
    const range = document.createRange();
    range.selectNodeContents(token);
    const { left, width } = range.getBoundingClientRect();
    const text = token.textContent;
    // A text font's prime is raised and small already.
    const isPrime = token.matches(".tml-prime");
    const size = sizeOf(token) * (isPrime ? 1.5 : 1);
    this.ruler.font = isVariable(token) ? `italic 600 ${size}px ${VARIABLES}` : `600 ${size}px system-ui, sans-serif`;
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = this.ruler.measureText(text);
    let [x, y, across, down] = [left + width / 2, baseline, 1, 1];

    const holder = token.parentElement?.parentElement;
    const base = holder?.firstElementChild;
    const held = this.inkIn(isAccent(token) ? base : holder);
    if (isPrime) [x, y] = [x + 0.12 * size, y + 0.36 * size];
    else if (base && held && isAccent(token)) {
      const box = base.getBoundingClientRect();
      [x, y] = [box.left + box.width / 2, held.top - CLEARANCE * size - below];
      if (token.matches('[stretchy="true"]')) across = Math.max(1, box.width / width);
    } else if (held && isFence(token) && held.bottom - held.top > 1.3 * size) {
      down = (held.bottom - held.top + CLEARANCE * size) / (above + below);
      y = (held.top + held.bottom + (above - below) * down) / 2;
    }
    this.signs.push({ text, x, y, size, isVariable: isVariable(token), stretch: [across, down] });
    this.inks.set(token, { top: y - above * down, bottom: y + below * down });
  }

  /** It is not drawn, but what goes round it leaves room for it. */
  addPhantom(element: Element): void {
    this.inks.set(element, element.getBoundingClientRect());
  }

  addRule(element: Element): void {
    const { left, right, bottom, height, width } = element.getBoundingClientRect();
    if (height === 0 && element.matches('[height^="0e"]')) return;
    const [top, size] = [bottom - Math.max(height, THINNEST_RULE * sizeOf(element)), sizeOf(element)];
    this.inks.set(element, { top, bottom });
    if (width > 0) this.rules.push(NOTATIONS.box?.({ left, right, top, bottom, size, baseline: bottom }) ?? []);
  }

  addLines(element: Element, baseline: number): void {
    const [box, size] = [element.getBoundingClientRect(), sizeOf(element)];
    const ink = this.inkIn(element) ??
      (element.matches("mtd") ? box : undefined) ?? { top: baseline - BLANK_HEIGHT * size, bottom: baseline };
    const [above, below] = element.matches("[notation=box]") ? [2.5, 2.5] : [1.5, 1];
    const round = { top: ink.top - above * CLEARANCE * size, bottom: ink.bottom + below * CLEARANCE * size };
    // The rules of a table meet at the corners of its cells.
    const { top, bottom } = element.matches("mtd") ? box : round;
    const extent = { left: box.left, right: box.right, top, bottom, baseline, size };
    const lines = notationsOf(element).map((name) => NOTATIONS[name]?.(extent) ?? []);
    const heights = [ink.top, ink.bottom, ...lines.flat().map(([, y]) => y)];
    this.lines.push(...lines.filter(({ length }) => length > 0));
    this.inks.set(element, { top: Math.min(...heights), bottom: Math.max(...heights) });
  }
}

/** Each after what it holds. A bracket holds what stands beside it. */
function partsOf(element: Element): Element[] {
  if (element.matches(`mphantom, ${RULE}`)) return [element];
  if (element.matches(TOKENS)) return /[^\s\u200b\u2061-\u2064]/.test(element.textContent) ? [element] : [];
  const children = [...element.children].sort((a, b) => Number(isFence(a)) - Number(isFence(b)));
  return [...children.flatMap(partsOf), ...(element.matches("[notation]") ? [element] : [])];
}

export function traced(math: Element): Formula {
  const parts = partsOf(math).map((part) => ({ part, baseline: part.matches("mtd") ? () => 0 : withBaseline(part) }));
  for (const { part } of parts) part.classList.toggle("variable", isVariable(part));
  const row = made("mrow", {}, ...math.childNodes);
  math.append(row);
  const baseline = withBaseline(row)();
  const tracing = new Tracing();
  for (const { part, baseline } of parts) {
    if (part.matches(TOKENS)) tracing.addSign(part, baseline());
    else if (part.matches("mphantom")) tracing.addPhantom(part);
    else if (part.matches(RULE)) tracing.addRule(part);
    else tracing.addLines(part, baseline());
  }
  const { left, width } = row.getBoundingClientRect();
  const { top = baseline, bottom = baseline } = tracing.inkIn(row) ?? {};
  const moved = (x: number, y: number) => ({ x: Math.round(x - left), y: Math.round(y - baseline) });
  const pathOf = (lines: Line[]) =>
    lines.map((line) => `M${line.flatMap(([x, y]) => Object.values(moved(x, y))).join(" ")}`).join("");
  return {
    width,
    ascent: baseline - top,
    descent: bottom - baseline,
    signs: tracing.signs.map((sign) => ({ ...sign, ...moved(sign.x, sign.y) })),
    lines: pathOf(tracing.lines),
    rules: pathOf(tracing.rules),
  };
}
