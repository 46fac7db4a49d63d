// What memory-rooms.js does, in Lua. Each script is one step for Redis, so all relays see one order and one clock.
import { commonOf } from "./limits.js";
import { CHUNK, MARKS, SEATS, TAKEN, UNCOUNTED, WATCHER } from "./rooms.js";

export const PREFIX = "stackwell:2:";

/** Each takes a room's key, and then its own values. @param {import("./limits.js").Limits} limits */
export function scriptsFor(limits) {
  const prelude = `
    local room, log = KEYS[1], KEYS[1] .. ':log'
    -- Every room by the time at which it closes, the size of each log, and their sum.
    local open, sizes, total = '${PREFIX}rooms', '${PREFIX}sizes', '${PREFIX}bytes'
    local clock = redis.call('TIME')
    local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
    local created, start, length, foldedAt, owner = unpack(redis.call('HMGET', room, 'created', 'start', 'length', 'foldedAt', 'owner'))
    start, length, foldedAt = tonumber(start), tonumber(length), tonumber(foldedAt)
    local function get(name, seat) return redis.call('HGET', room, name .. seat) end
    local function set(name, seat, value) redis.call('HSET', room, name .. seat, value) end
    local function text(from, to) return to > from and redis.call('GETRANGE', log, from - start, to - start - 1) or '' end
    local function keep(life)
      redis.call('PEXPIRE', room, life)
      redis.call('PEXPIRE', log, life)
      redis.call('ZADD', open, now + life, room)
      redis.call('ZADD', owner, now + life, room)
      redis.call('PEXPIRE', owner, ${Math.max(limits.idleMs, limits.emptyMs)})
    end
    local function grow(bytes)
      redis.call('HINCRBY', sizes, room, bytes)
      redis.call('INCRBY', total, bytes)
    end
    local function sweep()
      for _, closed in ipairs(redis.call('ZRANGEBYSCORE', open, 0, now)) do
        redis.call('DECRBY', total, redis.call('HGET', sizes, closed) or 0)
        redis.call('HDEL', sizes, closed)
      end
      redis.call('ZREMRANGEBYSCORE', open, 0, now)
    end
    local function trim()
      if start == foldedAt then return end
      redis.call('SET', log, text(foldedAt, length), 'PX', ${limits.idleMs})
      grow(start - foldedAt)
      start = foldedAt
      set('start', '', start)
    end
    local function fits(more)
      local size, all = length - start + more, (redis.call('GET', total) or 0) + more
      return size <= ${limits.log} and all <= (size > ${limits.share} and ${commonOf(limits)} or ${limits.logs})
    end
    local function write(seat, body, mark)
      local age, stamp = math.max(0, now - created), ''
      repeat
        stamp = string.sub('0123456789abcdefghijklmnopqrstuvwxyz', age % 36 + 1, age % 36 + 1) .. stamp
        age = math.floor(age / 36)
      until age == 0
      local line = string.format('%x', seat) .. stamp .. ' ' .. body .. '\\n'
      if not fits(#line) then sweep() trim() end
      if not fits(#line) then return false end
      redis.call('APPEND', log, line)
      redis.call('PUBLISH', room, mark .. length .. ' ' .. line)
      grow(#line)
      length = length + #line
      set('length', '', length)
      return true
    end`;
  const scripts = {
    createRoom: `
      owner = '${PREFIX}owner:' .. ARGV[1]
      sweep()
      redis.call('ZREMRANGEBYSCORE', owner, 0, now)
      if redis.call('ZCARD', owner) >= ${limits.roomsFromOne} then return 'greedy' end
      if redis.call('ZCARD', open) >= ${limits.rooms} then return 'busy' end
      redis.call('HSET', room, 'created', now, 'owner', owner, 'start', 0, 'length', 0, 'foldedAt', 0, 'summary', '')
      keep(${limits.emptyMs})`,
    joinRoom: `
      local secret, writer, from, tail = ARGV[1], ARGV[2], tonumber(ARGV[4]), ARGV[5]
      if not created then return nil end
      local isRewound = from - #tail >= start and (from > length or text(from - #tail, from) ~= tail)
      local mayTake, seat, free, silent = ARGV[3] == 'true' or isRewound, ${WATCHER}, nil, nil
      for each = ${SEATS - 1}, 0, -1 do
        local held = get('secret', each)
        if held == secret then seat = each
        elseif not held then free = each
        elseif now - get('heard', each) > ${limits.seatMs} then silent = each end
      end
      if seat == ${WATCHER} and mayTake and (free or silent) and write(free or silent, '${TAKEN}', ${MARKS.prompt}) then
        seat = free or silent
        set('secret', seat, secret) set('writer', seat, '')
        keep(${limits.idleMs})
      end
      if seat ~= ${WATCHER} and get('writer', seat) ~= writer then
        if mayTake then set('writer', seat, writer) set('count', seat, 0) set('heard', seat, now)
        else seat = ${WATCHER} end
      end
      local welcome = { seat = seat, now = now - created, length = length, count = tonumber(get('count', seat)) or 0, from = from }
      if mayTake or from - #tail < start then
        welcome.from, welcome.summary, welcome.isRewound = foldedAt, get('summary', ''), isRewound
      end
      return cjson.encode(welcome)`,
    readLog: `
      local from = tonumber(ARGV[1])
      if created and from >= start then return text(from, math.min(length, from + ${CHUNK})) end`,
    appendLine: `
      local seat, writer, count, body, mark = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3]), ARGV[4], tonumber(ARGV[5])
      if not created then return 'closed' end
      if get('writer', seat) ~= writer then return 'replaced' end
      if count == ${UNCOUNTED} then write(seat, body, mark) return nil end
      local due = tonumber(get('count', seat))
      if count ~= due then return count > due and 'outOfTurn' or nil end
      if not write(seat, body, mark) then return 'full' end
      set('count', seat, count + 1) set('heard', seat, now)
      if mark == ${MARKS.leave} then redis.call('HDEL', room, 'secret' .. seat, 'writer' .. seat) end
      keep(${limits.idleMs})`,
    foldLog: `
      local at = tonumber(ARGV[3])
      if not created or get('writer', ARGV[1]) ~= ARGV[2] or at <= foldedAt or at > length then return nil end
      trim()
      redis.call('HSET', room, 'foldedAt', at, 'summary', ARGV[4])`,
    // Its write fails on a Redis that is read-only or out of memory.
    countRooms: `
      redis.call('INCRBY', total, 0)
      sweep()
      return redis.call('ZCARD', open)`,
  };
  return Object.entries(scripts).map(([name, lua]) => ({ name, lua: prelude + lua }));
}
