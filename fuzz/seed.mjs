// Writes the first inputs of each target to fuzz/corpus, from the tests' and the manual's samples.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { samples } from "../tests/manual.mjs";

const read = (path) => readFileSync(new URL(`../tests/${path}`, import.meta.url), "utf8");
const released = JSON.parse(read("data/released.json"));
const strings = ["edges", "sliding", "dominoes", "tilings", "kinds", "margins", "bearing"].flatMap((name) =>
  read(`text/${name}.rs`).match(/"(\\.|[^"\\]){12,}"/g),
);

const CORPUS = {
  text: [
    ...samples("puzzle"),
    ...strings.map((text) => text.slice(1, -1).replaceAll("\\n", "\n").replaceAll('\\"', '"')),
  ],
  links: released.flatMap(({ link, document }) => [
    `\0${link}`,
    Buffer.from([1, ...Buffer.from(link.slice(3), "base64url").subarray(3)]),
    `\x02${JSON.stringify(document)}`,
  ]),
  saved: released.map(({ saved }) => saved),
};

for (const [target, inputs] of Object.entries(CORPUS)) {
  const folder = new URL(`corpus/${target}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [index, input] of inputs.entries()) writeFileSync(new URL(`seed-${index}`, folder), input);
}
