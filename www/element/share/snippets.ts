// The link and the HTML that the Share dialog offers.

import type { Solution } from "../../api/index.ts";
import { type Mode, type PuzzleDocument, titleOf } from "../../document/document.ts";
import { fragmentOf, solutionSetting, toLink } from "../../document/link.ts";
import { beside } from "../../document/page-address.ts";

/** In pixels, where the post has the room. */
export const WIDTH = 480;

export interface Sharing {
  readonly document: PuzzleDocument;
  readonly mode: Mode;
  readonly solution: Solution | undefined;
  /** The address of index.html, as others will reach it. It may be relative. */
  readonly page: string;
  /** The name of the file with the person's own cards, which lies beside that page. */
  readonly cards?: string | undefined;
  readonly theme?: "light" | "dark" | undefined;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");
}

/** For the element's `link`. */
export function puzzleLinkOf({ document, mode, solution }: Sharing): string {
  return toLink(document, mode) + solutionSetting(solution);
}

export function linkOf({ document, mode, solution, page, theme }: Sharing): string {
  return page + fragmentOf(document, mode) + solutionSetting(solution) + (theme ? `&theme=${theme}` : "");
}

export function iframeSnippet(sharing: Sharing, height: number): string {
  const cards = sharing.cards ? `&cards=${encodeURIComponent(sharing.cards)}` : "";
  const source = escaped(`${linkOf(sharing)}${cards}&embed`);
  return `<iframe src="${source}" title="${escaped(titleOf(sharing.document))}" width="${WIDTH}" height="${height}" loading="lazy" style="max-width:100%;border:0"></iframe>`;
}

export function scriptSnippet(sharing: Sharing): string {
  const { document, mode, page, theme } = sharing;
  const cards = sharing.cards ? ` cards="${escaped(beside(page, sharing.cards))}"` : "";
  const attributes = `mode="${mode}"${theme ? ` theme="${theme}"` : ""}${cards} link="${escaped(puzzleLinkOf(sharing))}"`;
  return [
    `<script src="${escaped(beside(page, "interlock.js"))}" defer></script>`,
    `<interlock-puzzle ${attributes}>${escaped(titleOf(document))}</interlock-puzzle>`,
  ].join("\n");
}

export function pictureSnippet(sharing: Sharing, file: string): string {
  return `<a href="${escaped(linkOf(sharing))}"><img src="${escaped(file)}" alt="${escaped(titleOf(sharing.document))}" width="${WIDTH}" style="max-width:100%;height:auto"></a>`;
}
