// The two files that a blogger hosts, made from the running script: the page asks the network for nothing.

import { pageParts, partNames } from "#page";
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

export async function pageFile(): Promise<string> {
  const first = document.querySelector("script#first-screen")?.outerHTML ?? "";
  return pageParts.join(first + (await scripts()).map((text) => `<script>${text}</script>`).join(""));
}
