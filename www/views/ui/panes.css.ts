import { css } from "lit";

/**
 * The two panes that the families share:
 *
 *     <div class="panes">
 *       <div class="stage">the board, as an svg</div>
 *       <div class="side">.actions, the status, a pager, a .card or two</div>
 *     </div>
 *
 * The side lies under the stage, and beside it where the element is wide.
 * A `.docked` part of the side stays in reach at the foot of a phone's screen.
 * `.stack` and `.row` space out anything else, down and across.
 */
export const paneStyles = css`
  :host { display: block; }

  .panes, .stack { display: flex; flex-direction: column; gap: 0.75em; min-width: 0; }
  .side { display: contents; }
  .docked { position: sticky; bottom: 0.25em; z-index: 1; box-shadow: var(--shadow); }

  .stage {
    position: relative;
    min-width: 0;
    padding: clamp(0.25em, 2cqi, 1.25em);
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.5);
    background: var(--mat);
  }
  .stage > svg { display: block; width: 100%; max-height: var(--stage-height); }

  .stage > button { display: flex; margin: 0.4em auto 0; }
  .enlarged { max-height: var(--stage-height); overflow: auto; }
  .enlarged > * { min-width: var(--enlarged); --stage-height: 1000em; }

  .small { font-size: 0.875em; }
  .row, .actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; }
  .actions > * { flex: 1 1 auto; }

  /* The main button of a long dialog. */
  .foot { position: sticky; bottom: 0; display: grid; gap: 0.4em; margin-block: -0.75em; padding-block: 0.75em; background: var(--card); }
  .thumbnail { display: grid; flex: none; padding: 0.4em; border-radius: var(--radius); background: var(--mat); }
  .thumbnail > svg { width: 100%; aspect-ratio: 1; forced-color-adjust: none; }
  .swatch { flex: none; width: 2.5em; overflow: hidden; border-radius: 0.4em; background: var(--mat); }
  .swatch > svg { display: block; forced-color-adjust: none; }

  .card { padding: 0.75em; border: 1px solid var(--line); border-radius: var(--radius); background: var(--card); }

  .loss { display: flex; align-items: center; gap: 0.25em; padding: 0.25em 0.25em 0.25em 0.75em; border-radius: var(--radius); background: var(--wash); font-size: 0.875em; }
  .loss p { flex: 1; }
  .loss button { flex: none; }
  .offer { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25em 0.75em; }
  .offer p { flex: 1 1 14em; }

  .status { display: grid; gap: 0.2em; align-content: start; overflow-wrap: anywhere; }
  .status strong { font: 600 1.375em / 1.2 var(--heading-font); font-variant-numeric: lining-nums; }
  .status span { color: var(--muted); font-size: 0.9375em; }

  .pager { display: flex; align-items: center; justify-content: space-between; gap: 0.25em; text-align: center; }
  .pager, .searching { font-variant-numeric: tabular-nums; }
  .pager input[type="number"] { width: 3em; }

  .searching { display: grid; grid-template-columns: 1fr auto; align-items: center; gap: 0 0.75em; }
  .searching button { grid-area: 1 / 2 / 3; }

  @container (min-width: 46em) {
    .panes { display: grid; grid-template-columns: minmax(0, 1fr) max(21em, 32%); gap: 1.75em; align-items: start; }
    .side { display: flex; flex-direction: column; gap: 0.875em; min-width: 0; }
    /* Beside the board, the main buttons keep their place whatever else comes and goes. */
    .main { order: -1; }
    .docked { position: static; box-shadow: none; }
  }
`;
