import { html, type TemplateResult } from "lit";

/** Strokes on a grid of 24. */
const ICONS = {
  add: "M12 5v14M5 12h14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zm5.5 5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
  check: "m5 13 4.5 4.5L19 7",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  eye: "M2 12q10-13 20 0-10 13-20 0m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  flip: "M12 3v3m0 4v4m0 4v3M8 7l-5 5 5 5zm8 0 5 5-5 5z",
  folder: "M3 6h6l2 2.5h10V19H3z",
  grid: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  hint: "M9.5 20.5h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  play: "m7 5 12 7-12 7z",
  previous: "m15 5-7 7 7 7",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h2",
  remove: "M5 12h14",
  save: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  text: "M6 3h8l5 5v13H6zm3.5 10h6m-6 4h6",
  turn: "M19.5 14a7.5 7.5 0 1 1-1-6.5L20 9.5M20 4v5.5h-5.5",
  undo: "m9 5-5 5 5 5m-5-5h11a4.5 4.5 0 0 1 0 9h-2",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0m11.5 5L20 20M8 10.5h5M10.5 8v5",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}
