import { html, type TemplateResult } from "lit";
import { t } from "../../../language/index.ts";
import { textField } from "../../ui/controls.ts";
import { LONGEST_NAME } from "../model/puzzle.ts";

type Halves = readonly [plus: string, minus: string];

/** Two fields for what a symbol's halves are called. An empty one shows its `usual` name. */
export function halfFields(
  [plus, minus]: Halves,
  usual: Halves,
  set: (halves: Halves, changed: "plus" | "minus") => void,
): TemplateResult {
  const options = (placeholder: string) => ({ maxLength: LONGEST_NAME, placeholder });
  return html`${textField(t`One half is a`, plus, (plus) => set([plus, minus], "plus"), options(usual[0]))}
    ${textField(t`Its mate is a`, minus, (minus) => set([plus, minus], "minus"), options(usual[1]))}`;
}
