// The addresses and the HTML that the Share dialog offers.

import { type Mode, type PuzzleDocument, titleOf } from "../../document/document.ts";
import { fragmentOf, toLink } from "../../document/link.ts";

export interface Sharing {
  readonly document: PuzzleDocument;
  readonly mode: Mode;
  /** The address of index.html, as others will reach it. It may be relative. */
  readonly page: string;
}

const LOCAL_HOST =
  /^(localhost|.*\.(localhost|local)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[::1?\])$/;

/** Whether an address stands a chance of working on someone else's computer. */
export function isPublic(address: string): boolean {
  try {
    const { protocol, hostname } = new URL(address);
    return protocol.startsWith("http") && !LOCAL_HOST.test(hostname);
  } catch {
    return false;
  }
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");
}

export function linkOf({ document, mode, page }: Sharing): string {
  return page.split("#")[0] + fragmentOf(document, mode);
}

export function iframeSnippet(sharing: Sharing): string {
  const source = escaped(`${linkOf(sharing)}&embed`);
  return `<iframe src="${source}" title="${escaped(titleOf(sharing.document))}" width="480" height="760" loading="lazy" style="max-width:100%;border:0"></iframe>`;
}

export function scriptSnippet(sharing: Sharing): string {
  const { document, mode, page } = sharing;
  const script = page
    .replace(/[?#].*/, "")
    .replace(/^(\w+:\/\/[^/]+)$/, "$1/")
    .replace(/[^/]*$/, "interlock.js");
  return [
    `<script src="${escaped(script)}" defer></script>`,
    `<interlock-puzzle mode="${mode}" link="${toLink(document)}">${escaped(titleOf(sharing.document))}</interlock-puzzle>`,
  ].join("\n");
}

export function pictureSnippet(sharing: Sharing, file: string): string {
  return `<a href="${escaped(linkOf(sharing))}"><img src="${escaped(file)}" alt="${escaped(titleOf(sharing.document))}" width="480"></a>`;
}
