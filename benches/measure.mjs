export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The result of `work`, and the milliseconds that it took. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [result, performance.now() - start];
}

export const figure = (value) => Number(value.toPrecision(value >= 1000 ? 4 : 3)).toLocaleString("en");
export const time = (ms) =>
  ms < 1 ? `${figure(ms * 1000)} µs` : ms < 1000 ? `${figure(ms)} ms` : `${(ms / 1000).toFixed(2)} s`;

/** Prints a Markdown table. */
export function printTable(head, rows) {
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}
