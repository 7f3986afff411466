import type { ReactiveControllerHost } from "lit";

/** A frame that comes late, as after another tab, does not make up for the time. */
const LONGEST_FRAME_MS = 50;

/** Makes so many moves a second, a whole number of them in each frame. The first is made at once. */
export class Ticker {
  private frame: number | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly speed: () => number,
    private readonly advance: (moves: number) => void,
  ) {
    host.addController({ hostDisconnected: () => this.pause() });
  }

  get running(): boolean {
    return this.frame !== undefined;
  }

  run(): void {
    let [before, owed] = [performance.now(), 1];
    const tick = () => {
      const now = performance.now();
      owed += (this.speed() * Math.min(now - before, LONGEST_FRAME_MS)) / 1000;
      before = now;
      this.frame = requestAnimationFrame(tick);
      if (owed >= 1) this.advance(Math.floor(owed));
      owed %= 1;
    };
    this.pause();
    this.host.requestUpdate();
    tick();
  }

  pause(): void {
    if (this.frame === undefined) return;
    cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.host.requestUpdate();
  }
}
