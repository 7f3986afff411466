/** A sheet with a QR code that opens the puzzle for play. The link holds the whole puzzle, so the code is large. */

import { svg, type TemplateResult } from "lit";
import { titleOf, withoutHints } from "../../../document/document.ts";
import { fragmentOf } from "../../../document/link.ts";
import { t } from "../../../language/index.ts";
import { loadPart } from "../../../parts/index.ts";
import type * as Qr from "../../../parts/qr.ts";
import type { EdgesDocument } from "../model/puzzle.ts";
import { type Paper, roomOn, sheet } from "./sheet.ts";
import { BLACK } from "./workpiece.ts";

export type LinkKind = "hints" | "no hints";
export type Code = NonNullable<ReturnType<typeof Qr.qrCode>>;

/** In millimetres. */
const WIDTH = 160;

export async function codeFor(document: EdgesDocument, kind: LinkKind, page: string): Promise<Code> {
  const { qrCode } = await loadPart<typeof Qr>("qr");
  const code = qrCode(page + fragmentOf(kind === "hints" ? document : withoutHints(document), "play"));
  if (!code) throw new Error(t`This puzzle is too large for a QR code. Give pupils its link, from Share.`);
  return code;
}

export function codeSheet(paper: Paper, document: EdgesDocument, { size, path }: Code): TemplateResult {
  const [width] = roomOn(paper);
  const code = svg`<path transform="translate(${(width - WIDTH) / 2} 10) scale(${WIDTH / size})" d=${path} fill=${BLACK} shape-rendering="crispEdges" />`;
  return sheet(paper, titleOf(document), [t`Scan this to play on a phone or a tablet.`], code);
}
