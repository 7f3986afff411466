import { css, html } from "lit";
import { titleOf } from "../document/document.ts";
import { translated } from "../language/index.ts";
import { define, FamilyView } from "../views/family.ts";
import { families } from "../views/index.ts";
import { presetOf } from "../views/presets.ts";
import { thumbnail } from "./modes.ts";

/** Every family's presets, each with its picture. */
@define("interlock-gallery")
export class Gallery extends FamilyView {
  static override styles = css`
    section + section { margin-top: 1.25em; }
    h3 { margin-bottom: 0.5em; color: var(--muted); font: 600 0.875em var(--font); }
    .shelf { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.75em, 1fr)); gap: 0.5em; }
    button { flex-direction: column; justify-content: start; padding: 0 0 0.5em; border: 0; font-size: 0.875em; }
    .thumbnail { width: 100%; }
  `;

  private readonly shelves = families.map(({ name, presets }) => [name, Object.keys(presets).map(presetOf)] as const);

  override render() {
    return this.shelves.map(
      ([name, presets]) => html`<section>
        <h3>${translated(name)}</h3>
        <div class="shelf">
          ${presets.map(
            (preset) => html`<button type="button" @click=${() => this.workspace.open(preset, "solve")}>
              ${thumbnail(preset)}${titleOf(preset)}
            </button>`,
          )}
        </div>
      </section>`,
    );
  }
}
