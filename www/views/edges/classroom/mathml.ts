/** Presentation MathML as a side's text: plain where that will do, and LaTeX where not. */

/** Stands where something could not be taken. A row that has one is flagged. */
export const UNREAD = "\ufffd";

const ACCENTS: Record<string, string> = {
  ".": "dot",
  "˙": "dot",
  "·": "dot",
  "¯": "overline",
  "‾": "overline",
  _: "overline",
  "→": "overrightarrow",
  "^": "hat",
};
const ENCLOSURES: Record<string, string> = {
  box: "boxed",
  longdiv: "longdiv",
  top: "overline",
  bottom: "underline",
  updiagonalstrike: "cancel",
};
const FUNCTION = /^((arc)?(sin|cos|tan)|log|ln|exp|lim)$/;

const escaped = (text: string) => text.replace(/[{}]/g, "\\$&");
const plainText = (element: Element) =>
  element.textContent.replace(/\u2061|\u2062|\u2063|\u200b/g, "").replace(/\s+/g, " ");

/** `isInner` within LaTeX's braces, where words need a command. */
function written(element: Element, isInner: boolean): string {
  const children = [...element.children];
  const all = (separator = "") => children.map((child) => written(child, isInner)).join(separator);
  const [first = "", second = "", third = ""] = /^m(frac|root|su|over|under)/.test(element.localName)
    ? children.map((child, at) => written(child, isInner || at > 0 || /frac|root/.test(element.localName)))
    : [];
  const inner = () => children.map((child) => written(child, true)).join("");
  const command = (name: string | undefined, of: string) => (name ? `\\${name}{${of}}` : of + UNREAD);
  const text = () => (children.length > 0 ? UNREAD : escaped(plainText(element)));

  switch (element.localName) {
    case "math":
    case "mrow":
    case "mstyle":
    case "mpadded":
    case "mtd":
      return all();
    case "mn":
    case "mo":
      return text().trim();
    case "mi":
      return FUNCTION.test(text().trim()) ? `\\${text().trim()} ` : text();
    case "mtext":
      return isInner && text().trim() ? `\\text{${text()}}` : text();
    case "mspace":
      return " ";
    case "semantics":
      return children[0] ? written(children[0], isInner) : "";
    case "mfrac": {
      const hasNoBar = Number.parseFloat(element.getAttribute("linethickness") ?? "") === 0;
      return hasNoBar ? `{${first}\\atop ${second}}` : `\\frac{${first}}{${second}}`;
    }
    case "msqrt":
      return `\\sqrt{${inner()}}`;
    case "mroot":
      return `\\sqrt[${second}]{${first}}`;
    case "msup":
      return /^[°∘]$/.test(second) ? `${first}°` : `${first || "{}"}^{${second}}`;
    case "msub":
      return `${first}_{${second}}`;
    case "msubsup":
    case "munderover":
      return `${first}_{${second}}^{${third}}`;
    case "mover":
      return ACCENTS[second] ? command(ACCENTS[second], first) : `\\overset{${second}}{${first}}`;
    case "munder":
      return ACCENTS[second] === "overline" ? `\\underline{${first}}` : `\\underset{${second}}{${first}}`;
    case "menclose":
      return command(ENCLOSURES[element.getAttribute("notation") ?? "longdiv"], inner());
    case "mphantom":
      return `\\phantom{${inner()}}`;
    case "mfenced":
      return fenced(element, all(element.getAttribute("separators")?.[0] ?? ","));
    case "mmultiscripts":
      return scripted(children, isInner);
    case "mtable":
      return tabled(children, isInner);
    default:
      return UNREAD;
  }
}

function fenced(element: Element, inside: string): string {
  const [open, close] = [element.getAttribute("open") ?? "(", element.getAttribute("close") ?? ")"].map(escaped);
  return inside.includes("\\") ? `\\left${open || "."}${inside}\\right${close || "."}` : open + inside + close;
}

/** Tarsia writes a negative number's raised minus as a script in front of it. */
function scripted([base, ...rest]: Element[], isInner: boolean): string {
  const marker = rest.findIndex(({ localName }) => localName === "mprescripts");
  const [after = "", before = ""] = (marker < 0 ? [rest] : [rest.slice(0, marker), rest.slice(marker + 1)]).map(
    (scripts) =>
      scripts.map((it, at) => (it.localName === "none" ? "" : `${"_^"[at % 2]}{${written(it, true)}}`)).join(""),
  );
  const front = /^\^\{[-−]\}$/.test(before) ? "⁻" : before === "^{+}" ? "⁺" : before && `{}${before}`;
  return front + (base ? written(base, isInner) : "") + after;
}

/** Lines of words run on, since a side wraps by itself. Lines of maths stay one above the other. */
function tabled(rows: Element[], isInner: boolean): string {
  const isProse = !isInner && rows.some((row) => /\p{L}{4}/u.test(row.textContent.replace(/[ \t\r\n]/g, "")));
  const cells = rows.map((row) => [...row.children].map((cell) => written(cell, !isProse && rows.length > 1)));
  if (isProse || rows.length === 1) return cells.flat().join(" ");
  return `\\begin{matrix}${cells.map((row) => row.join("&")).join("\\\\")}\\end{matrix}`;
}

export const textOfMathml = (math: Element): string => written(math, false).replace(/\s+/g, " ").trim();
