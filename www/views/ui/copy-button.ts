import { css, html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/index.ts";
import { button } from "./controls.ts";
import { define, LocalizedElement, property, state } from "./localized.ts";
import "./dialog.ts";

const CONFIRM_MS = 1800;

/** A button that copies some text. Where the clipboard is denied, it shows the text to copy by hand. */
export function copyButton(label: string, text: () => string): TemplateResult {
  return html`<interlock-copy .label=${label} .text=${text}></interlock-copy>`;
}

@define("interlock-copy")
export class CopyButton extends LocalizedElement {
  static override styles = css`
    :host { display: inline-flex; position: relative; }
    button { flex: 1; }
    textarea { margin-top: 0.75em; font-size: 0.875em; white-space: pre; }
  `;

  @property({ attribute: false }) label = "";
  @property({ attribute: false }) text!: () => string;
  @state() private copied = false;
  @state() private refused: string | undefined;

  private async copy(): Promise<void> {
    const text = this.text();
    try {
      await navigator.clipboard.writeText(text);
      this.copied = true;
      setTimeout(() => (this.copied = false), CONFIRM_MS);
    } catch {
      this.refused = text;
    }
  }

  override render() {
    return html`
      ${button(this.label, () => this.copy(), { icon: this.copied ? "check" : "copy" })}
      <span class="unseen" aria-live="polite">${this.copied ? t`Copied` : ""}</span>
      ${this.refused === undefined ? nothing : this.renderByHand(this.refused)}
    `;
  }

  private renderByHand(text: string) {
    return html`<interlock-dialog heading=${this.label} @close=${() => (this.refused = undefined)}>
      <p>${t`This page may not use the clipboard here. Copy the text from this box.`}</p>
      <textarea
        aria-label=${t`Text to copy`}
        rows="12"
        readonly
        autofocus
        .value=${text}
        @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
      ></textarea>
    </interlock-dialog>`;
  }
}
