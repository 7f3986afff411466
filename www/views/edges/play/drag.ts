import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A press that has moved less than this, in CSS pixels, is still a tap. */
const SLOP = 8;

/** A piece in the air, and the point of the window that it is over. */
export interface Carried {
  readonly piece: number;
  readonly clientX: number;
  readonly clientY: number;
}

/** Carries a piece with a mouse, a pen or a finger. A press that does not move is left to be a click. */
export class Drag implements ReactiveController {
  carried: Carried | undefined;
  private pressed: (Carried & { readonly pointerId: number }) | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly drop: (carried: Carried) => void,
  ) {
    host.addController(this);
    host.addEventListener("pointermove", (event) => this.move(event));
    host.addEventListener("pointerup", () => this.end(true));
    host.addEventListener("pointercancel", () => this.end(false));
    // Unlike `touch-action`, this lets a finger that is not on a piece scroll the page.
    host.addEventListener("touchmove", (event) => this.pressed && event.preventDefault(), { passive: false });
  }

  press(piece: number, { button, isPrimary, pointerId, clientX, clientY }: PointerEvent): void {
    if (button === 0 && isPrimary) this.pressed = { piece, pointerId, clientX, clientY };
  }

  hostDisconnected(): void {
    this.end(false);
  }

  private move({ pointerId, buttons, clientX, clientY }: PointerEvent): void {
    const { pressed } = this;
    if (pressed?.pointerId !== pointerId) return;
    if (buttons === 0) this.end(false);
    else if (this.carried || Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) >= SLOP) {
      this.host.setPointerCapture(pointerId);
      this.carried = { piece: pressed.piece, clientX, clientY };
      this.host.requestUpdate();
    }
  }

  private end(dropped: boolean): void {
    const { carried } = this;
    this.pressed = this.carried = undefined;
    if (!carried) return;
    if (dropped) this.drop(carried);
    this.host.requestUpdate();
  }
}
