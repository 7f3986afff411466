import { css, html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Mode } from "../../document/document.ts";
import { define, LocalizedElement, property } from "../../views/ui/localized.ts";
import { ROOMY_SCREEN } from "../framed.ts";
import { WIDTH } from "./snippets.ts";

/** In pixels. Solve adds a pager and buttons; for the rest of the room that they need, the board shrinks. */
const ROOM_FOR_ANSWER = 130;

/** Lays a puzzle out unseen, as an iframe will, and fires `measure` with the height that the iframe needs. */
@define("interlock-ruler")
export class Ruler extends LocalizedElement {
  static override styles = css`
    :host { position: fixed; top: 0; left: 0; width: 1px; height: 1px; overflow: hidden; visibility: hidden; opacity: 0; }
    div { width: ${WIDTH}px; --screen-height: ${ROOMY_SCREEN}px; }
  `;

  @property() link = "";
  @property() mode: Mode = "solve";
  private readonly observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  private measure(): void {
    const height = this.renderRoot.querySelector("div")?.offsetHeight;
    const detail = height && height + (this.mode === "solve" ? ROOM_FOR_ANSWER : 0);
    if (detail) this.dispatchEvent(new CustomEvent("measure", { detail }));
  }

  override firstUpdated(): void {
    this.observer.observe(this.renderRoot.querySelector("div") as Element);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  override render() {
    const { link, mode } = this;
    const puzzle = html`<interlock-puzzle link=${link} mode=${mode} @ready=${this.measure}></interlock-puzzle>`;
    return html`<div inert aria-hidden="true">${keyed(link + mode, puzzle)}</div>`;
  }
}
