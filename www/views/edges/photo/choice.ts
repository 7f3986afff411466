/** The ways to give a photo. */

import { html, nothing } from "lit";
import { t } from "../../../language/index.ts";
import type { Workspace } from "../../family.ts";
import { type ButtonOptions, button } from "../../ui/controls.ts";
import { hasPhotoWork } from "./work.ts";

export const isHeic = ({ name, type }: File) => /hei[cf]$/i.test(type) || /\.hei[cf]$/i.test(name);
export const isPhoto = (file: File) => file.type.startsWith("image/") || isHeic(file);

/** Further photos come the way that the last one did, since a phone's choice of files may not offer its camera. */
let cameByCamera = false;

/** A button that opens the camera, or the choice of files. */
export function photoButton(
  label: string,
  take: (files: File[]) => void,
  { camera = cameByCamera, ...options }: ButtonOptions & { camera?: boolean } = {},
) {
  const chosen = ({ target }: { target: HTMLInputElement }) => {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (files.length === 0) return;
    cameByCamera = camera;
    take(files);
  };
  const open = ({ currentTarget, target }: { currentTarget: Element; target: Element }) =>
    options.disabled || target instanceof HTMLInputElement || currentTarget.querySelector("input")?.click();
  return html`<span style="display: grid" @click=${open}>
    ${button(label, () => {}, options)}
    <input type="file" accept="image/*" hidden ?multiple=${!camera} capture=${camera ? "environment" : nothing} @change=${chosen} />
  </span>`;
}

/** Both ways. Only a device that is held has a camera to point at a table. */
function photoButtons(take: (files: File[]) => void, first: ButtonOptions) {
  const isHeld = matchMedia("(pointer: coarse)").matches;
  return html`<div class="actions">
    ${isHeld ? photoButton(t`Take a photo`, take, { ...first, camera: true }) : nothing}
    ${photoButton(t`Choose a photo`, take, { ...(!isHeld && first), camera: false })}
  </div>`;
}

export function photoChoice(take: (files: File[]) => void) {
  return html`<div class="stack">
    ${photoButtons(take, { kind: "primary", icon: "camera" })}
    <p class="note">${t`Lay the cards out a little apart, and take one photo from above, or one of each. It never leaves this device.`}</p>
  </div>`;
}

/** The choice, and under it any work that was left. For that, `open` is given no files. */
export function photoStart({ drafts }: Workspace, open: (files: File[]) => void, isMain: boolean) {
  if (!isMain) return photoButtons(open, { icon: "camera" });
  const isLeft = hasPhotoWork(drafts);
  return html`<div class="stack">${photoChoice(open)}${isLeft ? button(t`Go on with your last photo`, () => open([])) : nothing}</div>`;
}
