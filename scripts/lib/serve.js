// A static file server, on loopback unless told otherwise.
import { createServer } from "node:http";
import { toNodeHandler } from "srvx/node";
import { staticMiddleware } from "srvx/static";
import { Stop } from "./shell.js";

const HASHED_NAME = /-[0-9a-f]{10}\.\w+$/;
const FOR_EVER = "public, max-age=31536000, immutable";

/** @param {string} folder @returns {(request: Request) => Promise<Response>} */
function filesIn(folder) {
  // A date has whole seconds, in which two builds can fall.
  const find = staticMiddleware({ dir: folder, encodings: true, lastModified: false });
  return async (request) => {
    const response = await find(request, () => new Response("Not found", { status: 404 }));
    if (response.status >= 400) return response;
    const { pathname } = new URL(request.url);
    if (HASHED_NAME.test(pathname)) response.headers.set("Cache-Control", FOR_EVER);
    if (pathname.endsWith(".webmanifest")) response.headers.set("Content-Type", "application/manifest+json");
    return response;
  };
}

/** @param {() => Promise<object>} health @param {import("node:http").ServerResponse} response */
async function sendHealth(health, response) {
  const report = await health().catch(() => undefined);
  response.writeHead(report ? 200 : 503, { "Content-Type": "application/json" });
  response.end(JSON.stringify(report ?? { error: "the store of rooms does not answer" }));
}

/**
 * @param {string} folder
 * @param {number} [port] any free one by default
 * @param {{ host?: string, health?: () => Promise<object> }} [options] `health` answers at /health
 * @returns {Promise<{ url: string, server: import("node:http").Server, close: () => void }>}
 */
export function serve(folder, port = 0, { host = "127.0.0.1", health } = {}) {
  const sendFile = /** @type {import("node:http").RequestListener} */ (toNodeHandler(filesIn(folder)));
  const server = createServer((request, response) => {
    // Pages on other origins, and sandboxed frames, load the element from here, and must see a 404 for what it is.
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cache-Control", "no-cache");
    if (health && request.url === "/health") sendHealth(health, response);
    else sendFile(request, response);
  });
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
