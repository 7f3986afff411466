import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Runs a module in a Node of its own, by default at the top of the project, and gives what it prints. */
export async function runModule(source, { flags = [], cwd = ROOT } = {}) {
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, "--input-type=module", "-e", source], {
    cwd,
  });
  return stdout.trim();
}
