// The two files that a blogger hosts, made from the running script: the page asks the network for nothing.

import { pageParts, partNames } from "#page";
import type { Mode, PuzzleDocument } from "../../document/document.ts";
import { fragmentOf } from "../../document/link.ts";
import { holderOf, loadPictureUrl } from "../../document/pictures.ts";
import { partFile } from "../../parts/index.ts";

/** The build wraps the whole classic script in this function, so its source is the script's. */
declare function makeInterlock(): unknown;

/** Where the script is hosted without some of its parts, the files that it hands out lack them too. */
async function scripts(): Promise<string[]> {
  const parts = await Promise.all(partNames.map((name) => partFile(name).catch(() => "")));
  return [`var Interlock=(${makeInterlock})();`, ...parts];
}

/** With the parts in it, so that it works alone. */
export async function scriptFile(): Promise<string> {
  return (await scripts()).join("");
}

const asElements = (scripts: string[]) => scripts.map((text) => `<script>${text}</script>`).join("");

export async function pageFile(): Promise<string> {
  const first = document.querySelector("script#first-screen")?.outerHTML ?? "";
  return pageParts.join(first + asElements(await scripts()));
}

/** The page, opening at this puzzle and holding its pictures, which a link cannot. */
export async function puzzleFile(puzzle: PuzzleDocument, mode: Mode): Promise<string> {
  const holder = async (id: string) => {
    const element = Object.assign(document.createElement("template"), { id: holderOf(id) });
    element.dataset.url = (await loadPictureUrl(id)) ?? "";
    return element.outerHTML;
  };
  const pictures = await Promise.all(puzzle.pictures?.map(holder) ?? []);
  const opening = `location.hash||location.replace(${JSON.stringify(fragmentOf(puzzle, mode))})`;
  return pageParts.join(pictures.join("") + asElements([opening, ...(await scripts())]));
}
