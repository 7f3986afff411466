import { css } from "lit";

/**
 * The design tokens, set on the element and inherited by all within it. Views use only the short
 * names. A host page restyles the element through the `--interlock-*` ones.
 */
export const tokens = css`
  :host {
    color-scheme: light dark;

    --paper: var(--interlock-background, light-dark(#faf7f1, #191716));
    --card: var(--interlock-surface, light-dark(#fffefb, #24211f));
    --mat: var(--interlock-board, light-dark(#efe8db, #2d2926));
    --ink: var(--interlock-text, light-dark(#26211d, #f1ebe3));
    --accent: var(--interlock-accent, light-dark(#b9232b, #cf3239));
    --on-accent: var(--interlock-accent-text, #ffffff);
    --font: var(--interlock-font, system-ui, sans-serif);
    --heading-font: var(--interlock-font, ui-serif, Georgia, serif);
    --radius: var(--interlock-radius, 12px);

    --muted: color-mix(in srgb, var(--ink) 72%, var(--card));
    --outline: color-mix(in srgb, var(--ink) 30%, transparent);
    --line: color-mix(in srgb, var(--ink) 13%, transparent);
    --wash: color-mix(in srgb, var(--ink) 7%, transparent);
    --focus: light-dark(#1459c7, #8fbcff);
    --good: light-dark(#1c6b3c, #7fd6a0);
    --bad: light-dark(#b3222a, #ff8f87);
    --shadow: 0 1px 2px #0000001a, 0 8px 28px light-dark(#46301424, #00000080);
    --target: 44px;
  }

  :host([theme="light"]) {
    color-scheme: light;
  }

  :host([theme="dark"]) {
    color-scheme: dark;
  }
`;
