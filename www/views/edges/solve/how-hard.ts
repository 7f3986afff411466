import { html, nothing } from "lit";
import { t } from "../../../language/index.ts";
import { define, LocalizedElement, property, state } from "../../ui/localized.ts";
import type { EdgePuzzle } from "../model/puzzle.ts";
import "../controls/difficulty.ts";

/** A line of the result, which opens on the scale. Measuring takes a while, so it waits to be asked. */
@define("interlock-how-hard")
export class HowHard extends LocalizedElement {
  @property({ attribute: false }) puzzle!: EdgePuzzle;
  @state() private isOpen = false;

  override render() {
    return html`<details @toggle=${({ target }: { target: HTMLDetailsElement }) => (this.isOpen = target.open)}>
      <summary>${t`How hard is it?`}</summary>
      ${this.isOpen ? html`<interlock-difficulty .puzzle=${this.puzzle}></interlock-difficulty>` : nothing}
    </details>`;
  }
}
