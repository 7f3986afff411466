import { css } from "lit";

/**
 * Buttons, fields and text. A plain `<button>` is styled as it stands; `.primary` marks the one main
 * action, `.quiet` one without a frame, and `aria-pressed` a choice that is on.
 */
export const controlStyles = css`
  *, ::before, ::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  h2, h3, h4, p { margin: 0; overflow-wrap: anywhere; }
  h2, h3 { font: 600 1.25em / 1.2 var(--heading-font); }
  h4 { font-size: 1em; }
  :focus-visible { outline: 3px solid var(--focus); outline-offset: 2px; }

  button, input, select, textarea { color: inherit; font: inherit; }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0.4em 1em;
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: var(--card);
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    user-select: none;
    touch-action: manipulation;
  }
  button.primary { padding-inline: 1.75em; border-color: transparent; background: var(--accent); color: var(--on-accent); font-weight: 650; }
  button.quiet { padding-inline: 0.7em; border-color: transparent; background: none; }
  button.icon-only { flex: none; padding: 0; }
  button[aria-pressed="true"] { border-color: var(--focus); box-shadow: 0 0 0 2px var(--focus); }
  button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
  @media (hover: hover) {
    button:hover:not([aria-disabled="true"]) { background-image: linear-gradient(var(--wash) 0 0); }
  }

  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  input:not([type="checkbox"], [type="range"]), select, textarea {
    width: 100%;
    min-width: 0;
    min-height: var(--target);
    padding: 0.4em 0.7em;
    border: 1px solid var(--outline);
    border-radius: calc(var(--radius) * 0.7);
    background: var(--card);
  }
  textarea { font-family: ui-monospace, Menlo, Consolas, monospace; }
  input[type="number"] { padding-inline: 0; text-align: center; appearance: textfield; }
  input::-webkit-inner-spin-button { display: none; }
  select { text-overflow: ellipsis; }
  input { accent-color: var(--accent); }

  progress { width: 100%; height: 0.6em; overflow: hidden; border: 1px solid transparent; border-radius: 1em; background: var(--line); appearance: none; }
  progress::-webkit-progress-bar { background: none; }
  progress::-webkit-progress-value { background: var(--accent); forced-color-adjust: none; }
  progress:not(:indeterminate)::-moz-progress-bar { background: var(--accent); }
  progress:indeterminate::-moz-progress-bar { background: none; }
  @media (prefers-reduced-motion: no-preference) {
    progress:indeterminate {
      background: linear-gradient(90deg, transparent, var(--accent), transparent) 0 / 40% no-repeat var(--line);
      animation: sweep 1.2s ease-in-out infinite alternate;
    }
    @keyframes sweep { to { background-position: 100%; } }
  }

  .field { display: grid; flex: 1 1 8em; gap: 0.25em; align-content: start; min-width: 0; }
  .field > :is(span, label):first-child { color: var(--muted); font-size: 0.875em; font-weight: 500; }
  :is(.stack, .side) > .field { flex: none; }
  .field textarea { resize: vertical; }
  .fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(max(min(8.5em, 100%), 40%), 1fr)); gap: 0.5em; }
  .segments { display: flex; flex-wrap: wrap; gap: 0.4em; }
  .segments button { flex: 1 1 auto; padding-inline: 0.25em; }
  summary { padding-block: 0.7em; color: var(--muted); font-size: 0.9375em; cursor: pointer; }
  .stepper { display: flex; gap: 0.25em; }
  .check { display: flex; align-items: center; gap: 0.6em; min-height: var(--target); cursor: pointer; }
  .check input { flex: none; width: 1.25em; height: 1.25em; margin: 0; }

  .note { color: var(--muted); font-size: 0.875em; }
  .problem { color: var(--bad); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  @media (forced-colors: active) {
    button[aria-pressed="true"] { border: 3px solid Highlight; }
  }
`;
