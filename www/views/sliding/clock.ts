import { html } from "lit";
import { t } from "../../language/index.ts";
import { Draft } from "../draft.ts";
import { define, FamilyView, property } from "../family.ts";
import type { SlidingDocument } from "./model.ts";

/** The time of a game, from its first move. It stands still while the page is out of sight. */
@define("interlock-sliding-clock")
export class Clock extends FamilyView<SlidingDocument> {
  @property() game: "unbegun" | "running" | "over" = "unbegun";
  private readonly time = new Draft(this, "clock", { seconds: 0 }, () => this.puzzle);
  private timer: ReturnType<typeof setInterval> | undefined;

  override willUpdate(): void {
    if (this.game === "unbegun" && this.time.value.seconds > 0) this.time.clear();
    const tick = () => document.hidden || this.time.set({ seconds: this.time.value.seconds + 1 });
    if (this.game === "running") this.timer ??= setInterval(tick, 1000);
    else this.stop();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  private stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  override render() {
    const { seconds } = this.time.value;
    return html`<span role="timer" aria-label=${t`Time`}>${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}</span>`;
  }
}
