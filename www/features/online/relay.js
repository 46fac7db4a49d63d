// Reaching a relay.

const PATIENCE_MS = 6000;

/** Too long to guess. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** Each message is a JSON list: a type, and then its values. @param {string} relay @returns {import("./link.js").Socket} */
export function dial(relay) {
  /** @type {Map<string, (...values: any[]) => void>} */
  const handlers = new Map();
  const hear = (/** @type {[string, ...unknown[]]} */ [type, ...values]) => handlers.get(type)?.(...values);
  /** @type {WebSocket | undefined} */
  let wire;
  try {
    wire = new WebSocket(`${relay.replace("http", "ws")}socket`);
    wire.onopen = () => hear(["connect"]);
    wire.onmessage = ({ data }) => hear(JSON.parse(data));
    wire.onclose = wire.onerror = () => hear(["disconnect"]);
  } catch {
    // A secure page may not even try an insecure relay.
    queueMicrotask(() => hear(["disconnect"]));
  }
  return {
    on: (type, handle) => handlers.set(type, handle),
    emit: (...message) => wire?.send(JSON.stringify(message)),
    disconnect: () => wire?.close(),
  };
}

/** Whether a relay answers there; undefined if nothing does. @param {string} relay */
export const answers = (relay) =>
  fetch(`${relay}health`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    async (response) => (await response.json().catch(() => {}))?.relay === "stackwell",
    () => undefined,
  );

/** @param {string} relay @param {string} secret @returns {Promise<{ room?: string, refusal?: string }>} neither if it cannot be reached */
export function createRoom(relay, secret) {
  const socket = dial(relay);
  /** @type {ReturnType<typeof createRoom>} */
  const outcome = new Promise((resolve) => {
    socket.on("refused", (refusal) => resolve({ refusal }));
    socket.on("created", (room) => resolve({ room }));
    socket.on("disconnect", () => resolve({}));
    socket.on("connect", () => socket.emit("create", secret));
    setTimeout(resolve, PATIENCE_MS, {});
  });
  return outcome.finally(() => socket.disconnect());
}
