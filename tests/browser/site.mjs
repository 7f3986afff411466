// A site on loopback, for the tests of hosting. It serves dist/ under any folder, and the pages that it is given.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";

export const SCRIPT = '<script src="interlock.js"></script>';

export const post = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A post</title><body>${body}`;

export async function startSite() {
  const [pages, requests] = [new Map(), []];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const built = url.match(/\/(interlock\.js|index\.html)$/)?.[1];
    const { html, headers } = pages.get(url) ?? {
      html: built && readFileSync(new URL(`../../dist/${built}`, import.meta.url)),
    };
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(html ? 200 : 404, { "content-type": type, ...headers }).end(html);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    /** Gives the page's address. */
    add(body, headers) {
      const path = `/posts/${pages.size}.html`;
      pages.set(path, { html: post(body), headers });
      return origin + path;
    },
  };
}

export const NO_WORKERS = { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };

/** Runs in a page, and tells where an endless search was run within that time: "workers" or "page". */
export async function whereSearchesRun({ endless, timeLimitMs }) {
  const control = new AbortController();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    this.addEventListener("message", ({ data }) => data.type === "report" && control.abort("workers"));
    postMessage.call(this, message);
  };
  const search = window.Interlock.solve(endless, { signal: control.signal, timeLimitMs });
  return search.then(() => "page").catch((reason) => reason);
}
