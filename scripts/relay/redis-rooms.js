import { Redis } from "ioredis";
import { PREFIX, scriptsFor } from "./redis-scripts.js";

/** @import { Arrival, Author, Listener, Message, Rooms } from "./rooms.js" */

/** A Redis that says nothing for this long is taken to have gone. */
const PATIENCE_MS = 2000;
const REDIAL_MS = 250;

/** Rooms that any number of relays share. @implements {Rooms} */
export class RedisRooms {
  onLoss = () => {};
  /** By channel. @type {Map<string, Listener>} */
  #listeners = new Map();
  #redis;
  #subscriber;
  #lastFault = "";

  /** @param {string} url @param {import("./limits.js").Limits} limits */
  constructor(url, limits) {
    // While Redis is away, calls fail at once. The pages keep trying, and follow their rooms anew as they join.
    this.#redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResubscribe: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: PATIENCE_MS,
      socketTimeout: PATIENCE_MS,
      retryStrategy: () => REDIAL_MS,
      // After a failover, the same name leads to the new primary.
      reconnectOnError: ({ message }) => message.includes("READONLY"),
    });
    this.#subscriber = this.#redis.duplicate({ socketTimeout: undefined });
    for (const { name, lua } of scriptsFor(limits)) this.#redis.defineCommand(name, { numberOfKeys: 1, lua });
    for (const connection of [this.#redis, this.#subscriber]) {
      connection.on("close", () => this.onLoss());
      connection.on("error", ({ message }) => {
        if (message !== this.#lastFault) console.error(`Redis: ${(this.#lastFault = message)}`);
      });
    }
    this.#subscriber.on("message", (channel, text) => {
      const space = text.indexOf(" ");
      this.#listeners.get(channel)?.(Number(text.slice(1, space)), text.slice(space + 1), Number(text[0]));
    });
  }

  async connect() {
    await Promise.all([this.#redis.connect(), this.#subscriber.connect()]);
  }

  /** @param {string} script @param {string} id @param {...(string | number | boolean)} values @returns {Promise<any>} */
  async #run(script, id, ...values) {
    return (await Reflect.get(this.#redis, script).call(this.#redis, PREFIX + id, ...values)) ?? undefined;
  }

  /** @param {string} id @param {string} owner */
  create(id, owner) {
    return this.#run("createRoom", id, owner);
  }

  /** @param {string} id @param {Arrival} arrival */
  async join(id, { secret, writer, isFirst, from, tail }) {
    const welcome = await this.#run("joinRoom", id, secret, writer, isFirst, from, tail);
    return welcome && JSON.parse(welcome);
  }

  /** @param {string} id @param {number} from */
  read(id, from) {
    return this.#run("readLog", id, from);
  }

  /** @param {string} id @param {Message} message */
  append(id, { seat, writer, count, body, mark }) {
    return this.#run("appendLine", id, seat, writer, count, body, mark);
  }

  /** @param {string} id @param {Author & { at: number, summary: string }} fold */
  fold(id, { seat, writer, at, summary }) {
    return this.#run("foldLog", id, seat, writer, at, summary);
  }

  /** @param {string} id @param {Listener} listener */
  follow(id, listener) {
    this.#listeners.set(PREFIX + id, listener);
    return this.#subscriber.subscribe(PREFIX + id);
  }

  /** @param {string} id */
  unfollow(id) {
    this.#listeners.delete(PREFIX + id);
    this.#subscriber.unsubscribe(PREFIX + id).catch(() => {});
  }

  /** @param {string} id */
  async isOpen(id) {
    return (await this.#redis.exists(PREFIX + id)) === 1;
  }

  async count() {
    const [count] = await Promise.all([this.#run("countRooms", ""), this.#subscriber.ping()]);
    return count;
  }

  close() {
    this.#redis.disconnect();
    this.#subscriber.disconnect();
  }
}
