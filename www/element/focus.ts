// A browser drops the focus to the page's body when the control that has it goes. Keys are then dead, Ctrl+Z too.

const around = (node: Node) =>
  node instanceof ShadowRoot ? node.host : ((node as Element).assignedSlot ?? node.parentNode);

/** The focused element, and all that it lies within, from the inside out and through shadow roots. */
function focusedPath(): Node[] {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const path: Node[] = [];
  for (let node: Node | null = focused; node; node = around(node)) {
    path.push(node);
  }
  return path;
}

const isShown = (node: Node | undefined) => node instanceof Element && node.getClientRects().length > 0;

/** A shadow host or a slot that is given a `tabindex` of -1 takes all its controls out of the order of Tab. */
const canHold = (node: Node): node is HTMLElement =>
  node instanceof HTMLElement && !node.shadowRoot && node.localName !== "slot" && isShown(node);

/**
 * When the focused control in `host` goes, the nearest box round it takes the focus, so that Tab goes on from there.
 * No other button does, since a second Enter would press it. A view that knows a better place just focuses that.
 */
export function keepFocusWithin(host: HTMLElement): void {
  let path: Node[] = [];
  const observer = new MutationObserver(() => {
    if (isShown(path[0])) return;
    const [focused] = focusedPath();
    const box = focused === document.body || focused === path[0] ? path.find(canHold) : undefined;
    if (box && !box.hasAttribute("tabindex")) {
      box.tabIndex = -1;
      box.style.outline = "none";
      box.addEventListener("blur", () => box.removeAttribute("tabindex"), { once: true });
    }
    box?.focus({ preventScroll: true });
    follow();
  });
  const follow = () => {
    const whole = focusedPath();
    path = whole.slice(0, Math.max(0, whole.indexOf(host)));
    observer.disconnect();
    for (const root of path.filter((node) => node instanceof ShadowRoot)) {
      observer.observe(root, { childList: true, subtree: true, attributeFilter: ["hidden"] });
    }
  };
  // A move within one shadow root fires no `focusin` outside it.
  for (const type of ["focusin", "keydown", "keyup", "click"]) host.addEventListener(type, follow, { capture: true });
  host.addEventListener("focusout", () => setTimeout(follow));
}
