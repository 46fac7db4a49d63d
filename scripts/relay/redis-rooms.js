import { Redis } from "ioredis";
import { MARKS, WATCHER } from "./rooms.js";

/** @import { Arrival, Listener, Message, Rooms } from "./rooms.js" */

const PREFIX = "stackwell:";
/** Every room's id, by the time at which it closes. */
const OPEN = `${PREFIX}rooms`;

// Each script is one step for Redis, so all relays see one order and one clock. They do what memory-rooms.js does.
const PRELUDE = `
  local room, log, open, idle = KEYS[1], KEYS[2], KEYS[3], tonumber(ARGV[1])
  local clock = redis.call('TIME')
  local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
  local created = redis.call('HGET', room, 'created')
  local function get(name, seat) return redis.call('HGET', room, name .. seat) end
  local function set(name, seat, value) redis.call('HSET', room, name .. seat, value) end
  local function keep()
    redis.call('PEXPIRE', room, idle)
    redis.call('PEXPIRE', log, idle)
    redis.call('ZADD', open, now + idle, room)
  end`;

const SCRIPTS = {
  createRoom: `
    redis.call('ZREMRANGEBYSCORE', open, 0, now)
    if redis.call('ZCARD', open) >= tonumber(ARGV[3]) then return 0 end
    redis.call('HSET', room, 'created', now, 'secret0', ARGV[2], 'firm0', 1)
    keep()
    return 1`,
  joinRoom: `
    local secret, writer, isFirst, from, trial = ARGV[2], ARGV[3], ARGV[4] == 'true', ARGV[5], tonumber(ARGV[6])
    if not created then return nil end
    local seat = ${WATCHER}
    for each = 0, 1 do if get('secret', each) == secret then seat = each end end
    for each = 0, 1 do
      local isFree = not get('secret', each) or (not get('firm', each) and now - get('heard', each) > trial)
      if seat == ${WATCHER} and isFirst and isFree then
        seat = each
        set('secret', seat, secret)
      end
    end
    if seat ~= ${WATCHER} and get('writer', seat) ~= writer then
      if isFirst then
        set('writer', seat, writer) set('count', seat, 0) set('heard', seat, now)
      else seat = ${WATCHER} end
    end
    return { seat, now - created, redis.call('GETRANGE', log, from, -1) }`,
  appendLine: `
    local seat, writer, count, body, mark = ARGV[2], ARGV[3], tonumber(ARGV[4]), ARGV[5], tonumber(ARGV[6])
    if not created then return 'closed' end
    if get('writer', seat) ~= writer then return 'replaced' end
    if tonumber(get('count', seat)) ~= count then return nil end
    local age, stamp = math.max(0, now - created), ''
    repeat
      stamp = string.sub('0123456789abcdefghijklmnopqrstuvwxyz', age % 36 + 1, age % 36 + 1) .. stamp
      age = math.floor(age / 36)
    until age == 0
    local line, offset = seat .. stamp .. ' ' .. body .. '\\n', redis.call('STRLEN', log)
    if offset + #line > tonumber(ARGV[7]) then return 'full' end
    redis.call('APPEND', log, line)
    set('count', seat, count + 1) set('heard', seat, now)
    if mark == ${MARKS.commit} then set('firm', seat, 1) end
    if mark == ${MARKS.leave} then redis.call('HDEL', room, 'secret' .. seat, 'writer' .. seat, 'firm' .. seat) end
    keep()
    redis.call('PUBLISH', room, mark .. offset .. ' ' .. line)
    return nil`,
};

/** Rooms that any number of relays share. @implements {Rooms} */
export class RedisRooms {
  /** By channel. @type {Map<string, Listener>} */
  #listeners = new Map();
  #redis;
  #subscriber;
  #limits;

  /** @param {string} url @param {import("./limits.js").Limits} limits */
  constructor(url, limits) {
    this.#limits = limits;
    // While Redis is away, calls fail at once, and the players' pages keep trying.
    this.#redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
    this.#subscriber = this.#redis.duplicate({ enableOfflineQueue: true });
    for (const [name, lua] of Object.entries(SCRIPTS))
      this.#redis.defineCommand(name, { numberOfKeys: 3, lua: PRELUDE + lua });
    this.#redis.on("error", (error) => console.error(`Redis: ${error.message}`));
    this.#subscriber.on("error", () => {});
    this.#subscriber.on("message", (channel, text) => {
      const space = text.indexOf(" ");
      this.#listeners.get(channel)?.(Number(text.slice(1, space)), text.slice(space + 1), Number(text[0]));
    });
  }

  async connect() {
    await Promise.all([this.#redis.connect(), this.#subscriber.connect()]);
  }

  /** @param {keyof typeof SCRIPTS} script @param {string} id @param {...(string | number | boolean)} values @returns {Promise<any>} */
  #run(script, id, ...values) {
    const keys = [`${PREFIX}${id}`, `${PREFIX}${id}:log`, OPEN];
    return Reflect.get(this.#redis, script).call(this.#redis, ...keys, this.#limits.idleMs, ...values);
  }

  /** @param {string} id @param {string} secret */
  async create(id, secret) {
    return (await this.#run("createRoom", id, secret, this.#limits.rooms)) === 1;
  }

  /** @param {string} id @param {Arrival} arrival */
  async join(id, { secret, writer, isFirst, from }) {
    const reply = await this.#run("joinRoom", id, secret, writer, isFirst, from, this.#limits.trialMs);
    return reply ? { seat: reply[0], now: reply[1], log: reply[2] } : undefined;
  }

  /** @param {string} id @param {Message} message */
  async append(id, { seat, writer, count, body, mark }) {
    return (
      (await this.#run("appendLine", id, seat, writer, count, body, mark, this.#limits.log)) ?? undefined
    );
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

  count() {
    return this.#redis.zcount(OPEN, Date.now(), "+inf");
  }

  close() {
    this.#redis.disconnect();
    this.#subscriber.disconnect();
  }
}
