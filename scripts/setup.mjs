// Puts a script at the top of the project, and runs commands for it. No shell is used, so a path may hold anything.

import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";

export const root = fileURLToPath(new URL("..", import.meta.url));

process.chdir(root);
process.env.PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);

export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command in the open, and tells whether it succeeded. */
export const attempt = (command, ...args) => spawn.sync(command, args, { stdio: ["ignore", 2, 2] }).status === 0;

export const run = (...command) => attempt(...command) || stop(`Failed: ${command.join(" ")}`);

/** What a command prints, or nothing if it fails. */
export function outputOf(command, ...args) {
  const { status, stdout } = spawn.sync(command, args, { encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : undefined;
}
