import { html, nothing, type TemplateResult } from "lit";
import { numberField, problemNote, type Range } from "../../ui/controls.ts";

/** A length in millimetres. One that cannot be had is kept as it was typed, and is refused in words. */
export class Measure {
  constructor(
    readonly value: number,
    private readonly range: Range,
  ) {}

  get isAllowed(): boolean {
    return this.value >= this.range.min && this.value <= this.range.max;
  }

  /** For a preview. */
  get nearest(): number {
    return Math.min(this.range.max, Math.max(this.range.min, this.value));
  }

  /** For a grid of `.fields`, under which `refusal` says what can be had, and why. */
  render(label: string, refusal: string, set: (value: number) => void): TemplateResult {
    const typeable = { min: 0, max: Number.MAX_SAFE_INTEGER, step: this.range.step ?? 1 };
    return html`${numberField(label, this.value, typeable, set)}
      ${this.isAllowed ? nothing : html`<div .style=${"order: 1; grid-column: 1 / -1"}>${problemNote(refusal)}</div>`}`;
  }
}
