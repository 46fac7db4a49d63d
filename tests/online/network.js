// A bad network in made-up time, between real pages and a real relay.
import { Callers } from "../../scripts/relay/addresses.js";
import { Hub } from "../../scripts/relay/hub.js";
import { LIMITS } from "../../scripts/relay/limits.js";
import { MemoryRooms } from "../../scripts/relay/memory-rooms.js";

const LONGEST_DELAY_MS = 400;

/** One end of a connection, as the relay and a page each know it. */
class End {
  handlers = new Map();
  isOpen = true;
  /** Like TCP, it delivers in order. */
  arrivesAt = 0;

  on(type, handle) {
    this.handlers.set(type, handle);
  }

  hear(type, ...values) {
    if (this.isOpen) this.handlers.get(type)?.(...values);
  }

  close() {
    this.hear("disconnect");
    this.isOpen = false;
  }
}

export class Network {
  now = 0;
  counts = { duplicates: 0, drops: 0 };
  #due = [];

  /** `garble` changes what the relay sends, to show that the checks can fail. */
  constructor({ below }, garble = (text) => text) {
    this.below = below;
    this.garble = garble;
    this.rooms = new MemoryRooms(LIMITS, () => this.now);
    this.hub = new Hub(this.rooms, LIMITS, {
      now: () => this.now,
      later: (delay, work) => this.at(this.now + delay, work),
    });
    this.caller = new Callers(LIMITS, () => this.now).at("");
  }

  at(time, work) {
    const place = this.#due.findLastIndex((event) => event.time <= time);
    this.#due.splice(place + 1, 0, { time, work });
  }

  async runUntil(isDone) {
    while (!isDone()) {
      const { time, work } = this.#due.shift();
      this.now = time;
      // The relay answers a join after a few promises.
      if (work() === "join") await new Promise(setImmediate);
    }
  }

  /** One person's line, which can be cut for a while. */
  line() {
    const delay = this.below(LONGEST_DELAY_MS);
    let [downUntil, wire] = [0, undefined];
    const carry = (from, wire, deliver) => {
      if (wire.isCut) return;
      const jittered = Math.min(LONGEST_DELAY_MS, delay + this.below(150));
      from.arrivesAt = Math.max(from.arrivesAt, this.now + jittered);
      this.at(from.arrivesAt, () => (wire.isCut ? undefined : deliver()));
    };
    const dial = () => {
      const own = (wire = { isCut: this.now < downUntil, ends: [new End(), new End()] });
      own.ends.forEach((from, side) => {
        const to = own.ends[1 - side];
        from.emit = (type, ...values) => {
          const sent = type === "l" ? [values[0], this.garble(values[1])] : values;
          const isDoubled = (type === "s" || type === "l") && this.below(20) === 0;
          this.counts.duplicates += isDoubled;
          for (let copy = 0; copy <= isDoubled; copy++)
            carry(from, own, () => (to.hear(type, ...sent), type));
        };
        from.deliver = async (...message) => (from.emit(...message), from.isOpen);
        from.disconnect = () => {
          from.close();
          carry(from, own, () => to.close());
        };
      });
      this.hub.admit(own.ends[1], this.caller);
      carry(own.ends[1], own, () => own.ends[0].hear("connect"));
      return own.ends[0];
    };
    /** Whatever is on its way is lost. Half the time, neither end is told. */
    const cut = (ms) => {
      downUntil = this.now + ms;
      this.counts.drops++;
      if (!wire) return;
      wire.isCut = true;
      if (this.below(2)) for (const end of wire.ends) end.close();
    };
    return { dial, cut };
  }
}
