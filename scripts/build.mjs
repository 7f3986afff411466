// npm run build [-- --quick] [-- --names]

import { setUp } from "./setup.mjs";

setUp();
// These import packages, which are there only now.
const { buildEngine } = await import("./build-engine.mjs");
const { bundle } = await import("./bundle.mjs");
await buildEngine({ quick: process.argv.includes("--quick"), names: process.argv.includes("--names") });
await bundle();
