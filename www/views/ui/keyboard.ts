/** What a key means on a board or in a tray. A key with Alt, Ctrl or ⌘ is the browser's, and means nothing. */

export type Arrow = readonly [down: number, across: number];

const ARROWS = new Map<string, Arrow>([
  ["ArrowUp", [-1, 0]],
  ["ArrowRight", [0, 1]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
]);

export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

export function arrowOf(event: KeyboardEvent): Arrow | undefined {
  return hasModifier(event) ? undefined : ARROWS.get(event.key);
}

/** Enter or Space, for what acts as a button and is none. */
export function isChoosing(event: KeyboardEvent): boolean {
  return !hasModifier(event) && (event.key === "Enter" || event.key === " ");
}

/** The next cell that way, unless that is off the board. */
export function cellTowards([down, across]: Arrow, cell: number, rows: number, cols: number): number | undefined {
  const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + across];
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
}
