// A blog may go to the next post on an arrow, or search on "/". It cannot see into the element to know better.

import { hasModifier } from "../views/ui/keyboard.ts";

/** Whether a field, a button or a dialog has a use for it, or something has used it already. */
function isUsed(event: KeyboardEvent): boolean {
  const path = event.composedPath().filter((target) => target instanceof Element);
  const isPressing = (event.key === "Enter" || event.key === " ") && path[0]?.matches("button, summary, a");
  const isTyping = event.key !== "Tab" && path[0]?.matches("input, textarea, select");
  const isScrolling = event.key.startsWith("Arrow") && path[0]?.matches(".enlarged");
  const isInOwnDialog = path.some(({ localName }) => localName === "interlock-dialog");
  return event.defaultPrevented || !!isPressing || !!isTyping || !!isScrolling || isInOwnDialog;
}

export const isShortcut = (event: KeyboardEvent) => !isUsed(event) && !hasModifier(event);

/** Keeps from the host each key that the puzzle uses, from its press to its release. The others pass. */
export function keepOwnKeys(root: EventTarget): void {
  const used = new Set<string>();
  const hear = (event: Event) => {
    if (!(event instanceof KeyboardEvent)) return;
    if (event.type === "keydown") used[isUsed(event) ? "add" : "delete"](event.code);
    if (used.has(event.code)) event.stopPropagation();
    if (event.type === "keyup") used.delete(event.code);
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, hear);
}
