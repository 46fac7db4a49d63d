// A static file server, on loopback unless told otherwise.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { Stop } from "./shell.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
};

/** @param {string} folder @param {string} address @returns {string} a path that lies inside the folder */
function fileFor(folder, address) {
  const wanted = decodeURIComponent(new URL(address, "http://localhost").pathname);
  return path.join(folder, path.normalize(wanted.endsWith("/") ? `${wanted}index.html` : wanted));
}

/** Pages on other origins, and sandboxed frames, load the element from here. */
const HEADERS = { "Cache-Control": "no-cache", "Access-Control-Allow-Origin": "*" };

/** @typedef {import("node:http").ServerResponse} Response */

/** @param {string} folder @param {import("node:http").IncomingMessage} request @param {Response} response */
async function sendFile(folder, { url = "/", headers }, response) {
  try {
    const file = fileFor(folder, url);
    const zip = /\bgzip\b/.test(String(headers["accept-encoding"]));
    // Off the main thread, which may be relaying games.
    const body = zip ? await promisify(gzip)(await readFile(file)) : await readFile(file);
    response.writeHead(200, {
      ...HEADERS,
      "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream",
      ...(zip && { "Content-Encoding": "gzip" }),
    });
    response.end(body);
  } catch {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  }
}

/** @param {() => Promise<object>} health @param {Response} response */
async function sendHealth(health, response) {
  const report = await health().catch(() => undefined);
  response.writeHead(report ? 200 : 503, { ...HEADERS, "Content-Type": "application/json" });
  response.end(JSON.stringify(report ?? { error: "the store of rooms does not answer" }));
}

/**
 * @param {string} folder
 * @param {number} [port] any free one by default
 * @param {{ host?: string, health?: () => Promise<object> }} [options] `health` answers at /health
 * @returns {Promise<{ url: string, server: import("node:http").Server, close: () => void }>}
 */
export function serve(folder, port = 0, { host = "127.0.0.1", health } = {}) {
  const server = createServer((request, response) =>
    health && request.url === "/health" ? sendHealth(health, response) : sendFile(folder, request, response),
  );
  return new Promise((resolve, reject) => {
    server.on("error", (error) => {
      const variable = /EADDRINUSE|EACCES/.test(error.message) ? "PORT" : "HOST";
      reject(new Stop(`Cannot serve on port ${port} (${error.message}). Set ${variable} to another one.`));
    });
    server.listen(port, host, () => {
      const { address, port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://${address.includes(":") ? `[${address}]` : address}:${port}/`,
        server,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
