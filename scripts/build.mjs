// npm run build [-- --quick] [-- --names] [-- --page]

import { setUp } from "./setup.mjs";

setUp();
// These import packages, which are there only now.
const { buildEngine } = await import("./build-engine.mjs");
const { bundle } = await import("./bundle.mjs");
const has = (flag) => process.argv.includes(flag);
if (!has("--page")) await buildEngine({ quick: has("--quick"), names: has("--names") });
await bundle();
