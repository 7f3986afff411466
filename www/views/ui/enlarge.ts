import { html, nothing, type ReactiveControllerHost } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { t } from "../../language/index.ts";
import { button } from "./controls.ts";

/** A board that is wider than this at a comfortable size, in ems, does not fit on a phone. */
const ROOM = 36;

/** Offers a closer look at a large board, which then scrolls within the stage. */
export class Enlarger {
  on = false;

  private readonly view = createRef<HTMLElement>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly startsInMiddle = false,
  ) {}

  /** `ems` is the board's longer side at a comfortable size, and `across` its width if that is less. */
  render(board: unknown, ems: number, across = ems) {
    const isLarge = ems > ROOM;
    const toggle = async () => {
      this.on = !this.on;
      this.host.requestUpdate();
      await this.host.updateComplete;
      // A triangle or a hexagon has nothing in its top left corner.
      const view = this.view.value;
      if (this.startsInMiddle)
        view?.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2);
    };
    const isOn = isLarge && this.on;
    return html`<div ${ref(this.view)} class=${isOn ? "enlarged" : nothing} tabindex=${isOn ? 0 : nothing} .style=${`--enlarged: ${across}em`}>${board}</div>
      ${isLarge ? button(t`Enlarge`, toggle, { icon: "zoom", kind: "quiet", pressed: this.on }) : nothing}`;
  }
}
