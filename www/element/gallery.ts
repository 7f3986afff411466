import { css, html } from "lit";
import { type PuzzleDocument, titleOf } from "../document/document.ts";
import { translated } from "../language/index.ts";
import { define, type Family, FamilyView, state } from "../views/family.ts";
import { families, loadPreset } from "../views/index.ts";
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

  @state() private shelves: (readonly [Family, PuzzleDocument[]])[] = [];

  override async firstUpdated(): Promise<void> {
    this.shelves = await Promise.all(
      families.map(async (family) => [family, await Promise.all(Object.keys(family.presets).map(loadPreset))] as const),
    );
  }

  override render() {
    return this.shelves.map(
      ([family, presets]) => html`<section>
        <h3>${translated(family.name)}</h3>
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
