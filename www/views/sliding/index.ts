import { html } from "lit";
import { withEngineNow } from "../../api/engine.ts";
import { newDocument } from "../../document/document.ts";
import { msg } from "../../language/index.ts";
import type { Family } from "../family.ts";
import { BACKSLIDE, backslide } from "./backslide.ts";
import { ordered, type SlidingDocument, withSwapped } from "./model.ts";
import { setup } from "./setup.ts";
import "./view.ts";

function square(title: string, credit: string, tiles: number[]): SlidingDocument {
  const side = Math.sqrt(tiles.length);
  return newDocument({ title, credit, puzzle: { kind: "sliding", rows: side, cols: side, tiles } });
}

const IN_ORDER = msg`Slide the tiles into order, with the gap last.`;

export const sliding: Family<SlidingDocument> = {
  kind: "sliding",
  name: msg`Sliding puzzles`,
  presets: {
    "8-puzzle": () => square(msg`8-puzzle`, IN_ORDER, [7, 2, 4, 5, 0, 6, 8, 3, 1]),
    "15-puzzle": () => square(msg`15-puzzle`, IN_ORDER, [5, 1, 12, 7, 9, 14, 3, 4, 2, 0, 15, 8, 13, 6, 10, 11]),
    "14-15-puzzle": () =>
      square(msg`The 14-15 swap`, msg`The craze of 1880: put 14 and 15 in order.`, withSwapped(ordered(16), [14, 15])),
    [BACKSLIDE]: () => backslide(),
  },
  menu: [setup],
  check: (puzzle) => withEngineNow((engine) => engine.validate(puzzle)),
  view: (workspace) => html`<interlock-sliding .workspace=${workspace}></interlock-sliding>`,
  watch: (workspace) => html`<interlock-sliding autoplay .workspace=${workspace}></interlock-sliding>`,
};
