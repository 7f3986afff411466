import { LOOK_NAMES, type LookName } from "../../model/symbols.ts";
import { arrows } from "./arrows.ts";
import { emblems } from "./emblems.ts";
import type { Look } from "./look.ts";
import { tabs } from "./tabs.ts";
import { triangles } from "./triangles.ts";
import { words } from "./words.ts";

/** By the name that a document's `look` gives. */
export const LOOKS: Record<LookName, Look> = { tabs, emblems, arrows, triangles, words };

export const LOOK_CHOICES = LOOK_NAMES.map((name) => [name, LOOKS[name].title] as const);
