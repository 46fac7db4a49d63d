// Pages for the relay's benchmarks: only their sockets, each from an address of its own as a proxy would name it.
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { PROTOCOL } from "../scripts/relay/rooms.js";

/** A relay in a process of its own. */
export async function startRelay() {
  const child = fork(new URL("relay-process.js", import.meta.url), { execArgv: ["--expose-gc"] });
  const [url] = await once(child, "message");
  /** @param {boolean} mustCollect */
  const measure = async (mustCollect) => (child.send(mustCollect), (await once(child, "message"))[0]);
  return { url: String(url), measure, stop: () => child.disconnect() };
}

/** Connects, and asks one question. @param {string} url @param {number} home @param {unknown[]} question */
async function ask(url, home, question) {
  const socket = new WebSocket(`${url}socket`, {
    headers: { "x-forwarded-for": `10.0.${home >> 8}.${home & 255}` },
  });
  const [[{ socket: wire }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  socket.send(JSON.stringify(question));
  const [, answer] = JSON.parse(String((await once(socket, "message"))[0]));
  return { socket, wire, answer };
}

/** @param {string} url @param {number} home @param {number} size */
export async function openRoom(url, home, size) {
  const { socket: creator, answer: room } = await ask(url, home, ["create", PROTOCOL]);
  creator.close();
  const pages = [];
  for (let seat = 0; seat < size; seat++) {
    const secret = randomBytes(12).toString("hex");
    const arrival = { protocol: PROTOCOL, room, secret, writer: secret, isFirst: true, from: 0, tail: "" };
    const { socket, wire } = await ask(url, home, ["join", arrival]);
    let count = 0;
    const send = (/** @type {(string | number)[]} */ ...message) =>
      socket.send(JSON.stringify(["s", count++, ...message]));
    pages.push({ socket, wire, send });
  }
  return pages;
}

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
