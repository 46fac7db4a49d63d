// A static file server on loopback.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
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

/**
 * @param {string} folder
 * @param {number} [port] any free one by default
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(folder, request.url ?? "/");
      const body = await readFile(file);
      const zip = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
      response.writeHead(200, {
        "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream",
        "Cache-Control": "no-cache",
        // Pages on other origins, and sandboxed frames, load the element from here.
        "Access-Control-Allow-Origin": "*",
        ...(zip && { "Content-Encoding": "gzip" }),
      });
      response.end(zip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", (error) => {
      reject(new Stop(`Cannot serve on port ${port} (${error.message}). Set PORT to another one.`));
    });
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}

/** Serves the game on the port that PORT names. @param {string} folder */
export async function serveGame(folder) {
  const port = Number(process.env.PORT || 8080);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Stop(`PORT must be a number up to 65535, not "${process.env.PORT}".`);
  }
  console.log(`Stackwell is at ${(await serve(folder, port)).url}`);
}
