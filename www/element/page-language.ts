// The language of the full page: the one that was chosen here before, or else the browser's.

import { local } from "../document/storage.ts";
import { CHOSEN, CODES, pageLanguage, spokenTag } from "../language/choice.ts";
import { language, t } from "../language/index.ts";
import { choiceField } from "../views/ui/controls.ts";

/** Elements follow the `lang` that this sets. */
export function setPageLanguage(): void {
  document.documentElement.lang = pageLanguage();
}

function choose(code: string): void {
  const tag = navigator.languages.map(spokenTag).find((tag) => tag?.split("-")[0] === code) ?? code;
  document.documentElement.lang = tag;
  local.set(CHOSEN, tag);
}

/** "Deutsch": each language in its own words, so that its readers find it. */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function languageField() {
  const choices = CODES.map((code) => [code, ownName(code)] as const);
  return choiceField(t`Language`, language().tag.replace(/-.*/, ""), choices, choose);
}
