/** The search as a short video. */

import type { Moment } from "#engine";
import { withEngineNow } from "../../../api/engine.ts";
import { t } from "../../../language/index.ts";
import { checkCanvas } from "../../ui/canvas.ts";
import { imageOf } from "../../ui/save-file.ts";
import { svgText } from "../../ui/svg-text.ts";
import { sceneDrawing } from "../draw/drawing.ts";
import { sceneOf } from "../draw/scene.ts";
import type { EdgesDocument } from "../model/puzzle.ts";

const PIXELS = 640;
const FRAME_MS = 125;
/** So many frames show one move each. Each later one shows a quarter more, up to the first solution. */
const SINGLE_MOVES = 24;
const MOST_FRAMES = 84;
const HELD_AT_END = 12;

/** Each frame as the text of an SVG file. */
export function filmOf(document: EdgesDocument): string[] {
  const moments = withEngineNow((engine) => {
    const [watch, moments] = [new engine.Watch(document.puzzle), [] as Moment[]];
    while (moments.length < MOST_FRAMES && !moments.at(-1)?.solved && !moments.at(-1)?.ended) {
      moments.push(watch.advance(1.25 ** Math.max(0, moments.length - SINGLE_MOVES)));
    }
    watch.free();
    return moments;
  });
  const frames = moments.map(({ cells }) =>
    svgText(sceneDrawing({ ...sceneOf(document), cells, locked: true }), "", PIXELS),
  );
  return [...frames, ...Array(HELD_AT_END).fill(frames.at(-1))];
}

/** The browser records it as it plays, in a format of its own choice. */
export async function videoOf(frames: readonly string[], signal: AbortSignal | undefined): Promise<Blob> {
  if (typeof MediaRecorder === "undefined") throw new Error(t`This browser cannot record a video.`);
  checkCanvas();
  const first = await imageOf(frames[0] ?? "");
  // Some codecs take only even sizes.
  const canvas = Object.assign(document.createElement("canvas"), {
    width: first.width & ~1,
    height: first.height & ~1,
  });
  const context = Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, { fillStyle: "#ffffff" });
  const recorder = new MediaRecorder(canvas.captureStream());
  const recorded = new Promise<BlobEvent>((resolve) => (recorder.ondataavailable = resolve));
  recorder.start();
  try {
    for (const frame of frames) {
      const [image] = await Promise.all([imageOf(frame), new Promise((resolve) => setTimeout(resolve, FRAME_MS))]);
      signal?.throwIfAborted();
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.drawImage(image, 0, 0);
    }
  } finally {
    recorder.stop();
  }
  return (await recorded).data;
}
