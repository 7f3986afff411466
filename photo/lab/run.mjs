// node photo/lab/run.mjs train | check. Sets up Python for the photo reader's generator and training, and runs them.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run, stop } from "../../scripts/setup.mjs";

const [LAB, FOLDER] = [join(root, "photo", "lab"), join(root, "build", "python")];
const PYTHON = join(FOLDER, process.platform === "win32" ? "Scripts" : "bin", "python");

/** Installs a group of pyproject.toml, and gives a function that runs a module. */
export function python(group) {
  Object.assign(process.env, { PYTHONPATH: LAB, PYTHONPYCACHEPREFIX: join(FOLDER, "cache"), OMP_NUM_THREADS: "1" });
  const module = (...words) => run(PYTHON, "-m", ...words);
  if (!existsSync(PYTHON)) run(process.platform === "win32" ? "py" : "python3", "-m", "venv", FOLDER);
  module("pip", "install", "--quiet", "pip>=25.1");
  module("pip", "install", "--quiet", "--group", `${join(LAB, "pyproject.toml")}:${group}`);
  return module;
}

const JOBS = {
  train: () => python("training")("training"),
  check() {
    const module = python("checks");
    process.chdir(LAB);
    module("ruff", "format", "--check");
    module("ruff", "check");
    module("mypy", "generator", "training");
  },
};

if (process.argv[1] === import.meta.filename) (JOBS[process.argv[2]] ?? stop("Say train or check."))();
