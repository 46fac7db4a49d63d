// Reaching a relay.
import { PROTOCOL } from "./link.js";

const PATIENCE_MS = 6000;

/** Too long to guess. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** Each message is a JSON list: a type, and then its values. @param {string} relay @param {boolean} [isRetry] @returns {import("./link.js").Socket} */
export function dial(relay, isRetry = false) {
  /** @type {Map<string, (...values: any[]) => void>} */
  const handlers = new Map();
  const hear = (/** @type {[string, ...unknown[]]} */ [type, ...values]) => handlers.get(type)?.(...values);
  /** @type {WebSocket | undefined} */
  let wire;
  let isWanted = true;
  async function connect() {
    // Firefox makes each WebSocket after a failed one wait longer, so none is opened until the relay is back.
    if (isRetry && !(await answers(relay))) throw new Error("no relay");
    if (!isWanted) return;
    wire = new WebSocket(`${relay.replace("http", "ws")}socket`);
    wire.onopen = () => hear(["connect"]);
    wire.onmessage = ({ data }) => hear(JSON.parse(data));
    wire.onclose = wire.onerror = () => hear(["disconnect"]);
  }
  // A secure page may not even try an insecure relay.
  connect().catch(() => hear(["disconnect"]));
  return {
    on: (type, handle) => handlers.set(type, handle),
    emit: (...message) => wire?.send(JSON.stringify(message)),
    disconnect: () => ((isWanted = false), wire?.close()),
  };
}

/** Whether a relay answers there; undefined if nothing does. @param {string} relay */
export const answers = (relay) =>
  fetch(`${relay}health`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    async (response) => (await response.json().catch(() => {}))?.relay === "stackwell",
    () => undefined,
  );

/** @param {string} relay @returns {Promise<{ room?: string, refusal?: string }>} neither if it cannot be reached */
export function createRoom(relay) {
  const socket = dial(relay);
  /** @type {ReturnType<typeof createRoom>} */
  const outcome = new Promise((resolve) => {
    socket.on("refused", (refusal) => resolve({ refusal }));
    socket.on("created", (room) => resolve({ room }));
    socket.on("disconnect", () => resolve({}));
    socket.on("connect", () => socket.emit("create", PROTOCOL));
    setTimeout(resolve, PATIENCE_MS, {});
  });
  return outcome.finally(() => socket.disconnect());
}
