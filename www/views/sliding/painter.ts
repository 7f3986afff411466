import { type Arrangement, CELL, coloursOf, fontSizeOf, INK, TRAY } from "./drawing.ts";
import { GAP } from "./model.ts";

/** Of a canvas's longer side. */
const MOST_PIXELS = 4000;

/** Paints a board that has too many tiles for each to be an element. Only cells that have changed are painted again. */
export class Painter {
  private last: { canvas: HTMLCanvasElement; arrangement: Arrangement; colours: string[] } | undefined;

  paint(canvas: HTMLCanvasElement, arrangement: Arrangement): void {
    const { rows, cols, tiles, goal } = arrangement;
    const size = Math.min(64, Math.floor(MOST_PIXELS / Math.max(rows, cols)));
    const isSame =
      this.last?.canvas === canvas && this.last.arrangement.goal === goal && this.last.arrangement.cols === cols;
    const last = isSame ? this.last : undefined;
    if (!last) [canvas.width, canvas.height] = [cols * size, rows * size];
    const colours = last?.colours ?? coloursOf(arrangement);
    this.last = { canvas, arrangement, colours };
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.font = `600 ${(fontSizeOf(arrangement) * size) / CELL}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    tiles.forEach((tile, cell) => {
      if (last?.arrangement.tiles[cell] === tile) return;
      const [x, y] = [(cell % cols) * size, Math.floor(cell / cols) * size];
      pen.fillStyle = tile === GAP ? TRAY : (colours[tile] ?? TRAY);
      pen.fillRect(x + 1, y + 1, size - 2, size - 2);
      pen.fillStyle = INK;
      if (tile !== GAP) pen.fillText(`${tile}`, x + size / 2, y + size / 2);
    });
  }
}
