import { html } from "lit";
import { msg } from "../../language/index.ts";
import type { Family } from "../family.ts";
import { isTarsiaName } from "./classroom/tarsia.ts";
import {
  checkSides,
  editLesson,
  fromPhoto,
  fromTarsia,
  newPuzzle,
  ownPuzzle,
  printing,
  settings,
  unfinished,
} from "./dialogs.ts";
import { loadCrops } from "./draw/faces.ts";
import { legendOf } from "./draw/legend.ts";
import { loadFor } from "./draw/texts/typeset.ts";
import { checkDrawable } from "./model/form.ts";
import { presets } from "./model/presets.ts";
import type { EdgesDocument } from "./model/puzzle.ts";
import { textsOf } from "./model/wordings.ts";
import { isPhoto } from "./photo/choice.ts";
import { watchOf, watchTheSearch } from "./solve/watch.ts";
import "./view.ts";

export const edges: Family<EdgesDocument> = {
  kind: "edges",
  otherKinds: ["tiling"],
  name: msg`Edge matching`,
  presets,
  starters: [ownPuzzle, newPuzzle],
  menu: [checkSides, editLesson, settings, watchTheSearch, printing],
  unfinished,
  canWithholdHints: true,
  check: checkDrawable,
  prepare: (document) => (legendOf(document).hasTexts ? loadFor(textsOf(document)) : loadCrops(document)),
  forFiles(files) {
    const tarsia = files.find(({ name }) => isTarsiaName(name));
    if (tarsia) return fromTarsia(tarsia);
    return files.length > 0 && files.every(isPhoto) ? fromPhoto(files) : undefined;
  },
  view: (workspace) => html`<interlock-edges .workspace=${workspace}></interlock-edges>`,
  watch: watchOf,
};
