import { html, nothing, type ReactiveControllerHost } from "lit";
import { button } from "./buttons.ts";

/** A board that is wider than this at a comfortable size, in ems, does not fit on a phone. */
const ROOM = 36;

/** Offers a closer look at a large board, which then scrolls within the stage. */
export class Enlarger {
  on = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** `ems` is the board's longer side at a comfortable size, and `across` its width if that is less. */
  render(board: unknown, ems: number, across = ems) {
    const isLarge = ems > ROOM;
    const toggle = () => {
      this.on = !this.on;
      this.host.requestUpdate();
    };
    const isOn = isLarge && this.on;
    return html`<div class=${isOn ? "enlarged" : nothing} tabindex=${isOn ? 0 : nothing} .style=${`--enlarged: ${across}em`}>${board}</div>
      ${isLarge ? button("Enlarge", toggle, { icon: "zoom", kind: "quiet", pressed: this.on }) : nothing}`;
  }
}
