import type { SymbolNames } from "../../../document/document.ts";
import type { Photo } from "../../../document/photo.ts";
import { language, t, translated } from "../../../language/index.ts";
import type { LabelNames } from "../../ui/wording.ts";
import { isHead, shapeIn } from "../model/meanings.ts";
import { samplesOf } from "../model/photo.ts";
import { BLANK, type EdgesDocument } from "../model/puzzle.ts";
import { type LookName, lookOf, shownSymbols, splitLabel } from "../model/symbols.ts";
import { spoken } from "../model/texts.ts";
import { splitWording } from "../model/wordings.ts";
import { LOOKS } from "./looks/index.ts";
import type { Half, Look, Motif } from "./looks/look.ts";
import { motifsOf } from "./motifs.ts";

/** What each label of a document is called, and which art it has. Get one from `legendOf`. */
export class Legend {
  readonly halves: readonly [plus: string, minus: string];
  private readonly isLengthwise: boolean;
  private readonly motifs: Map<string, Motif>;

  constructor(
    readonly lookName: LookName,
    /** Those that the document lists, and then any others that its pieces show. */
    readonly symbols: readonly SymbolNames[],
    halves: EdgesDocument["halves"],
    private readonly border: string | undefined,
    /** The photo that it was read from, and the side there that stands for each label. */
    readonly pictured?: {
      readonly photo: Photo;
      readonly samples: readonly (readonly [label: string, side: number])[];
    },
    readonly look: Look = LOOKS[lookName],
  ) {
    const [plus, minus] = [halves?.[0] || translated(look.halves[0]), halves?.[1] || translated(look.halves[1])];
    this.halves = plus === minus ? [`${plus} (1)`, `${minus} (2)`] : [plus, minus];
    this.isLengthwise = isHead(plus);
    this.motifs = new Map(motifsOf(symbols, this.look.artNames(), border).map((motif) => [motif.id, motif]));
  }

  /** The same names and art, drawn in another way. */
  withLook(look: Look): Legend {
    return new Legend(this.lookName, this.symbols, this.halves, this.border, undefined, look);
  }

  /** Its sides show texts, which need room, and beside which a piece's number could be taken for an answer. */
  get hasTexts(): boolean {
    return this.lookName === "words";
  }

  /** Its pieces are the person's own cards, as they were read from a photo. */
  get hasFaces(): boolean {
    return !!this.pictured?.samples.length;
  }

  /** The labels that a symbol gives: its two halves, or itself. */
  labelsOf({ id, whole }: SymbolNames): string[] {
    return whole ? [id] : [`+${id}`, `-${id}`];
  }

  get labels(): string[] {
    return this.symbols.flatMap((symbol) => this.labelsOf(symbol));
  }

  /** The symbols whose drawing does not say what they are called. */
  get unexplained(): readonly SymbolNames[] {
    if (this.hasTexts || this.pictured) return [];
    const isOwnShape = ({ name, art }: Motif) =>
      this.lookName === "tabs" && this.look.artNames()[art] === (shapeIn(name) ?? name);
    return [...this.motifs.values()].filter((motif) => motif.name !== motif.mark && !isOwnShape(motif));
  }

  /** What to draw for a label; nothing for a blank side. */
  half(label = BLANK): Half | undefined {
    const [own, wording] = this.motifs.has(splitLabel(label).id) ? [label] : splitWording(label);
    const { sign, id } = splitLabel(own);
    const motif = label === BLANK ? undefined : this.motifs.get(id);
    const text = wording ?? (sign === 0 ? undefined : motif?.texts?.[sign > 0 ? 0 : 1]);
    const isPlainRim = this.hasTexts && sign === 0 && id === this.border;
    return motif && { ...motif, sign, text, isLengthwise: this.isLengthwise, ...(isPlainRim && { plain: true }) };
  }

  /** "heart tab" for "+H". A side of a frame may have no label. */
  name(label: string | undefined): string {
    if (label === undefined) return t`nothing printed`;
    const half = this.half(label);
    if (!half) return label || t`blank`;
    if (half.plain && half.name === "blank") return t`blank`;
    if (half.text || half.sign === 0 || half.plain) return spoken(half.text || half.name);
    return t`${half.name} ${this.halves[half.sign > 0 ? 0 : 1]}`;
  }

  /** For the engine's messages, which then call labels by their names. */
  readonly names: LabelNames = (label) => this.half(label) && this.name(label);
}

const legends = new WeakMap<EdgesDocument, { tag: string; legend: Legend }>();
let latest: { key: string; legend: Legend } | undefined;

/** An edit that leaves the symbols alone gives the very same legend, so boards redraw only what changed. */
export function legendOf(document: EdgesDocument): Legend {
  const { tag } = language();
  const known = legends.get(document);
  if (known?.tag === tag) return known.legend;
  const parts = [
    lookOf(document),
    shownSymbols(document),
    document.halves,
    document.puzzle.border ?? undefined,
    document.photo && { photo: document.photo, samples: samplesOf(document) },
  ] as const;
  const key = JSON.stringify([tag, parts]);
  if (latest?.key !== key) latest = { key, legend: new Legend(...parts) };
  legends.set(document, { tag, legend: latest.legend });
  return latest.legend;
}
