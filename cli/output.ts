// Results go to standard output, and remarks to standard error. A file's own words are in both.

/** Whoever read standard output, such as `head`, has left. */
export class ReaderLeft extends Error {}

/** A terminal would obey a control character. Its escape means the same in JSON and in Interlock's own form. */
const escaped = (text: string) =>
  text.replace(/[^\P{Cc}\n]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

// A failed write tells its callback too.
process.stdout.on("error", () => {});

/** Resolves when the line is written, so a long list goes at its reader's pace. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${escaped(text.trimEnd())}\n`, (error) => {
      if (!error) resolve();
      else if ((error as NodeJS.ErrnoException).code === "EPIPE") reject(new ReaderLeft());
      else reject(new Error(`The output cannot be written: ${error.message}`));
    });
  });
}

/** It takes the place of a line of progress. */
export function remark(text: string): void {
  console.error(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${escaped(text)}`);
}
