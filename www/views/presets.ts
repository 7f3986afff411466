/** Each family's presets. As with the portraits, this is a list of its own because `parse` has no DOM. */

import type { PuzzleDocument } from "../document/document.ts";
import { t } from "../language/index.ts";
import { presets as dominoes } from "./dominoes/presets.ts";
import { presets as edges } from "./edges/model/presets.ts";
import { presets as sliding } from "./sliding/presets.ts";

/** Some ask the engine, which must be loaded. */
export function presetOf(key: string): PuzzleDocument {
  const presets = new Map<string, () => PuzzleDocument>(Object.entries({ ...edges, ...sliding, ...dominoes }));
  const build = presets.get(key);
  if (!build) throw new Error(t`There is no preset "${key}". Choose one of: ${[...presets.keys()].join(", ")}.`);
  return { ...build(), preset: key };
}
