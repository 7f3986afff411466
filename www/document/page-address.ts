// Where the playground is, as others will reach it.

import { local } from "./storage.ts";

const LOCAL_HOST =
  /^(localhost|.*\.(localhost|local)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[::1?\])$/;
const PAGE_FILE = /\.(x?html?|php)$/i;
const HOSTED_AT = "interlock/hosted-at";

/** Whether an address stands a chance of working on someone else's computer. */
export function isPublic(address: string): boolean {
  try {
    const { protocol, hostname } = new URL(address);
    return protocol.startsWith("http") && !LOCAL_HOST.test(hostname);
  } catch {
    return false;
  }
}

/** In someone else's page, the address is theirs, and no playground is there. */
export function ownPage(): string | undefined {
  return document.querySelector("interlock-playground") ? location.href.split("#")[0] : undefined;
}

/** The page that a person means, who may leave out "https://", or name only the folder, or the script in it. */
export function pageMeant(typed: string): string {
  const [, path = "", query = ""] = typed.trim().match(/^([^?#]*)(\?[^#]*)?/) ?? [];
  if (!path) return "";
  const page = path.replace(/(^|\/)interlock\.js$/, "$1index.html");
  const [first = ""] = page.split("/");
  const isBareHost = /^([^.:]+\.)+[^.:]+(:\d+)?$|^localhost\b/.test(first) && !PAGE_FILE.test(first);
  const whole = isBareHost ? `${isPublic(`https://${first}`) ? "https" : "http"}://${page}` : page;
  return (PAGE_FILE.test(whole) || whole.endsWith("/") ? whole : `${whole}/`) + query;
}

/** The address of a file that lies beside the page. */
export function beside(page: string, file: string): string {
  return page.replace(/\?.*/, "").replace(/[^/]*$/, file);
}

let typedLast = "";

/** What the person last said of where they host it. A guest leaves its host's storage alone, and a sandbox has none. */
export const hostedAt = {
  get: (): string => typedLast || (ownPage() && local.get(HOSTED_AT)) || "",
  set(address: string): void {
    typedLast = address;
    if (ownPage()) local.set(HOSTED_AT, address);
  },
};
