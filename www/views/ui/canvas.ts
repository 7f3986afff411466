import { t } from "../../language/index.ts";

/** Some browsers add a little noise to what is read from a canvas, which harms no picture. */
const NOISE = 8;

/** Throws where a canvas gives other pixels than were drawn, as under Firefox's `resistFingerprinting`. */
export function checkCanvas(): void {
  const drawn = Uint8ClampedArray.from({ length: 1024 }, (_, at) => (at % 4 === 3 ? 255 : (at * 37) % 251));
  const context = new OffscreenCanvas(16, 16).getContext("2d");
  context?.putImageData(new ImageData(drawn, 16), 0, 0);
  if (context?.getImageData(0, 0, 16, 16).data.every((value, at) => Math.abs(value - (drawn[at] ?? 0)) <= NOISE))
    return;
  throw new Error(
    t`This browser scrambles pictures to prevent tracking, so this would come out as stripes. Allow canvas data for this page, or use another browser.`,
  );
}
