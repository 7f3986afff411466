import { css } from "lit";

/** The element's own box, and what it draws round a family's view. */
export const frameStyles = css`
  :host {
    display: block;
    min-width: 0;
    /* The most that a board may take, so that it is seen whole, with its title. */
    --stage-height: max(var(--least-stage, 18em), var(--screen-height, 100svh) - 13.5em);
  }
  :host([hidden]) { display: none; }

  /* A container has no width of its own. This asks for one, where the parent fits itself round what it holds. */
  :host::before { content: ""; display: grid; grid-template-columns: minmax(224px, 480px); overflow: hidden; }

  .frame {
    /* Nothing that a host page sets on text reaches in. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    padding: 1em;
    border-radius: var(--radius);
    outline: none;
    background: var(--paper);
    color: var(--ink);
    font: max(1rem, 16px) / 1.4 var(--font);
    -webkit-tap-highlight-color: transparent;
  }

  /* About the room that a puzzle will take, so that the host's text hardly moves. */
  .waiting::before { content: ""; height: min(100cqi + 14em, 36em); }
  .figure > svg { forced-color-adjust: none; }

  .bar { display: flex; align-items: center; justify-content: end; gap: 0.125em; }
  .bar h2 { flex: 1; font-size: clamp(1.3em, 5cqi, 2.25em); letter-spacing: -0.01em; }
  /* It shares its line with the page's heading. */
  .door { display: flex; justify-content: end; padding-inline-start: 6.25em; height: var(--target); margin-block: -0.5em; }
  .door button { padding-inline: 0.9em; line-height: 1.05; border: 2px solid currentColor; border-radius: 2em; color: var(--bad); font-weight: 650; }

  @container (max-width: 22em) {
    .door button { padding-inline: 0.7em; font-size: 0.9375em; }
    .door .icon { display: none; }
  }

  /* It floats, so that nothing moves under a finger. */
  .loss:not(.unfinished) { position: sticky; bottom: 0.5em; z-index: 2; justify-self: center; max-width: 32em; border: 1px solid var(--outline); background: var(--card); box-shadow: var(--shadow); }
  .frame interlock-dialog > .loss { position: fixed; inset: 0.25em 0.25em auto; margin-inline: auto; }

  interlock-dialog > .offer { margin-bottom: 0.75em; }

  .credit { flex: 1; }
  .wide { display: none; }
  @container (min-width: 46em) {
    .wide { display: flex; gap: 0.125em; }
  }

  .help h3 { font-size: 1.0625em; }
  .menu { display: grid; margin-inline: -0.6em; }
  .menu + .menu { margin-top: 0.4em; padding-top: 0.4em; border-top: 1px solid var(--line); }
  .menu button { justify-content: start; gap: 0.8em; text-align: start; }
  .menu.language { padding-inline: 0.6em; }
  interlock-dialog:has(> .menu) { --dialog-width: 22em; }
  /* Of one height, so that the tabs stay under the finger. */
  interlock-dialog:has(> interlock-tabs) { --dialog-width: 46em; --dialog-height: 48em; }
  interlock-dialog:has(> .roomy) { --dialog-width: 64em; }
  interlock-dialog { display: contents; }
`;
