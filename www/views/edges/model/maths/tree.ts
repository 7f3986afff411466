/** A formula as it is written, and its LaTeX. Brackets that only grouped what was typed, as in (a+b)/2, are not in it. */

export type Tree =
  | { readonly kind: "number" | "letter" | "unit" | "text" | "blank"; readonly text: string }
  | { readonly kind: "fraction"; readonly top: Tree; readonly bottom: Tree }
  | { readonly kind: "mixed"; readonly whole: Tree; readonly part: Tree }
  | { readonly kind: "power" | "index"; readonly base: Tree; readonly script: Tree }
  | { readonly kind: "root"; readonly of: Tree; readonly degree: Tree | undefined }
  | Call
  | { readonly kind: "brackets"; readonly open: string; readonly of: Tree; readonly close: string }
  /** Written without signs. */
  | { readonly kind: "product"; readonly factors: readonly Tree[] }
  | { readonly kind: "prefix" | "postfix"; readonly sign: string; readonly of: Tree }
  | { readonly kind: "operation"; readonly left: Tree; readonly sign: string; readonly right: Tree };

/** Such as sin²x, or log₂8. */
export interface Call {
  readonly kind: "call";
  readonly name: string;
  readonly base: Tree | undefined;
  readonly power: Tree | undefined;
  readonly of: Tree;
}

const SPELLINGS: Record<string, string> = {
  "%": "\\%",
  "°": "^\\circ",
  "{": "\\{",
  "}": "\\}",
  "⁻": "{}^-",
  "⁺": "{}^+",
  _: "\\underline{\\quad}",
};
const spelt = (sign: string) => SPELLINGS[sign] ?? sign;

const scriptOf = (mark: string, script: Tree | undefined) => (script ? `${mark}{${latexOf(script)}}` : "");

/** Two trees that look the same have the same LaTeX. */
export function latexOf(tree: Tree): string {
  switch (tree.kind) {
    case "number":
      return tree.text.replaceAll(",", "{,}").replaceAll(" ", "\\,");
    case "letter":
      return tree.text;
    case "blank":
      return `{${spelt(tree.text)}}`;
    case "unit":
      return `\\,\\text{${tree.text}}`;
    case "text":
      return `\\text{${tree.text}}`;
    case "fraction":
      return `\\frac{${latexOf(tree.top)}}{${latexOf(tree.bottom)}}`;
    case "mixed":
      return latexOf(tree.whole) + latexOf(tree.part);
    case "power":
    case "index":
      return `{${latexOf(tree.base)}}${scriptOf(tree.kind === "power" ? "^" : "_", tree.script)}`;
    case "root":
      return `\\sqrt${tree.degree ? `[{${latexOf(tree.degree)}}]` : ""}{${latexOf(tree.of)}}`;
    case "call":
      return `\\${tree.name}${scriptOf("_", tree.base)}${scriptOf("^", tree.power)} ${latexOf(tree.of)}`;
    case "brackets":
      return `{\\left${spelt(tree.open)}${latexOf(tree.of)}\\right${spelt(tree.close)}}`;
    case "product":
      return tree.factors.map(latexOf).join("");
    case "prefix":
      return `{${spelt(tree.sign)}${latexOf(tree.of)}}`;
    case "postfix":
      return `{${latexOf(tree.of)}}${spelt(tree.sign)}`;
    case "operation":
      return latexOf(tree.left) + tree.sign + latexOf(tree.right);
  }
}
