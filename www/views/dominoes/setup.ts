import { html, nothing } from "lit";
import { factOf } from "../../api/errors.ts";
import type { Dominoes, Layout } from "../../api/index.ts";
import { read } from "../../api/text.ts";
import { msg, plural, t } from "../../language/index.ts";
import { Draft } from "../draft.ts";
import { define, FamilyView, type MenuEntry } from "../family.ts";
import { Typed } from "../typed.ts";
import { button, checkField, choiceField, inWords, numberField, segments } from "../ui/controls.ts";
import {
  box,
  type Domino,
  type DominoesDocument,
  laidByHand,
  MOST_DOMINOES,
  MOST_PIPS,
  nameOf,
  SIZES,
  tallyOf,
} from "./model.ts";
import { rack, rackStyles } from "./rack.ts";

export const setup: MenuEntry<DominoesDocument> = {
  label: msg`Dominoes and rules`,
  icon: "settings",
  dialog: (workspace, close) =>
    html`<interlock-dominoes-setup .workspace=${workspace} @done=${close}></interlock-dominoes-setup>`,
};

const asText = (dominoes: readonly Domino[]) => dominoes.map(nameOf).join(" ");

/** The rules of a text that states none. The smallest frame lets any two dominoes be read. */
const UNSTATED = { layout: "frame", size: 2, sum: null, match: false } as const;

/** The dominoes, and those rules that the text states. The reader gives only whole puzzles, so a single domino is read twice. */
async function statedIn(text: string): Promise<Partial<Dominoes> & Pick<Dominoes, "dominoes">> {
  const parse = async (text: string) =>
    (await read(text, { kind: "dominoes", rows: UNSTATED.size })).puzzle as Dominoes;
  const puzzle = await parse(text).catch(async (error: unknown) => {
    if (factOf(error)?.code !== "dominoes_too_few") throw error;
    const twice = await parse(`${text}\n${text}`).catch(() => undefined);
    if (twice?.dominoes.length !== 2) throw error;
    return { ...twice, dominoes: twice.dominoes.slice(1) };
  });
  const rules = Object.entries(UNSTATED).flatMap(([key, unstated]) => {
    const value = puzzle[key as keyof typeof UNSTATED] ?? unstated;
    return value !== unstated || text.toLowerCase().includes(`${key}:`) ? [[key, value]] : [];
  });
  return { ...Object.fromEntries(rules), dominoes: puzzle.dominoes };
}

const LAYOUTS = [
  ["frame", msg`Frame`],
  ["square", msg`Magic square`],
] as const;
const BOXES = [
  [6, msg`Double-six box`],
  [9, msg`Double-nine box`],
] as const;
const SUMS = { min: 0, max: SIZES.frame.max * MOST_PIPS };

/** Each change is made at once, and can be undone. */
@define("interlock-dominoes-setup")
export class DominoesSetup extends FamilyView<DominoesDocument> {
  static override styles = rackStyles;

  /** The highest double of the box that is offered. */
  private readonly box = new Draft(this, "box", { highest: 6 });
  /** What the frame had that a square cannot, for as long as that square keeps its size. */
  private readonly frame = new Draft<Partial<Dominoes>>(this, "frame", {}, () => this.puzzle.size);
  private readonly typed = new Typed(
    this,
    "dominoes",
    () => asText(this.puzzle.dominoes),
    (text) => this.read(text),
  );

  /** What was laid by hand stays only through a change of the rules. */
  private edited(change: Partial<Dominoes>): Partial<DominoesDocument> {
    const moves = "dominoes" in change || "size" in change;
    return { puzzle: { ...this.puzzle, ...change }, ...(moves && { play: undefined }) };
  }

  private set(change: Partial<Dominoes>, group?: string): void {
    const edited = this.edited(change);
    const { length } = "play" in edited ? laidByHand(this.document).placements : [];
    if (length > 0) this.discard(edited, t`Took back ${plural(length, "laid domino", "laid dominoes")}.`);
    else this.change(edited, group);
  }

  private setLayout(layout: Layout): void {
    const { size, match } = this.puzzle;
    const even = Math.min(size - (size % 2), SIZES.square.max);
    if (layout === "square") this.frame.set({ size, match }, even);
    this.set(layout === "frame" ? { layout, size, ...this.frame.value } : { layout, size: even, match: false });
  }

  private async read(text: string): Promise<string> {
    const stated = text.trim() ? await statedIn(text) : { dominoes: [] };
    this.set({ ...("layout" in stated && stated.layout === "square" && { match: false }), ...stated }, "typing");
    return asText(stated.dominoes);
  }

  override render() {
    const { puzzle } = this;
    const { highest } = this.box.value;
    const { layout, size, sum = null, match = false, dominoes } = puzzle;
    const needs = tallyOf(puzzle, []).cells.length / 2;
    const mean = dominoes.flat().reduce((total, pips) => total + pips, 0) / (2 * dominoes.length || 1);
    const add = (domino: Domino) => dominoes.length < MOST_DOMINOES && this.set({ dominoes: [...dominoes, domino] });
    const replace = (dominoes: Domino[], loss: string) => this.discard(this.edited({ dominoes }), loss);
    const remove = (domino: Domino, index: number) =>
      replace(dominoes.toSpliced(index, 1), t`Removed the ${nameOf(domino)}.`);
    const { length } = dominoes;
    const supply =
      layout === "frame"
        ? t`${plural(length, "domino", "dominoes")}, and the frame takes ${needs}. Choose one to remove it.`
        : t`${plural(length, "domino", "dominoes")}, and the square takes ${needs}. Choose one to remove it.`;
    return html`<div class="stack">
      <div class="fields">
        ${choiceField<Layout>(t`Layout`, layout, inWords(LAYOUTS), (layout) => this.setLayout(layout))}
        ${numberField(t`Size`, size, SIZES[layout], (size) => this.set({ size }, "size"))}
      </div>
      <div class="fields">
        <div>
          ${layout === "frame" ? checkField(t`Touching ends match`, match, (match) => this.set({ match })) : nothing}
          ${checkField(t`The sum is given`, sum !== null, (given) => this.set({ sum: given ? Math.round(mean * size) : null }))}
        </div>
        ${sum === null ? nothing : numberField(t`Sum`, sum, SUMS, (sum) => this.set({ sum }, "sum"))}
      </div>
      <p class="note ${dominoes.length < needs ? "problem" : ""}" role="status">
        ${supply}
      </p>
      ${rack(
        t`The puzzle’s dominoes`,
        (name) => t`Remove ${name}`,
        dominoes.map((domino, index) => ({ domino, act: () => remove(domino, index), removes: true })),
      )}
      ${segments<number>(t`Box`, highest, inWords(BOXES), (highest) => this.box.set({ highest }))}
      ${rack(
        t`Box of dominoes`,
        (name) => t`Add ${name}`,
        box(highest).map((domino) => ({ domino, act: () => add(domino) })),
      )}
      <div class="actions small">
        ${button(t`Take the whole box`, () => replace(box(highest), t`The box took the place of ${plural(length, "domino", "dominoes")}.`))}
        ${button(t`Remove all`, () => replace([], t`Removed ${plural(length, "domino", "dominoes")}.`), { disabled: dominoes.length === 0 })}
      </div>
      ${this.typed.renderField(t`Or type them`, { rows: 2, placeholder: "6-3 4-4 5-1" })} ${this.typed.renderFoot()}
    </div>`;
  }
}
