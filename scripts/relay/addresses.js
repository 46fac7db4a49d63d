// Who is asking, and how much each address has had.
import { isIPv6 } from "node:net";
import { Allowance } from "./limits.js";

/** One customer has a whole /64 of IPv6. @param {string} address */
export function networkOf(address) {
  const plain = address.trim().replace(/^::ffff:(?=\d+\.)|%.*/gi, "");
  if (!isIPv6(plain)) return plain.slice(0, 45);
  const [head, tail] = new URL(`http://[${plain}]`).hostname
    .slice(1, -1)
    .split("::")
    .map((half) => half.match(/\w+/g) ?? []);
  return [...head, ...Array(8 - head.length - (tail?.length ?? 0)).fill("0"), ...(tail ?? [])]
    .slice(0, 4)
    .join(":");
}

/** Each trusted proxy adds whom it heard from. What stands before those is the caller's own word. @param {import("node:http").IncomingMessage} request @param {number} proxies */
export function addressOf({ socket, headers }, proxies) {
  const chain = [
    ...(String(headers["x-forwarded-for"] ?? "").match(/[^,\s]+/g) ?? []),
    socket.remoteAddress ?? "",
  ];
  return networkOf(chain[Math.max(0, chain.length - 1 - proxies)]);
}

/** @typedef {{ address: string, connections: number, dials: Allowance, catchingUp: Allowance }} Caller */

export class Callers {
  /** @type {Map<string, Caller>} */
  #all = new Map();
  #limits;
  #now;

  /** @param {import("./limits.js").Limits} limits */
  constructor(limits, now = () => performance.now()) {
    this.#limits = limits;
    this.#now = now;
  }

  /** @param {string} address */
  at(address) {
    const { dials, catchingUp } = this.#limits;
    const caller = this.#all.get(address) ?? {
      address,
      connections: 0,
      dials: new Allowance(dials, this.#now),
      catchingUp: new Allowance(catchingUp, this.#now),
    };
    this.#all.set(address, caller);
    return caller;
  }

  sweep() {
    for (const [address, { connections, dials, catchingUp }] of this.#all)
      if (connections === 0 && dials.isFull && catchingUp.isFull) this.#all.delete(address);
  }
}
