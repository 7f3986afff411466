import { html } from "lit";
import { withEngineNow } from "../../api/engine.ts";
import { msg } from "../../language/index.ts";
import type { Family } from "../family.ts";
import type { SlidingDocument } from "./model.ts";
import { presets } from "./presets.ts";
import { setup } from "./setup.ts";
import "./view.ts";

export const sliding: Family<SlidingDocument> = {
  kind: "sliding",
  name: msg`Sliding puzzles`,
  presets,
  menu: [setup],
  check: (puzzle) => withEngineNow((engine) => engine.validate(puzzle)),
  view: (workspace) => html`<interlock-sliding .workspace=${workspace}></interlock-sliding>`,
  watch: (workspace) => html`<interlock-sliding autoplay .workspace=${workspace}></interlock-sliding>`,
};
