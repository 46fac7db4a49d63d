// WebSockets whose messages are JSON lists: a type, and then its values.
import { WebSocketServer } from "ws";
import { addressOf, networkOf } from "./addresses.js";
import { CHUNK } from "./rooms.js";

/** A connection that has not answered one ping by the next is dead. */
const PING_MS = 30_000;
/** And one that has not answered a goodbye in this time. */
const CLOSING_MS = 1000;

export class Socket {
  /** @type {Map<string, (...values: any[]) => void>} */
  #handlers = new Map();
  #wire;

  /** @param {import("ws").WebSocket} wire */
  constructor(wire) {
    this.#wire = wire;
    wire.on("message", (data) => this.#hear(String(data)));
    wire.on("close", () => this.disconnect());
    // ws has already told the other end, in a closing code.
    wire.on("error", () => this.disconnect());
  }

  /** "disconnect" is told once, whichever end hangs up. @param {string} type @param {(...values: any[]) => void} handle */
  on(type, handle) {
    this.#handlers.set(type, handle);
  }

  /** @param {...unknown} message */
  emit(...message) {
    this.#wire.send(JSON.stringify(message));
  }

  /** Whether the other end has stopped reading. */
  get isClogged() {
    return this.#wire.bufferedAmount > CHUNK;
  }

  /** Sends, and waits until the message has left this process. @param {...unknown} message @returns {Promise<boolean>} false if it never will */
  deliver(...message) {
    return new Promise((resolve) => this.#wire.send(JSON.stringify(message), (error) => resolve(!error)));
  }

  disconnect() {
    const handle = this.#handlers.get("disconnect");
    this.#handlers.clear();
    this.#wire.close();
    if (handle) setTimeout(() => this.#wire.terminate(), CLOSING_MS).unref();
    handle?.();
  }

  /** @param {string} text */
  #hear(text) {
    let type, values;
    try {
      [type, ...values] = JSON.parse(text);
    } catch {
      return this.disconnect();
    }
    const handle = this.#handlers.get(type);
    if (handle && type !== "disconnect") handle(...values);
    else this.disconnect();
  }
}

/** Connections that never become WebSockets count too. A page opens up to six for its files. @param {import("node:http").Server} server @param {import("./limits.js").Limits} limits @param {boolean} isProxied */
function limitConnections(server, limits, isProxied) {
  server.maxConnections = limits.connections * 2;
  /** @type {Map<string, number>} */
  const counts = new Map();
  if (isProxied) return;
  server.on("connection", (wire) => {
    const address = networkOf(wire.remoteAddress ?? "");
    const add = (/** @type {number} */ step) => {
      const count = (counts.get(address) ?? 0) + step;
      return (count > 0 ? counts.set(address, count) : counts.delete(address), count);
    };
    wire.on("close", () => add(-1));
    if (add(1) > limits.connectionsFromOne * 3) wire.destroy();
  });
}

/**
 * @param {import("node:http").Server} server
 * @param {{ limits: import("./limits.js").Limits, callers: import("./addresses.js").Callers, proxies: number }} terms
 * @param {(socket: Socket, caller: import("./addresses.js").Caller) => void} admit
 */
export function acceptSockets(server, { limits, callers, proxies }, admit) {
  limitConnections(server, limits, proxies > 0);
  /** @type {WebSocketServer} */
  const sockets = new WebSocketServer({
    server,
    path: "/socket",
    maxPayload: limits.summary + 100,
    // A pong is buffered too, for an end that does not read. Browsers send no pings.
    autoPong: false,
    verifyClient({ req }, answer) {
      if (sockets.clients.size >= limits.connections) return answer(false, 503);
      const { connections, dials } = callers.at(addressOf(req, proxies));
      answer(connections < limits.connectionsFromOne && dials.spend(1), 429);
    },
  });
  sockets.on("connection", (wire, request) => {
    const caller = callers.at(addressOf(request, proxies));
    caller.connections++;
    let hasAnswered = true;
    const pinger = setInterval(() => {
      if (hasAnswered) wire.ping();
      else wire.terminate();
      hasAnswered = false;
    }, PING_MS);
    wire
      .on("pong", () => (hasAnswered = true))
      .on("close", () => (clearInterval(pinger), caller.connections--));
    admit(new Socket(wire), caller);
  });
  return {
    count: () => sockets.clients.size,
    close() {
      sockets.close();
      for (const wire of sockets.clients) wire.terminate();
    },
  };
}
