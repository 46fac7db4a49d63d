import { listen } from "../base/dom.js";

/** @typedef {import("../store/settings.js").Command} Command */
/** @typedef {import("../store/settings.js").Bindings} Bindings */

/**
 * @typedef {object} Receiver where every kind of control sends its presses
 * @property {(source: string, command: Command, stamp: number) => void} press
 * @property {(source: string, stamp: number) => void} release
 * @property {(source: string, command: Command, since: number) => void} keep notes one that is down already
 * @property {() => void} letGo releases everything
 */

/** @param {Bindings} bindings @param {string} code @returns {Command | undefined} */
export function commandFor(bindings, code) {
  return /** @type {Command[]} */ (Object.keys(bindings)).find((command) =>
    bindings[command]?.includes(code),
  );
}

/** Some input methods leave a key's position blank, as for the right Shift. This fills it in for all who listen. @param {Event} event */
export function mendCode(event) {
  const { code, key = "", location } = /** @type {KeyboardEvent} */ (event);
  if (code && code !== "Unidentified") return;
  const side = /^(Shift|Control|Alt)$/.test(key) ? (location === 1 ? "Left" : "Right") : "";
  const value = key === " " ? "Space" : /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key + side;
  Object.defineProperty(event, "code", { value, configurable: true });
}

/**
 * Whether a key is part of a browser or system shortcut. Control or Alt is an ordinary key to a
 * player who has bound it.
 * @param {KeyboardEvent} event
 * @param {Iterable<Bindings>} [inUse] of everyone at the keyboard
 */
export function isShortcut(event, inUse = []) {
  const bound = (/** @type {string} */ key) =>
    [...inUse].some((bindings) => commandFor(bindings, `${key}Left`) ?? commandFor(bindings, `${key}Right`));
  return event.metaKey || (event.ctrlKey && !bound("Control")) || (event.altKey && !bound("Alt"));
}

/**
 * Turns keys, by position rather than by letter, into presses and releases until the signal aborts.
 * @param {HTMLElement} target
 * @param {Bindings} bindings
 * @param {Receiver} receiver
 * @param {AbortSignal} signal
 * @param {Iterable<Bindings>} [inUse] these, and any other player's
 */
export function bindKeyboard(target, bindings, receiver, signal, inUse = [bindings]) {
  // Some input methods never report a key's release. Their presses are taps until one does.
  let composedCode = "";
  let composerReleases = false;

  listen(target, "keydown", signal, (event) => {
    // macOS reports no releases while Cmd is down.
    if (event.metaKey) receiver.letGo();
    const command = commandFor(bindings, event.code);
    if (!command || event.defaultPrevented || isShortcut(event, inUse)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    receiver.press(event.code, command, event.timeStamp);
    if (event.key === "Process" && !composerReleases) {
      composedCode = event.code;
      receiver.release(event.code, event.timeStamp);
    }
  });

  listen(target, "keyup", signal, (event) => {
    if (event.code === composedCode) composerReleases = true;
    receiver.release(event.code, event.timeStamp);
  });
}
