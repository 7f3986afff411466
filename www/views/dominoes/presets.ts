import type { Dominoes } from "../../api/index.ts";
import { newDocument } from "../../document/document.ts";
import { msg } from "../../language/index.ts";
import { box, type Domino, type DominoesDocument } from "./model.ts";

const DUDENEY = msg`Henry Dudeney, Amusements in Mathematics (1917).`;
const STUS = "4-4 6-3 4-6 6-2 4-5 5-1 5-6 5-3".split(" ").map((name) => name.split("-").map(Number) as Domino);

function preset(title: string, credit: string, puzzle: Omit<Dominoes, "kind">): () => DominoesDocument {
  return () => newDocument({ title, credit, puzzle: { kind: "dominoes", ...puzzle } });
}

export const presets: Record<string, () => DominoesDocument> = {
  "domino-frame": preset(msg`Stu’s frame`, msg`From the blog post “Dominos” (2020).`, {
    layout: "frame",
    size: 5,
    dominoes: STUS,
  }),
  "dudeney-frame": preset(msg`Dudeney’s frame`, DUDENEY, {
    layout: "frame",
    size: 15,
    dominoes: box(6),
    sum: 44,
    match: true,
  }),
  "dudeney-square": preset(msg`Dudeney’s magic square`, DUDENEY, {
    layout: "square",
    size: 6,
    dominoes: box(6),
    sum: 18,
  }),
};
