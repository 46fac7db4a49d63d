// Reaching a relay.
import { io } from "socket.io-client";

const PATIENCE_MS = 6000;

/** Too long to guess. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** @param {string} relay */
export function dial(relay) {
  const { origin, pathname } = new URL("socket.io/", relay);
  return io(origin, { path: pathname, transports: ["websocket"], reconnection: false, forceNew: true });
}

/** Whether a relay answers there. @param {string} relay */
export const answers = (relay) =>
  fetch(`${relay}health`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .then(
      (report) => report?.relay === "stackwell",
      () => false,
    );

/** @param {string} relay @param {string} secret @returns {Promise<{ room?: string, refusal?: string }>} neither if it cannot be reached */
export function createRoom(relay, secret) {
  const socket = dial(relay);
  /** @type {ReturnType<typeof createRoom>} */
  const outcome = new Promise((resolve) => {
    socket.on("refused", (refusal) => resolve({ refusal }));
    socket.on("connect_error", () => resolve({}));
    socket
      .timeout(PATIENCE_MS)
      .emit("create", secret, (/** @type {unknown} */ _, /** @type {string} */ room) => resolve({ room }));
  });
  return outcome.finally(() => socket.disconnect());
}
