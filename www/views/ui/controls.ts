/** Buttons, and labelled fields. A field shows the value that it is given, and reports a new one. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { t, translated } from "../../language/index.ts";
import { type IconName, icon } from "./icons.ts";

export interface ButtonOptions {
  icon?: IconName;
  kind?: "primary" | "quiet";
  /** It still takes the focus, so that pressing "Next" up to the end does not lose one's place. */
  disabled?: boolean;
  pressed?: boolean;
}

let lastPressed: string | undefined;

/** The second half of a double tap is not meant for a button that has just come in place of the one that was pressed. */
function isMeant({ detail }: MouseEvent, label: string): boolean {
  const isSame = label === lastPressed;
  lastPressed = label;
  return detail < 2 || isSame;
}

export function button(label: string, act: () => void, options: ButtonOptions = {}): TemplateResult {
  return html`<button
    type="button"
    class=${options.kind ?? nothing}
    aria-disabled=${options.disabled ? "true" : nothing}
    aria-pressed=${options.pressed ?? nothing}
    @click=${(event: MouseEvent) => isMeant(event, label) && !options.disabled && act()}
  >${options.icon ? icon(options.icon) : nothing}${label}</button>`;
}

/** A button that shows only its icon. The label is its name and its tooltip. A double tap on a × removes one thing. */
export function iconButton(
  label: string,
  name: IconName,
  act: () => void,
  options: Omit<ButtonOptions, "icon"> = {},
): TemplateResult {
  return html`<button
    type="button"
    class="icon-only ${options.kind ?? ""}"
    aria-label=${label}
    title=${label}
    aria-disabled=${options.disabled ? "true" : nothing}
    aria-pressed=${options.pressed ?? nothing}
    @click=${({ detail }: MouseEvent) => options.disabled || (name === "close" && detail > 1) || act()}
  >${icon(name)}</button>`;
}

export interface Range {
  min: number;
  max: number;
  step?: number;
}

/** Steps of a hundredth do not add up exactly. */
const tidy = (value: number) => Number(value.toFixed(6));

/** A box for a number. What is typed is brought within the range, or dropped if it is no number. */
export function numberInput(label: string, value: number, range: Range, set: (value: number) => void): TemplateResult {
  const { min, max, step = 1 } = range;
  const commit = ({ target }: { target: HTMLInputElement }) => {
    const typed = tidy(min + Math.round((target.valueAsNumber - min) / step) * step);
    const next = Number.isNaN(typed) ? value : Math.min(max, Math.max(min, typed));
    target.value = String(next);
    if (next !== value) set(next);
  };
  // Escape closes a dialog, and the box would report what is in it as it loses the focus.
  const cancel = ({ key, target }: KeyboardEvent & { target: HTMLInputElement }) => {
    if (key === "Escape") target.value = String(value);
  };
  return html`<input
    type="number"
    inputmode=${step < 1 ? "decimal" : "numeric"}
    aria-label=${label}
    min=${min}
    max=${max}
    step=${step}
    .value=${String(value)}
    @change=${commit}
    @keydown=${cancel}
  />`;
}

/** A number, between a minus and a plus button. */
export function numberField(label: string, value: number, range: Range, set: (value: number) => void): TemplateResult {
  const { min, max, step = 1 } = range;
  return html`<div class="field">
    <span aria-hidden="true">${label}</span>
    <div class="stepper">
      ${iconButton(t`${label}: less`, "remove", () => set(tidy(value - step)), { disabled: tidy(value - step) < min })}
      ${numberInput(label, value, range, set)}
      ${iconButton(t`${label}: more`, "add", () => set(tidy(value + step)), { disabled: tidy(value + step) > max })}
    </div>
  </div>`;
}

export function choiceField<T>(
  label: string,
  value: T,
  choices: readonly (readonly [value: T, text: string])[],
  set: (value: T) => void,
): TemplateResult {
  const commit = ({ target }: { target: HTMLSelectElement }) => {
    const choice = choices[target.selectedIndex];
    if (choice) set(choice[0]);
  };
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${commit}>
      ${choices.map(([choice, text]) => html`<option .selected=${live(choice === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Choices from a table of `msg`, in the language that is being spoken. */
export function inWords<T>(choices: readonly (readonly [value: T, english: string])[]): [value: T, text: string][] {
  return choices.map(([value, english]) => [value, translated(english)]);
}

export function checkField(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  const commit = ({ target }: { target: HTMLInputElement }) => set(target.checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${commit} />${label}</label>`;
}

/** Several lines in a fixed-width font, reported at every keystroke; or only to read, if there is no `set`. */
export function textArea(
  label: string,
  value: string,
  set?: (value: string) => void,
  { rows = 4, placeholder = "" } = {},
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <textarea
      rows=${rows}
      placeholder=${placeholder}
      spellcheck="false"
      autocapitalize="off"
      ?readonly=${!set}
      .value=${live(value)}
      @input=${({ target }: { target: HTMLTextAreaElement }) => set?.(target.value)}
    ></textarea>
  </label>`;
}

/** A few choices side by side, of which one is on. */
export function segments<T>(
  label: string,
  value: T,
  choices: readonly (readonly [value: T, text: string])[],
  set: (value: T) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(([choice, text]) => button(text, () => set(choice), { pressed: choice === value }))}
  </div>`;
}

export function problemNote(message: string | undefined) {
  return message ? html`<p class="note problem" role="alert">${message}</p>` : nothing;
}

/** One line of text, reported at every keystroke. */
export function textField(
  label: string,
  value: string,
  set: (value: string) => void,
  options: { placeholder?: string; maxLength?: number; hideLabel?: boolean } = {},
): TemplateResult {
  return html`<label class="field">
    <span class=${options.hideLabel ? "unseen" : nothing}>${label}</span>
    <input
      type="text"
      autocomplete="off"
      placeholder=${options.placeholder ?? nothing}
      maxlength=${options.maxLength ?? nothing}
      .value=${live(value)}
      @input=${({ target }: { target: HTMLInputElement }) => set(target.value)}
    />
  </label>`;
}
