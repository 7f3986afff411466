import { loadPictureUrl, storePicture } from "../../../document/pictures.ts";
import { t } from "../../../language/index.ts";
import { checkCanvas } from "../../ui/canvas.ts";

/** Along the longer side. That is over 300 dpi on a printed piece. */
const PIXELS = 400;

/** Stores a small copy, ready to be drawn, and gives its id. Throws, in words, if it cannot. */
export async function storeSmallPicture(file: File): Promise<string> {
  checkCanvas();
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const isPicture = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  if (!isPicture) throw new Error(t`“${file.name}” is not a picture that this browser can show. Try PNG or JPEG.`);
  const scale = Math.min(1, PIXELS / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const id = await storePicture(
    await canvas.convertToBlob({ type: file.type === "image/jpeg" ? file.type : "image/png" }),
  );
  await loadPictureUrl(id);
  return id;
}
