// A line on the terminal that follows a search, and is wiped when that ends.

import type { Progress, SearchOptions } from "interlock-puzzles";

const compact = new Intl.NumberFormat("en", { notation: "compact" });

function describe({ elapsedMs, count, fraction, placements, best, bound }: Progress): string {
  const improved = bound === undefined ? `best ${best} broken` : `best ${best} moves, at least ${bound}`;
  const found = best === undefined ? `${count.toLocaleString("en")} found` : improved;
  const done = fraction === undefined ? "" : `, ${(100 * fraction).toFixed(1)}% done`;
  const speed = placements ? `, ${compact.format((1000 * placements) / elapsedMs)} placements a second` : "";
  return `${(elapsedMs / 1000).toFixed(0)} s, ${found}${done}${speed}`;
}

export async function withProgress<T>(search: (options: SearchOptions) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return search({});
  const write = (line: string) => stderr.write(`\r\x1b[K${line}`);
  try {
    return await search({ onProgress: (progress) => write(describe(progress)) });
  } finally {
    write("");
  }
}
