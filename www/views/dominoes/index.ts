import { html } from "lit";
import { msg } from "../../language/index.ts";
import type { Family } from "../family.ts";
import { type DominoesDocument, tallyOf } from "./model.ts";
import { presets } from "./presets.ts";
import { setup } from "./setup.ts";
import "./view.ts";

export const dominoes: Family<DominoesDocument> = {
  kind: "dominoes",
  name: msg`Dominoes`,
  presets,
  menu: [setup],
  check: (puzzle) => void tallyOf(puzzle, []),
  view: (workspace) => html`<interlock-dominoes .workspace=${workspace}></interlock-dominoes>`,
};
