/** Photos as they are kept: upright and scaled down. */

import type { Shot } from "../../../document/photo.ts";
import { loadPicture, storePicture } from "../../../document/pictures.ts";
import { t } from "../../../language/index.ts";
import { checkCanvas } from "../../ui/canvas.ts";
import { isHeic } from "./choice.ts";
import { runTask } from "./worker.ts";

export const MOST_SHOTS = 36;
/** In pixels each way, for one photo of all the cards and for one of several. */
const LONGEST = { alone: 2000, among: 800 };

/** One after the other, since a large photo takes much memory while it is decoded. */
export async function storeShots(files: readonly File[], isAlone: boolean, signal: AbortSignal): Promise<Shot[]> {
  checkCanvas();
  const shots = [];
  for (const file of files) {
    const small = await runTask(signal, "shrink", file, isAlone ? LONGEST.alone : LONGEST.among);
    if (!small) {
      throw new Error(
        isHeic(file)
          ? t`This browser cannot open “${file.name}”, which is a HEIC photo. Save it as a JPEG, or take a screenshot of it, and choose that.`
          : t`“${file.name}” is no photo that this browser can open. Choose a JPEG or PNG file.`,
      );
    }
    shots.push({ id: await storePicture(small.blob), width: small.width, height: small.height });
  }
  signal.throwIfAborted();
  return shots;
}

export async function blobOf({ id }: Shot): Promise<Blob> {
  const blob = await loadPicture(id);
  if (!blob) throw new Error(t`The photo is no longer on this device. Choose it again.`);
  return blob;
}
