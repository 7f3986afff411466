import { css, html } from "lit";
import { t } from "../../language/index.ts";
import { iconButton } from "./controls.ts";
import { define, LocalizedElement, property, query } from "./localized.ts";

/** In pixels. With less of a frame in sight, a dialog could not be used there. */
const LEAST_SEEN = 150;

/**
 * A modal dialog, which on a phone is a sheet at the foot of the screen. It is open for as long as
 * it is drawn, and fires `close` when the person dismisses it:
 *
 *     ${this.asking ? html`<interlock-dialog heading="Rules" @close=${…}>…</interlock-dialog>` : nothing}
 */
@define("interlock-dialog")
export class Dialog extends LocalizedElement {
  static override styles = css`
    dialog {
      width: min(var(--dialog-width, 36em), 100vw - 2em);
      max-width: none;
      height: var(--dialog-height, fit-content);
      max-height: calc(100dvh - 3em);
      padding: 0;
      border: 1px solid var(--line);
      border-radius: calc(var(--radius) * 1.5);
      background: var(--card);
      color: var(--ink);
      box-shadow: var(--shadow);
      overscroll-behavior: contain;
      scroll-padding-block: 4em 7em;
    }
    dialog::backdrop { background: #14100c8c; }
    .head {
      position: sticky;
      top: 0;
      z-index: 1;
      display: flex;
      align-items: center;
      justify-content: space-between;
      padding: 0.6em 0.6em 0.4em 1.25em;
      background: inherit;
    }
    slot { --dialog-height: initial; display: block; padding: 0.35em 1.25em 1.25em; }
    @media (max-width: 36em) {
      dialog { width: 100vw; max-height: 92dvh; margin-bottom: 0; border-end-start-radius: 0; border-end-end-radius: 0; }
      .head { padding-left: 1em; }
      slot { padding-inline: 1em; }
    }
    @media (prefers-reduced-motion: no-preference) {
      dialog { animation: rise 0.16s ease-out; }
      @keyframes rise { from { translate: 0 1em; } }
    }
  `;

  @property() heading = "";
  @query("dialog") private dialog!: HTMLDialogElement;
  private opener: Element | null = null;
  private pressedOutside = false;
  private wasClicked = false;

  override firstUpdated(): void {
    this.opener = document.activeElement;
    while (this.opener?.shadowRoot?.activeElement) this.opener = this.opener.shadowRoot.activeElement;
    this.dialog.addEventListener("click", (event) => this.dropSecondTap(event), true);
    this.dialog.showModal();
    if (top !== self) this.keepInSight();
  }

  /** An iframe may be taller than what is seen of it, and only an observer is told which part that is. */
  private keepInSight(): void {
    const observer = new IntersectionObserver(([entry]) => {
      observer.disconnect();
      if (!entry || entry.intersectionRatio === 1 || entry.intersectionRect.height < LEAST_SEEN) return;
      const { top, bottom, height } = entry.intersectionRect;
      Object.assign(this.dialog.style, { insetBlock: `${top}px ${innerHeight - bottom}px`, maxHeight: `${height}px` });
    });
    observer.observe(document.documentElement);
  }

  /** The browser hands the focus back when a dialog is closed, but not when it is removed. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.opener instanceof HTMLElement || this.opener instanceof SVGElement) this.opener.focus();
  }

  /** Safari has no `closedby`. A press on the backdrop has the dialog as its target, as one on its scroll bar has. */
  private isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = this.dialog.getBoundingClientRect();
    return target === this.dialog && (x < left || x > right || y < top || y > bottom);
  }

  /** The second half of a double tap that opened the dialog would close it, or press whatever has come to lie there. */
  private dropSecondTap(event: MouseEvent): void {
    this.wasClicked ||= event.detail < 2;
    if (this.wasClicked) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  override render() {
    return html`<dialog
      aria-labelledby="heading"
      @pointerdown=${(event: PointerEvent) => (this.pressedOutside = this.isOutside(event))}
      @click=${(event: MouseEvent) => this.pressedOutside && this.isOutside(event) && this.dialog.close()}
      @close=${() => this.fire("close")}
    >
      <div class="head">
        <h2 id="heading">${this.heading}</h2>
        ${iconButton(t`Close`, "close", () => this.dialog.close(), { kind: "quiet" })}
      </div>
      <slot></slot>
    </dialog>`;
  }
}
