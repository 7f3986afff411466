// Which language is spoken.

import { languageCodes } from "#page";

export const CODES = ["en", ...languageCodes];

/** The key in storage of the language that was chosen on the full page. */
export const CHOSEN = "interlock/language";

/** "de-CH" for "de_ch-1996", as the region decides how numbers look. Nothing, for a language that is not spoken. */
export function spokenTag(lang: string): string | undefined {
  const [, code = "", region] = /^([a-z]+)(?:[-_]([a-z]{2}|\d{3})\b)?/.exec(lang.trim().toLowerCase()) ?? [];
  if (!CODES.includes(code)) return undefined;
  return region && code !== "en" ? `${code}-${region.toUpperCase()}` : code;
}

function chosen(): string {
  try {
    return localStorage.getItem(CHOSEN) ?? "";
  } catch {
    return "";
  }
}

/** Of the full page: the one that was chosen here before, or else the browser's. */
export const pageLanguage = (): string => [chosen(), ...navigator.languages].map(spokenTag).find((tag) => tag) ?? "en";
