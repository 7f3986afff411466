import { html, type ReactiveControllerHost } from "lit";
import { t } from "../../../language/index.ts";
import { button, problemNote } from "../../ui/controls.ts";
import { Search } from "../../ui/search.ts";

/** The one piece of slow work that a dialog has under way, which says at once what it is. It ends with the dialog. */
export class Job extends Search<void> {
  private label = "";

  constructor(host: ReactiveControllerHost) {
    super(host, () => undefined);
  }

  start(label: string, work: (signal: AbortSignal) => Promise<void>): void {
    this.label = label;
    void this.run(({ signal }) => work(signal as AbortSignal));
  }

  render() {
    if (!this.running) return problemNote(this.error);
    return html`<div class="searching">
      <span role="status">${this.label}</span><progress aria-label=${this.label}></progress>
      ${button(t`Cancel`, () => this.stop())}
    </div>`;
  }
}
