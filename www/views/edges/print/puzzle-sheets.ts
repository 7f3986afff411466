/** The pages of a printed puzzle. Each is an `<svg>` in millimetres. */

import { nothing, svg, type TemplateResult } from "lit";
import { withEngineNow } from "../../../api/engine.ts";
import type { Placed } from "../../../api/index.ts";
import type { Photo } from "../../../document/photo.ts";
import { plural, t } from "../../../language/index.ts";
import { drawCells } from "../draw/drawing.ts";
import { drawFace, ON_A_PHOTO } from "../draw/faces.ts";
import type { Legend } from "../draw/legend.ts";
import { writing } from "../draw/looks/look.ts";
import { textOf } from "../draw/looks/words.ts";
import { drawFaceDown, drawFixed, drawNumber, drawPiece } from "../draw/piece.ts";
import { fitted, roomAlong } from "../draw/texts/fit.ts";
import { blockSize, NO_CELL } from "../model/geometry/grid.ts";
import { layoutOf, mentionOfCell, nameOfCell, polygonOf } from "../model/geometry/layout.ts";
import { AS_ENTERED, angleOf, asPlaced, type Polygon, widthOf } from "../model/geometry/polygon.ts";
import { boxRound, type Place, type Spread, spreadOut, stripsOf } from "../model/geometry/spread.ts";
import { asEntered, type EdgePuzzle, frameOf, spareCount, sparesOf } from "../model/puzzle.ts";
import { gridOf } from "../model/spelling.ts";
import { pictureIn } from "../model/texts.ts";
import { type Paper, roomOn, sheet } from "./sheet.ts";
import { BLACK, drawLetter, nameOfPiece, type Shuffled, underline, uprightOf } from "./workpiece.ts";

const GAP = 2;
const KEY = { width: 50, height: 7.5 };
/** The answer is drawn small, and is read by its letters. This is their rings' radius, in the art's units. */
const ANSWER_LETTER = 88;
const POINT = 25.4 / 72;
/** The rows and the columns of a lattice that covers a page at the smallest size. */
const LATTICE = 30;

export interface Print extends Shuffled {
  readonly title: string;
  readonly instructions: string | undefined;
  /** From 1, if there are several. */
  readonly version: number | undefined;
  readonly legend: Legend;
  /** Where the pieces are to be the person's own cards. */
  readonly faces?: Photo | undefined;
  readonly paper: Paper;
  /** A piece's width without its tabs, in millimetres. */
  readonly size: number;
}

/** Millimetres to a unit of the art. */
const scaleOf = ({ puzzle, size }: Print) => size / widthOf(layoutOf(puzzle).piece);

/** The largest scale at which it fits on a page. */
function scaleToFit(paper: Paper, { width, height }: Spread, gap = 0): number {
  const room = roomOn(paper);
  return Math.min((room[0] - gap) / width, (room[1] - gap) / height);
}

/** The board, pushed together within its frame. */
function boardOf(puzzle: EdgePuzzle, { look }: Legend, loose: Polygon[] = []): Spread {
  const layout = layoutOf(puzzle);
  return spreadOut(
    { cells: layout.cells, strips: frameOf(puzzle).length > 0 ? stripsOf(layout) : [], loose },
    0,
    look.reach,
  );
}

/** The widest piece that fits on a page. A frame must fit whole. */
export function largestSize(paper: Paper, puzzle: EdgePuzzle, legend: Legend): number {
  const { piece } = layoutOf(puzzle);
  const framed = frameOf(puzzle).length > 0;
  const whole = framed ? boardOf(puzzle, legend) : spreadOut({ cells: [], loose: [piece] }, 0, legend.look.reach);
  return Math.max(1, Math.floor(scaleToFit(paper, whole, GAP) * widthOf(piece)));
}

/** In whole points, if the sides have texts. */
export function smallestText(print: Print): number | undefined {
  const { legend, puzzle, shown } = print;
  const sizes = (legend.hasTexts ? shown : []).flatMap((labels) =>
    layoutOf(puzzle).piece.sides.flatMap((side, at) => {
      const half = legend.half(labels[at]);
      const text = half && textOf(half);
      return text && !pictureIn(text) ? fitted(text, roomAlong(side)).size : [];
    }),
  );
  return sizes.length > 0 ? Math.round((Math.min(...sizes) * scaleOf(print)) / POINT) : undefined;
}

/** `content` is in the art's units, and so wide. It is centred under the heading. */
function artSheet(print: Print, heading: string, lines: string[], content: unknown, across: number, scale: number) {
  const [width] = roomOn(print.paper);
  const centred = svg`<g transform="translate(${(width - across * scale) / 2} 0) scale(${scale})">${content}</g>`;
  return sheet(print.paper, heading, lines, centred, blockSize(gridOf(print.puzzle)) ? nothing : drawKey(print));
}

/** The board's shape, small, with its bottom right at the origin. */
function drawKey({ puzzle }: Print) {
  const { places, width, height } = spreadOut({ cells: layoutOf(puzzle).cells }, 0, 0);
  const scale = Math.min(KEY.width / width, KEY.height / height);
  return svg`<g transform="translate(${-width * scale - 0.2} ${-height * scale - 0.2}) scale(${scale})" fill="none" stroke=${BLACK} stroke-width=${0.15 / scale}>${drawCells(places)}</g>`;
}

const headingOf = ({ title, version }: Print) => (version ? t`${title}, version ${version}` : title);

function describeRules({ puzzle, legend, instructions }: Print): string[] {
  const { rotate = true, flip, border, fixed = [] } = puzzle;
  const [first] = fixed;
  const size = blockSize(gridOf(puzzle));
  const spares = spareCount(puzzle);
  const rules = [
    spares > 0 ? t`${plural(spares, "piece is", "pieces are")} left over.` : "",
    frameOf(puzzle).length > 0 ? t`They must fit the frame too.` : "",
    rotate ? "" : t`Keep the numbers upright.`,
    flip ? t`They may lie face down.` : "",
    border && legend.half(border)?.plain ? t`The blank sides make the rim.` : "",
    border && !legend.half(border)?.plain ? t`The rim shows “${legend.name(border)}”.` : "",
    first && fixed.length === 1
      ? t`Piece ${nameOfPiece(legend, first.piece)} lies upright in ${mentionOfCell(layoutOf(puzzle), first.cell)}.`
      : "",
  ];
  const task = size
    ? t`Cut out the pieces and lay them ${size.rows} by ${size.cols}, so that every seam fits.`
    : t`Cut out the pieces and lay them in the shape at the foot of the page, so that every seam fits.`;
  const board = size ? t`The board is ${size.rows} by ${size.cols}.` : t`The board’s shape is at the foot of the page.`;
  return [instructions ?? task, [instructions ? board : "", ...rules].join(" ").trim()];
}

const at = ({ x, y }: Place, drawing: unknown, angle = 0) =>
  svg`<g transform="translate(${x} ${y}) rotate(${angle})">${drawing}</g>`;

function drawOwnCard({ faces, order, puzzle }: Print, piece: number) {
  const dealt = order[piece];
  if (!faces || !dealt) return undefined;
  const entered = polygonOf(layoutOf(puzzle), dealt.piece);
  return drawFace(faces, dealt.piece, entered, angleOf(dealt, entered, uprightOf(puzzle, piece)), dealt.flipped);
}

/** A fixed piece says where it lies. */
function drawPlaced(print: Print, placed: Placed, polygon: Polygon, letterRadius?: number) {
  const [{ legend, puzzle, shown, version }, { piece, flipped }] = [print, placed];
  const own = drawOwnCard(print, piece);
  const fixed = puzzle.fixed?.find((entry) => entry.piece === piece);
  const angle = angleOf(placed, uprightOf(puzzle, piece), polygon);
  return [
    own
      ? svg`<g transform="rotate(${angle}) scale(${flipped ? -1 : 1} 1)">${own}</g>`
      : drawPiece(legend, polygon, asPlaced(shown[piece] ?? [], placed)),
    legend.hasTexts
      ? drawLetter(piece, BLACK, version, letterRadius)
      : [
          drawNumber(own ? { ...legend.look, ...ON_A_PHOTO } : legend.look, piece, angle),
          angle ? nothing : underline(BLACK),
        ],
    flipped ? drawFaceDown(polygon) : nothing,
    fixed ? [drawFixed(polygon), writing(nameOfCell(layoutOf(puzzle), fixed.cell), [0, 160], 50, BLACK)] : nothing,
  ];
}

function drawFrame({ legend, puzzle }: Print, { strips }: Spread) {
  const frame = frameOf(puzzle);
  return strips.map((place, side) => at(place, drawPiece(legend, place.polygon, [frame[side]])));
}

/** The cells of the pieces' own lattice that fit on a page. Straight sides touch, so that one cut parts two pieces. */
function placesOnPage(print: Print): Place[] {
  const { shape, board } = gridOf(print.puzzle);
  const scale = scaleOf(print);
  const { reach } = print.legend.look;
  const mark = board.join("").replaceAll(NO_CELL, "").charAt(0);
  const corner = [...Array(LATTICE).fill(""), mark.padStart(LATTICE, NO_CELL)];
  const { cells } = layoutOf({ shape, board: withEngineNow((engine) => engine.canvas(shape, corner)).board });
  const [width, height] = roomOn(print.paper);
  const { places } = spreadOut({ cells }, reach && 2 * reach + GAP / scale, reach);
  const fits = (place: Place) => {
    const { right, bottom } = boxRound([place], reach);
    return right * scale <= width && bottom * scale <= height;
  };
  return places.filter((place, cell) => cell === 0 || fits(place));
}

export function pieceSheets(print: Print): TemplateResult[] {
  const { puzzle, legend } = print;
  const places = placesOnPage(print);
  const { left, right } = boxRound(places, legend.look.reach);
  const pages = Math.ceil(puzzle.pieces.length / places.length);
  return Array.from({ length: pages }, (_, page) => {
    const first = page * places.length;
    const drawn = places.slice(0, puzzle.pieces.length - first).map((place, index) => {
      const upright = uprightOf(puzzle, first + index);
      return at(
        place,
        drawPlaced(print, asEntered(first + index), upright),
        angleOf(AS_ENTERED, upright, place.polygon),
      );
    });
    const heading = pages > 1 ? t`${headingOf(print)} (${page + 1} of ${pages})` : headingOf(print);
    return artSheet(print, heading, describeRules(print), drawn, left + right, scaleOf(print));
  });
}

/** The empty board within its frame, at the size of the pieces; or no sheet, if there is no frame. */
export function frameSheets(print: Print): TemplateResult[] {
  const board = boardOf(print.puzzle, print.legend);
  if (board.strips.length === 0) return [];
  const cells = svg`<g fill="none" stroke="#999999" stroke-width="6" stroke-dasharray="36 28">${drawCells(board.places)}</g>`;
  const content = [cells, drawFrame(print, board)];
  return [
    artSheet(
      print,
      t`${print.title}: the frame`,
      [t`Lay the pieces in this frame.`],
      content,
      board.width,
      scaleOf(print),
    ),
  ];
}

export function answerSheet(print: Print, cells: readonly Placed[]): TemplateResult {
  const { puzzle, legend } = print;
  const spares = sparesOf(puzzle, cells);
  const board = boardOf(
    puzzle,
    legend,
    spares.map((piece) => uprightOf(puzzle, piece)),
  );
  const pieces = [...cells, ...spares.map(asEntered)].map((placed, cell) => {
    const place = board.places[cell] as Place;
    return at(place, drawPlaced(print, placed, place.polygon, ANSWER_LETTER));
  });
  const lines = [
    legend.hasTexts ? "" : t`A curved arrow shows how far to turn a piece from where its number is upright.`,
    spares.length > 0 ? t`What lies under the board is left over.` : "",
  ];
  const scale = Math.min(scaleOf(print), scaleToFit(print.paper, board, GAP));
  return artSheet(
    print,
    t`${headingOf(print)}: the answer`,
    lines,
    [drawFrame(print, board), pieces],
    board.width,
    scale,
  );
}
