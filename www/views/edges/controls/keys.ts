/** Keys for labels: a plain wall of them, and the keypad for entry, with names and a letter or digit for each. */

import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { SymbolNames } from "../../../document/document.ts";
import { t } from "../../../language/index.ts";
import { choiceField } from "../../ui/controls.ts";
import type { Legend } from "../draw/legend.ts";
import { textOf } from "../draw/looks/words.ts";
import { labelDrawing } from "../draw/piece.ts";
import { inlineText } from "../draw/texts/inline.ts";
import { BLANK } from "../model/puzzle.ts";

/** Beyond this, a list is easier to search than a wall of keys. */
const MOST_KEYS = 64;
/** For more pictures than this, the columns are too narrow for names. */
const MOST_HEADED = 6;

export const keyStyles = css`
  .keys { display: grid; grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr)); gap: 0.3em; align-content: start; }
  .keys > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: inherit; align-content: end; max-width: 5.5em; }
  .keys b { font-size: 0.6875em; font-weight: 600; text-align: center; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .keys button { padding: 0; overflow: hidden; border-radius: calc(var(--radius) * 0.7); background: var(--mat); }
  .keys button > svg { width: 100%; height: 100%; forced-color-adjust: none; }
  .keys.texts { grid-template-columns: repeat(auto-fill, minmax(6em, 1fr)); }
  .keys.texts > div { max-width: none; }
  .keys.texts button { padding: 0.2em 0.4em; font-size: 0.875em; white-space: normal; overflow-wrap: anywhere; }
  .keys.texts :is(svg, img) { max-width: 100%; }
`;

/** One key for each label, with a symbol's two halves one above the other. */
export function labelKeys(legend: Legend, current: string | undefined, press: (label: string) => void): TemplateResult {
  const { labels } = legend;
  if (labels.length > MOST_KEYS) {
    const choices = [BLANK, ...labels].map((label) => [label, legend.name(label)] as const);
    return choiceField(t`Symbol`, current ?? BLANK, choices, press);
  }
  const face = (label: string) => {
    const half = legend.hasTexts && legend.half(label);
    return half ? inlineText(textOf(half)) : labelDrawing(legend, label);
  };
  const key = (label: string) => html`<button
    type="button"
    aria-label=${legend.name(label)}
    title=${legend.name(label)}
    aria-pressed=${current === undefined ? nothing : label === current}
    @click=${() => press(label)}
  >${guard([legend, label], () => face(label))}</button>`;
  const isNamed = legend.unexplained.length > 0 && legend.symbols.length <= MOST_HEADED;
  const name = (id: string) => (isNamed ? html`<b aria-hidden="true">${legend.half(id)?.short}</b>` : nothing);
  return html`<div class="keys ${legend.hasTexts ? "texts" : ""}" role="group" aria-label=${t`Symbols`}>
    ${legend.symbols.map((symbol) => html`<div>${name(symbol.id)}${legend.labelsOf(symbol).map(key)}</div>`)}
  </div>`;
}

/** Rows of a keyboard that lie one above the other, as a picture's two halves do on the screen. */
const UPPER = "1234567890asdfghj";
const LOWER = "qwertyuiopzxcvbnm";
/** Beyond this many pictures, names under the keys would push most of them out of reach. */
const MOST_NAMED = 32;

/** For each label that has one, the character that enters it. */
export function shortcutsOf(legend: Legend): Map<string, string> {
  const { symbols } = legend;
  const own = symbols.map(({ id, name, whole }) => [id, whole ? name.toLowerCase() : ""] as const);
  const spellThemselves =
    own.every(([, name]) => /^\w$/.test(name)) && new Set(own.map(([, name]) => name)).size === own.length;
  if (spellThemselves) return new Map(own);
  return new Map(
    symbols
      .slice(0, UPPER.length)
      .flatMap((symbol, index) =>
        legend.labelsOf(symbol).map((label, half) => [label, (half ? LOWER : UPPER).charAt(index)] as const),
      ),
  );
}

export const keypadStyles = css`
  .keypad { display: grid; grid-template-columns: repeat(auto-fit, minmax(2.4em, 1fr)); gap: 0.5em 0.3em; }
  .keypad > div { display: grid; grid-template: 1fr auto auto / minmax(0, 1fr); gap: 0.3em; max-width: 7em; }
  .keypad b, .keypad small { max-width: 100%; text-align: center; overflow-wrap: anywhere; hyphens: auto; }
  .keypad b { align-self: end; font-size: 0.75em; font-weight: 600; line-height: 1.15; }
  .keypad small { padding: 0.15em 0.2em 0.25em; font-size: 0.75em; }
  .keypad button { position: relative; flex-direction: column; gap: 0; padding: 0.2em 0 0; background: var(--mat); }
  .keypad button:active { translate: 0 1px; box-shadow: inset 0 1px 4px #00000040; }
  .keypad .face { display: contents; }
  .keypad .face > svg { width: min(3em, 90%); border-radius: 0.2em; forced-color-adjust: none; }
  .of-faces .face > svg { width: 90%; }
  .keypad kbd { display: none; position: absolute; top: 0.2em; left: 0.35em; color: var(--muted); font: 600 0.7em var(--font); text-transform: uppercase; }
  @media (hover: hover) { .keypad kbd { display: block; } }
`;

/** With a `current` label, the keys correct one side: that label's is marked, and none has a shortcut. */
export function keypad(legend: Legend, press: (label: string) => void, current?: string): TemplateResult {
  if (legend.symbols.length > MOST_NAMED) return labelKeys(legend, current, press);
  const shortcuts = current === undefined ? shortcutsOf(legend) : undefined;
  const isWritten = ({ id, name }: SymbolNames) =>
    !legend.pictured && /^\d+$/.test(name) && legend.half(id)?.mark === name;
  const key = (label: string) => {
    const { sign = 0, text = "" } = legend.half(label) ?? {};
    const shortcut = shortcuts?.get(label);
    return html`<button
      type="button"
      aria-keyshortcuts=${shortcut ?? nothing}
      aria-pressed=${current === undefined ? nothing : label === current}
      @click=${() => press(label)}
    >
      <span class="unseen">${legend.name(label)}</span>
      <span class="face" aria-hidden="true">
        ${guard([legend, label], () => labelDrawing(legend, label))}
        <small>${sign === 0 || legend.pictured ? nothing : text || legend.halves[sign > 0 ? 0 : 1]}</small>
        <kbd>${shortcut}</kbd>
      </span>
    </button>`;
  };
  return html`<div class="keypad ${legend.hasFaces ? "of-faces" : ""}" role="group" aria-label=${t`Keys`}>
    ${legend.symbols.map((symbol) => html`<div><b aria-hidden="true">${isWritten(symbol) ? nothing : symbol.name}</b>${legend.labelsOf(symbol).map(key)}</div>`)}
  </div>`;
}
