// Serves dist/ on loopback: on the port of the setting PORT, or else on a free one from 8000 up.

import { context } from "esbuild";

const server = await context({});
const { port } = await server.serve({
  servedir: "dist",
  host: "127.0.0.1",
  port: Number(process.env.PORT) || undefined,
});
console.log(`Interlock is at http://127.0.0.1:${port}/`);
