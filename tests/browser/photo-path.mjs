// From a photo that a phone stored on its side to its answer, in a form that any browser's driver can run.

import assert from "node:assert/strict";
import { photograph, png } from "../photos/camera.mjs";

const { images, cards } = photograph({ layout: "grid" });

/** Runs in the page, and gives the pieces that were read and how many of them the answer shows. */
async function walk(base64) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => [it, ...(it.shadowRoot ? within(it.shadowRoot) : [])]);
  const find = async (selector, text = /^/) => {
    for (;;) {
      const found = within(document).findLast((it) => it.matches(selector) && text.test(it.textContent.trim()));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
  const canvas = Object.assign(document.createElement("canvas"), { width: image.height, height: image.width });
  canvas.getContext("2d").setTransform(0, -1, 1, 0, 0, image.width);
  canvas.getContext("2d").drawImage(image, 0, 0);
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  // The start of a JPEG, and an EXIF block whose one entry says to turn it a quarter clockwise.
  const start = "ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000".match(/../g);
  const chosen = new DataTransfer();
  const parts = [Uint8Array.from(start, (it) => Number.parseInt(it, 16)), jpeg.slice(2)];
  chosen.items.add(new File(parts, "turned.jpg", { type: "image/jpeg" }));

  (await find("button", /^Solve my puzzle$/)).click();
  Object.assign(await find("input[type=file]"), { files: chosen.files }).dispatchEvent(new Event("change"));
  await find("[role=status] strong", /^9 cards$/);
  (await find(".foot button", /^Solve$/)).click();
  await find("button", /^Step by step$/);
  await find("[data-cell] image");
  const shown = within(document).filter((it) => it.matches("[data-cell] image")).length;
  return { shown, pieces: document.querySelector("interlock-puzzle").puzzle.pieces };
}

/** `evaluate` runs a function in the full page. Only if the photo is read upright do the sides come in their true order. */
export async function assertPhotoPath(evaluate) {
  const { shown, pieces } = await evaluate(walk, png(images[0]).toString("base64"));
  const pattern = (labels) => labels.map((label) => labels.indexOf(label));
  assert.deepEqual([shown, pattern(pieces.flat())], [9, pattern(cards.flatMap(({ sides }) => sides))]);
}
