// npm start: builds, and serves the page on loopback. PORT chooses the port.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { stop } from "./setup.mjs";

await import("./build.mjs");

const FILES = new Map([
  ["/", ["dist/index.html", "text/html"]],
  ["/index.html", ["dist/index.html", "text/html"]],
  ["/interlock.js", ["dist/interlock.js", "text/javascript"]],
]);

const server = createServer((request, response) => {
  const [file, type] = FILES.get(request.url.split("?")[0]) ?? [];
  if (!file) return response.writeHead(404).end("Not found");
  response.writeHead(200, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" });
  response.end(readFileSync(file));
});
server.on("listening", () => console.log(`Interlock is at http://127.0.0.1:${server.address().port}/`));
server.on("error", (error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) stop(`The page cannot be served: ${error.message}`);
  server.listen(0, "127.0.0.1");
});
server.listen(Number(process.env.PORT ?? 8000), "127.0.0.1");
