import type { SymbolNames } from "../../document/document.ts";
import { charactersOf } from "./characters.ts";
import { LOOKS, type LookName, lookFor } from "./looks/index.ts";
import type { Half, Look, Motif } from "./looks/look.ts";
import { BLANK, type EdgesDocument } from "./model.ts";

/** A name of up to this many characters is short enough to be its own mark. */
const MARK_LENGTH = 3;

/** What each label of a document is called, and which art it has. Get one from `legendOf`. */
export class Legend {
  readonly halves: readonly [plus: string, minus: string];
  private readonly motifs: Map<string, Motif>;

  constructor(
    readonly lookName: LookName,
    /** Those that the document lists, and then any others that its pieces show. */
    readonly symbols: readonly SymbolNames[],
    halves: EdgesDocument["halves"],
    private readonly border: string | undefined,
    readonly look: Look = LOOKS[lookName],
  ) {
    this.halves = [halves?.[0] || this.look.halves[0], halves?.[1] || this.look.halves[1]];
    const named = symbols.map((symbol) => ({ ...symbol, name: symbol.name.trim() || symbol.id }));
    const arts = assignArt(named, this.look.artNames(), border);
    const marks = assignMarks(named);
    this.motifs = new Map(
      named.map((symbol, index) => [symbol.id, { ...symbol, art: arts[index] ?? index, mark: marks[index] ?? "" }]),
    );
  }

  /** The same names and art, drawn in another way. */
  withLook(look: Look): Legend {
    return new Legend(this.lookName, this.symbols, this.halves, this.border, look);
  }

  /** The labels that a symbol gives: its two halves, or itself. */
  labelsOf({ id, whole }: SymbolNames): string[] {
    return whole ? [id] : [`+${id}`, `-${id}`];
  }

  get labels(): string[] {
    return this.symbols.flatMap((symbol) => this.labelsOf(symbol));
  }

  /** What to draw for a label; nothing for a blank side. */
  half(label: string): Half | undefined {
    const { sign, id } = splitLabel(label);
    const motif = this.motifs.get(id);
    return motif && { ...motif, sign, text: sign === 0 ? undefined : motif.texts?.[sign > 0 ? 0 : 1] };
  }

  /** "heart tab" for "+H". */
  name(label: string): string {
    const half = this.half(label);
    if (!half) return label || "blank";
    if (half.sign === 0) return half.name;
    return half.text || `${half.name} ${this.halves[half.sign > 0 ? 0 : 1]}`;
  }

  /** A message from the engine, with the labels that it quotes called by their names. */
  reword(message: string): string {
    return message.replace(/"([^"]+)"/g, (quoted, label: string) =>
      this.half(label) ? `“${this.name(label)}”` : quoted,
    );
  }
}

export function splitLabel(label: string): { sign: -1 | 0 | 1; id: string } {
  if (label.length < 2 || !"+-".includes(label.charAt(0))) return { sign: 0, id: label };
  return { sign: label.startsWith("+") ? 1 : -1, id: label.slice(1) };
}

const legends = new WeakMap<EdgesDocument, Legend>();
let latest: { key: string; legend: Legend } | undefined;

/** An edit that leaves the symbols alone gives the very same legend, so boards redraw only what changed. */
export function legendOf(document: EdgesDocument): Legend {
  const known = legends.get(document);
  if (known) return known;
  const symbols = symbolsOf(document);
  const parts = [
    lookFor(document.look, symbols),
    symbols,
    document.halves,
    document.puzzle.border ?? undefined,
  ] as const;
  const key = JSON.stringify(parts);
  if (latest?.key !== key) latest = { key, legend: new Legend(...parts) };
  legends.set(document, latest.legend);
  return latest.legend;
}

const SUITS = new Map(Object.entries({ H: "heart", C: "club", D: "diamond", S: "spade" }));

const byNumberOrText = (a: string, b: string) => Number(a) - Number(b) || Number(a > b) - Number(a < b);

function symbolsOf({ puzzle, symbols = [] }: EdgesDocument): SymbolNames[] {
  const whole = new Map<string, boolean>();
  for (const label of new Set([...puzzle.pieces.flat(), puzzle.border ?? BLANK])) {
    const { sign, id } = splitLabel(label);
    if (label !== BLANK) whole.set(id, sign === 0 && (whole.get(id) ?? true));
  }
  const areSuits = [...whole].every(([id, isWhole]) => !isWhole && SUITS.has(id.toUpperCase()));
  for (const { id } of symbols) whole.delete(id);
  const unlisted = [...whole.keys()].sort(byNumberOrText).map((id) => ({
    id,
    name: (areSuits && SUITS.get(id.toUpperCase())) || id,
    ...(whole.get(id) && { whole: true }),
  }));
  return [...symbols, ...unlisted];
}

/** A symbol that is named for some art, such as "heart" or "blue", has it. The rest take what is left. */
function assignArt(symbols: SymbolNames[], artNames: readonly string[], border: string | undefined): number[] {
  const taken = new Set<number>();
  const claims = symbols.map(({ id, name }) => {
    const lower = name.toLowerCase();
    let art = artNames.findIndex((artName) => lower === artName || lower === `${artName}s`);
    if (art < 0 && id === border) art = artNames.indexOf("grey");
    if (art < 0 || taken.has(art)) return undefined;
    taken.add(art);
    return art;
  });
  let free = 0;
  return claims.map((art) => {
    if (art !== undefined) return art;
    while (taken.has(free)) free++;
    return free++;
  });
}

/** The first of these that tells all symbols apart: initials, first two letters, numbers. */
function assignMarks(symbols: SymbolNames[]): string[] {
  const names = symbols.map(({ name }) => charactersOf(name));
  const candidates = [
    names.every((name) => name.length <= MARK_LENGTH) ? names.map((name) => name.join("")) : [],
    ...[1, 2].map((length) =>
      names.map(([first = "", ...rest]) => first.toUpperCase() + rest.slice(0, length - 1).join("")),
    ),
  ];
  return (
    candidates.find((marks) => new Set(marks).size === symbols.length) ?? symbols.map((_, index) => `${index + 1}`)
  );
}
