import { css } from "lit";

export const playStyles = css`
  :host { position: relative; }
  .stage { --stage-height: max(13em, 100svh - 26em); }
  .instructions ~ .panes .stage { --stage-height: max(13em, 100svh - 29em); }
  .instructions { margin-bottom: 0.5em; }
  .instructions b { white-space: nowrap; }
  .texts { display: flex; flex-wrap: wrap; align-items: center; align-content: center; justify-content: center; gap: 0.25em; min-height: 2.9em; margin: -0.4em 0; padding: 0; list-style: none; }
  .texts li { min-width: 0; padding: 0.15em 0.5em; border-radius: 0.4em; background: var(--wash); font-weight: 600; overflow-wrap: anywhere; }
  :is(.texts, .instructions) :is(svg, img) { max-width: 100%; vertical-align: middle; }
  .tools { display: flex; flex-wrap: wrap; gap: 0.3em; }
  .tools.docked { border-radius: var(--radius); background: var(--card); }
  .tools button { flex: 1 1 auto; gap: 0.3em; padding-inline: 0.3em; }
  .tools.crowded button { flex-direction: column; gap: 0; padding-block: 0.2em; font-size: 0.875em; }
  /* Two lines are kept free, so that nothing jumps from one move to the next. */
  .status { min-height: 2.7em; }
  .status:has(strong) { min-height: 0; }
  .said { display: flex; align-items: center; gap: 0.75em; }
  .said .thumbnail { width: 6.5em; }
  .again { align-self: start; margin-left: -0.7em; color: var(--muted); font-size: 0.875em; }
  .keys-note { display: none; }
  .carried-piece {
    position: absolute;
    z-index: 2;
    translate: -50% -50%;
    pointer-events: none;
    filter: drop-shadow(0 8px 8px #00000066);
  }
  .carried-piece > svg { display: block; forced-color-adjust: none; }
  interlock-dialog { display: contents; --dialog-width: 24em; }
  .hint-kinds button { display: grid; justify-content: stretch; gap: 0.15em; padding-block: 0.6em; text-align: start; }
  .hint-kinds .note { font-weight: 400; }

  @container (min-width: 46em) {
    .stage, .instructions ~ .panes .stage { --stage-height: inherit; }
    @media (hover: hover) { .keys-note { display: block; } }
  }
  @media (prefers-reduced-motion: no-preference) {
    .stage.solved interlock-board { animation: settle 0.7s ease-out; }
    @keyframes settle { 35% { scale: 1.04; } }
  }
`;
