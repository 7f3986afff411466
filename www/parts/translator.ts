// What all languages but English share: Lingui's formatter.

import { type Messages, setupI18n } from "@lingui/core";
import type { Language } from "../language/index.ts";

/** A language's part, as `scripts/locales.mjs` writes it. The keys are the ids of sentences. */
export type Catalogue = Messages;

export function languageOf(tag: string, messages: Catalogue): Language {
  const i18n = setupI18n({ locale: tag, messages: { [tag]: messages } });
  const format: Language["format"] = (id, values) => {
    const message = messages[id];
    return typeof message === "object" ? i18n._(id, values) : message;
  };
  return { tag, format };
}
