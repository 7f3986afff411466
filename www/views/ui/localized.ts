import { type CSSResultGroup, LitElement } from "lit";
import { spokenTag } from "../../language/choice.ts";
import { inLanguage, type Language, speak } from "../../language/index.ts";
import { controlStyles } from "./controls.css.ts";
import { languageFor, loadLanguage } from "./languages.ts";
import { paneStyles } from "./panes.css.ts";

export { property, query, state } from "lit/decorators.js";

/** After one of these, sentences are in the language of the element that it reached, even after an `await`. */
const EVENTS = ["pointerdown", "click", "keydown", "input", "change", "paste", "drop"];

const connected = new Set<LocalizedElement>();
let observer: MutationObserver | undefined;

/** The element, and the host of each shadow tree that it is in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? hostsOf(root.host) : [])];
}

/** Like Lit's `customElement`, but harmless when a page loads the script twice. */
export function define(tag: string) {
  return (element: CustomElementConstructor): void => {
    if (!customElements.get(tag)) customElements.define(tag, element);
  };
}

/**
 * An element that speaks the language of the nearest `lang`, whatever other elements of the page speak.
 * It has the styles of controls and panes, before any of its own.
 */
export abstract class LocalizedElement extends LitElement {
  protected static override finalizeStyles(styles: CSSResultGroup = []) {
    return LitElement.finalizeStyles([controlStyles, paneStyles, styles]);
  }
  private drawnIn: Language | undefined;

  private get tag(): string {
    const marked = hostsOf(this).flatMap((host) => host.closest("[lang]") ?? []);
    return spokenTag(marked[0]?.getAttribute("lang") ?? "") ?? "en";
  }

  protected get language(): Language {
    return languageFor(this.tag);
  }

  constructor() {
    super();
    for (const type of EVENTS) this.addEventListener(type, () => speak(this.language), true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    connected.add(this);
    observer ??= new MutationObserver(() => {
      for (const element of connected) void element.followLanguage();
    });
    for (const host of hostsOf(this))
      observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    if (this.hasUpdated) void this.followLanguage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connected.delete(this);
  }

  /** Tells whoever drew this element. */
  protected fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Moves the keyboard there, after the next update. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Loads the language if need be, and draws again if it is another. */
  protected async followLanguage(): Promise<void> {
    await loadLanguage(this.tag);
    if (this.language !== this.drawnIn) this.requestUpdate();
  }

  protected override performUpdate(): void {
    this.drawnIn = this.language;
    inLanguage(this.drawnIn, () => super.performUpdate());
  }
}
