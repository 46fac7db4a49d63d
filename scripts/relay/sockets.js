// WebSockets whose messages are JSON lists: a type, and then its values.
import { WebSocketServer } from "ws";

/** A connection that has not answered one ping by the next is dead. */
const PING_MS = 30_000;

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

  disconnect() {
    const handle = this.#handlers.get("disconnect");
    this.#handlers.clear();
    this.#wire.close();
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

/** @param {import("node:http").Server} server @param {import("./limits.js").Limits} limits @param {(socket: Socket) => void} admit */
export function acceptSockets(server, limits, admit) {
  /** @type {WebSocketServer} */
  const sockets = new WebSocketServer({
    server,
    path: "/socket",
    maxPayload: limits.message * 3,
    verifyClient: (_, answer) => answer(sockets.clients.size < limits.connections, 503),
  });
  sockets.on("connection", (wire) => {
    let hasAnswered = true;
    const pinger = setInterval(() => {
      if (hasAnswered) wire.ping();
      else wire.terminate();
      hasAnswered = false;
    }, PING_MS);
    wire.on("pong", () => (hasAnswered = true)).on("close", () => clearInterval(pinger));
    admit(new Socket(wire));
  });
  return {
    count: () => sockets.clients.size,
    close() {
      sockets.close();
      for (const wire of sockets.clients) wire.terminate();
    },
  };
}
