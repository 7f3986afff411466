// The two files that a blogger hosts, made from the running script: the page asks the network for nothing.

import { pageParts } from "#page";

/** The build wraps the whole classic script in this function, so its source is the script's. */
declare function makeInterlock(): unknown;

export function scriptFile(): string {
  return `var Interlock=(${makeInterlock})();`;
}

export function pageFile(): string {
  return pageParts.join(scriptFile());
}
