// The first script of dist/index.html. While the engine is on its way, it shows a copy of the first screen that the
// build made (scripts/first-screen.mjs), and afterwards passes on what was done to it.

import { changes, english } from "#first-screen";
import { DRAFTS, LATEST, WORK } from "./document/storage-keys.ts";
import { pageLanguage } from "./language/choice.ts";

/** Otherwise the page opens a link, or the person's own work, and the sample must not flash first. */
function opensSample(): boolean {
  if (location.hash || history.state) return false;
  try {
    return !Object.keys(localStorage).some((key) => key === LATEST || key.startsWith(DRAFTS + WORK));
  } catch {
    return true;
  }
}

function elementAt(x: number, y: number, root: DocumentOrShadowRoot = document): Element | null {
  const found = root.elementFromPoint(x, y);
  return found?.shadowRoot && found.shadowRoot !== root ? elementAt(x, y, found.shadowRoot) : found;
}

function focused(root: DocumentOrShadowRoot): Element | null {
  const { activeElement } = root;
  return activeElement?.shadowRoot ? focused(activeElement.shadowRoot) : activeElement;
}

/** From the corner of the document, since the page may be scrolled before the point is used. */
function middleOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [scrollX + x + width / 2, scrollY + y + height / 2];
}

function show(puzzle: Element): void {
  const still = Object.assign(document.createElement("div"), { className: "still", lang: pageLanguage() });
  const root = still.attachShadow({ mode: "closed" });
  root.setHTMLUnsafe(Object.assign([...english], changes[still.lang.replace(/-.*/, "")]).join(""));
  puzzle.before(still);

  let clicked: [number, number] | undefined;
  root.addEventListener("click", (event) => {
    const { detail, pageX, pageY } = event as MouseEvent;
    clicked = detail > 0 ? [pageX, pageY] : middleOf(event.composedPath()[0] as Element);
  });

  const handOver = () => {
    // A press that has begun here must end here, or it would be no click.
    if (still.matches(":active")) return void requestAnimationFrame(handOver);
    const holder = focused(root);
    const point = clicked ?? (holder && middleOf(holder));
    still.remove();
    if (!point) return;
    const [clientX, clientY] = [point[0] - scrollX, point[1] - scrollY];
    const target = elementAt(clientX, clientY);
    if (holder) target?.closest<HTMLElement>("button, [tabindex]")?.focus();
    if (clicked) target?.dispatchEvent(new MouseEvent("click", { clientX, clientY, bubbles: true, composed: true }));
  };
  puzzle.addEventListener("ready", () => setTimeout(handOver), { once: true });
  puzzle.addEventListener("failed", () => still.remove());
}

const puzzle = document.querySelector("interlock-puzzle");
if (puzzle && "setHTMLUnsafe" in puzzle && opensSample()) show(puzzle);
