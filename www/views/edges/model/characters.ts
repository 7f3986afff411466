/**
 * Text as a reader sees it. The browser's Unicode tables take long to load, a tenth of a second on a slow
 * phone, so plain text does without them. A regular expression that is a literal loads its own when parsed.
 */

const isPlain = (text: string) => /^[ -~]*$/.test(text);

let segmenter: Intl.Segmenter | undefined;

export function charactersOf(text: string): string[] {
  if (isPlain(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function beginsWith(text: string, ...properties: string[]): boolean {
  return !isPlain(text) && new RegExp(`^[${properties.map((name) => `\\p{${name}}`).join("")}]`, "u").test(text);
}

export const isEmoji = (text: string) => beginsWith(text, "Extended_Pictographic", "Regional_Indicator");

/** In a font of fixed width, it takes two columns. */
export const isWide = (character: string) =>
  beginsWith(character, "Emoji_Presentation", "Script=Han", "Script=Hiragana", "Script=Katakana", "Script=Hangul");
