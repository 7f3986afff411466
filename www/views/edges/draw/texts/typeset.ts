/** A side's text as measured boxes: words, formulas or a picture. Lengths are in hundredths of an em. */

import { nothing, svg } from "lit";
import { isPictureLoaded, loadPictureUrl } from "../../../../document/pictures.ts";
import { msg } from "../../../../language/index.ts";
import { loadPart } from "../../../../parts/index.ts";
import type * as Maths from "../../../../parts/maths.ts";
import { messageOf } from "../../../ui/wording.ts";
import { DEEPEST, excessIn, tooDeep } from "../../model/maths/limits.ts";
import { type Run, shownRuns } from "../../model/maths/runs.ts";
import { hasMaths, pictureIn, spoken } from "../../model/texts.ts";

/** A line may break only between two of these. */
export interface Box {
  readonly content: string | Maths.Formula;
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
  /** The space before it, unless it starts a line. */
  readonly gap: number;
}

export interface Typeset {
  readonly boxes: readonly Box[];
  readonly isRightToLeft: boolean;
  /** Why a formula is shown as it was typed. */
  readonly fault: string | undefined;
  /** False if a formula holds something that cannot be drawn, such as a colour. */
  readonly isWhole: boolean;
}

const MOST_REMEMBERED = 2000;
const RIGHT_TO_LEFT = /^[^a-z\u00c0-\u058f]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/i;
/** Thai, Lao, Burmese, Khmer, Chinese and Japanese put no spaces between words. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]/;

let maths: typeof Maths | Error | undefined;
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;
const known = new Map<string, Typeset>();

/** Loads what these texts need, and gives nothing if all is there. It never fails: they are then shown as typed. */
export function loadFor(texts: readonly string[]): Promise<unknown> | undefined {
  const ids = texts.flatMap((text) => pictureIn(text)?.id ?? []).filter((id) => !isPictureLoaded(id));
  const loads: Promise<unknown>[] = ids.map(loadPictureUrl);
  if (!maths && texts.some(hasMaths)) loads.push(loadMaths());
  return loads.length > 0 ? Promise.all(loads) : undefined;
}

async function loadMaths(): Promise<void> {
  maths = await loadPart<typeof Maths>("maths").catch(
    () => new Error(msg`The file interlock-maths.js could not be loaded. It belongs beside interlock.js.`),
  );
  known.clear();
}

function widthOf(text: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) throw new Error("Text cannot be measured.");
  ruler.font = "600 100px system-ui, sans-serif";
  return ruler.measureText(text).width;
}

/** Each ends where a line may. */
function chunksOf(word: string): string[] {
  if (!UNSPACED.test(word)) return word.split(/(?<=\D\D[-/])(?=\D\D)/);
  const chunks: string[] = [];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(word)) {
    chunks.push(isWordLike ? segment : (chunks.pop() ?? "") + segment);
  }
  return chunks;
}

/** Throws if it is faulty or past a limit. Nothing until the part is loaded. */
function formulaOf({ source, latex }: Run) {
  if (!latex) return undefined;
  const excess = excessIn(source);
  if (excess) throw new Error(excess);
  if (maths instanceof Error) throw maths;
  const formula = maths?.typeset(latex, DEEPEST);
  if (maths && !formula) throw new Error(tooDeep());
  return formula;
}

/** For a screen reader: the text's words, and the MathML of its formulas. */
export function withMathml(text: string): (string | Element)[] {
  const isSet = !typeset(text).fault;
  return shownRuns(text).map(({ source, latex }) =>
    latex && isSet && maths && !(maths instanceof Error) ? maths.mathmlOf(latex) : source,
  );
}

function measured(text: string): Typeset {
  const boxes: Box[] = [];
  let [gap, isWhole, fault]: [number, boolean, string?] = [0, true];
  const add = (content: Box["content"], width: number, ascent = 0, descent = 0) => {
    boxes.push({ content, width, gap, ascent: Math.max(80, ascent), descent: Math.max(24, descent) });
    gap = 0;
  };
  for (const run of pictureIn(text) ? [{ source: spoken(text) }] : shownRuns(text)) {
    try {
      const formula = formulaOf(run);
      if (formula) {
        for (const stretch of formula.stretches) add(stretch, stretch.width, stretch.ascent + 6, stretch.descent + 6);
        isWhole &&= formula.isWhole;
        continue;
      }
    } catch (error) {
      fault ??= messageOf(error)
        .replace(/ at (position \d+|end of input):.*/s, ".")
        .trim();
    }
    for (const [at, word] of run.source.split(" ").entries()) {
      if (at > 0) gap = widthOf(" ");
      for (const chunk of word ? chunksOf(word) : []) add(chunk, widthOf(chunk));
    }
  }
  return { boxes, fault, isWhole, isRightToLeft: RIGHT_TO_LEFT.test(spoken(text)) };
}

export function typeset(text: string): Typeset {
  if (known.size > MOST_REMEMBERED) known.clear();
  const set = known.get(text) ?? measured(text);
  known.set(text, set);
  return set;
}

/** A line's size, as if it were one box. */
export function extentOf(line: readonly Box[]) {
  return {
    width: line.reduce((sum, { width, gap }, at) => sum + width + (at > 0 ? gap : 0), 0),
    ascent: Math.max(0, ...line.map(({ ascent }) => ascent)),
    descent: Math.max(0, ...line.map(({ descent }) => descent)),
  };
}

function drawFormula({ signs, lines, rules }: Maths.Formula, ink: string) {
  const drawn = signs.map(
    ({ text, x, y, size, isVariable, stretch }) =>
      svg`<text transform="translate(${x} ${y}) scale(${stretch.join(" ")})" font-size=${size} font-weight=${stretch[1] > 1 ? 400 : nothing}
        font-family=${isVariable ? "Times New Roman, Times, serif" : nothing} font-style=${isVariable ? "italic" : nothing}>${text}</text>`,
  );
  return svg`${drawn}${lines ? svg`<path d=${lines} fill="none" stroke=${ink} stroke-width="7" stroke-linejoin="round" />` : nothing}${rules ? svg`<path d=${rules} />` : nothing}`;
}

/** Centred on the origin, which is on its baseline. Words that follow each other are one text, for the browser to shape. */
export function drawLine(line: readonly Box[], isRightToLeft: boolean, ink: string) {
  const joined: Box[] = [];
  for (const box of line) {
    const last = joined.at(-1);
    if (typeof last?.content !== "string" || typeof box.content !== "string") joined.push(box);
    else {
      const content = last.content + (box.gap ? " " : "") + box.content;
      joined[joined.length - 1] = { ...last, content, width: last.width + box.gap + box.width };
    }
  }
  let end = -extentOf(joined).width / 2 - (joined[0]?.gap ?? 0);
  const drawn = joined.map(({ content, width, gap }) => {
    end += gap + width;
    const middle = Math.round((end - width / 2) * (isRightToLeft ? -1 : 1));
    return typeof content === "string"
      ? svg`<text x=${middle} font-size="100" direction=${isRightToLeft ? "rtl" : "ltr"}>${content}</text>`
      : svg`<g transform="translate(${Math.round(middle - width / 2)})" direction="ltr">${drawFormula(content, ink)}</g>`;
  });
  return svg`<g fill=${ink}>${drawn}</g>`;
}
