// The fields by which a person tells the reader what a text leaves open.

import { html, nothing, type TemplateResult } from "lit";
import { isPuzzleError } from "../api/errors.ts";
import type { Hints } from "../api/index.ts";
import { msg, t, translated } from "../language/index.ts";
import { families } from "../views/index.ts";
import { choiceField, inWords, textField } from "../views/ui/controls.ts";
import type { Outcome } from "./understanding.ts";

const AUTOMATIC = [undefined, msg`automatic`] as const;

/** Every order of the four sides, with the two ways round first. */
const ORDERS = [...new Set(["TRBL", "RBLT", "BLTR", "LTRB", "TLBR", "TBLR", "LRTB", ...orders([..."TRBL"])])];
const SIDE_WORDS: Record<string, string> = { T: msg`top`, R: msg`right`, B: msg`bottom`, L: msg`left` };

function orders(sides: string[]): string[] {
  const after = (first: string) => orders(sides.filter((side) => side !== first)).map((rest) => first + rest);
  return sides.length === 0 ? [""] : sides.flatMap(after);
}

const GOALS = [AUTOMATIC, ["gap-last", msg`gap last`], ["gap-first", msg`gap first`], ["spiral", msg`spiral`]] as const;

/** After an error every hint is offered, since any may be what is wrong. */
export function hintFields(outcome: Outcome, hints: Hints, set: (hints: Hints) => void): TemplateResult {
  const { understood, error, offers = [] } = outcome;
  const { kind, order, mates, rotate = true, rows, border = "", goal } = hints;
  const isOpen = (name: keyof Hints) => understood?.open.includes(name) ?? true;
  const isAsked = isPuzzleError(error) && error.code === "ambiguous" && offers.length === 0;
  const automatic = [undefined, translated(AUTOMATIC[1])] as const;
  const sides = ORDERS.map(
    (order) => [order, [...order].map((side) => translated(SIDE_WORDS[side] ?? "")).join(", ")] as const,
  );
  const sums = Array.from(
    { length: 23 },
    (_, less) => [`sum:${less + 3}`, t`numbers that add up to ${less + 3}`] as const,
  );
  const rules = [
    automatic,
    ["sign", t`+ and −, or head and tail`],
    ["same", t`equal labels`],
    ["case", t`A and a`],
    ...sums,
  ] as const;
  const turns = [
    [true, t`yes`],
    [false, t`no`],
  ] as const;
  const heights = Array.from({ length: 32 }, (_, less) => [less + 1, `${less + 1}`] as const);
  const kinds = families.map(({ kind, name }) => [kind, translated(name)] as const);
  return html`<div class="fields hints">
      ${isOpen("order") ? choiceField(t`Sides are listed`, order, [automatic, ...sides], (order) => set({ order })) : nothing}
      ${isOpen("mates") ? choiceField<Hints["mates"]>(t`What mates`, mates, rules, (mates) => set({ mates })) : nothing}
      ${isOpen("rotate") ? choiceField(t`Pieces may be turned`, rotate, turns, (rotate) => set({ rotate })) : nothing}
      ${understood?.open.includes("goal") || goal ? choiceField<Hints["goal"]>(t`Goal`, goal, inWords(GOALS), (goal) => set({ goal })) : nothing}
    </div>
    <details ?open=${isAsked}>
      <summary>${t`Another kind, size or frame`}</summary>
      <div class="fields">
        ${choiceField<Hints["kind"]>(t`Kind`, kind, [automatic, ...kinds], (kind) => set({ kind }))}
        ${choiceField(t`Rows`, rows, [automatic, ...heights], (rows) => set({ rows }))}
        ${textField(t`Label of the frame`, border, (border) => set({ border: border.trim() || undefined }))}
      </div>
    </details>`;
}
