import { checkCanvas } from "./canvas.ts";

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** "Stu's frame" gives "stu-s-frame.txt". */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g) ?? ["puzzle"];
  return `${words.join("-")}.${extension}`;
}

/** Offers a file for download. */
export function saveFile(title: string, extension: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.download = fileName(title, extension);
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

export async function pngOf(svg: string): Promise<Blob> {
  checkCanvas();
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
