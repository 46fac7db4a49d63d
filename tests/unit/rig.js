// Stand-ins for what the shell gets from a browser.
import { setImmediate as turn } from "node:timers/promises";
import { Router } from "../../www/shell/router.js";

export const route = (name, params = {}) => ({ name, params });

/** A router whose screens do nothing but keep a log. `slow` and `broken` say how some of them load. */
export function routerRig() {
  const rig = { log: [], navigators: {}, views: {}, slow: new Map(), broken: new Set() };
  rig.router = new Router({
    has: () => true,
    show() {},
    onClose() {},
    async open({ name }, navigate, signal) {
      rig.navigators[name] = navigate;
      signal.addEventListener("abort", () => rig.log.push(`close ${name}`));
      await rig.slow.get(name);
      if (rig.broken.has(name)) throw new Error(name);
      return (rig.views[name] = {
        resume: (result = "") => rig.log.push(`resume ${name} ${result}`.trim()),
        suspend: () => rig.log.push(`suspend ${name}`),
      });
    },
  });
  rig.names = () => rig.router.routes.map(({ name }) => name).join(" ");
  rig.take = async () => (await turn(), rig.log.splice(0));
  return rig;
}

/** A tab's history, as the HTML standard has it: traversal is later and can be refused, writing is at once. */
export class Tab extends EventTarget {
  entries = [{ href: "https://example.org/elsewhere", state: null }];
  index = 0;

  constructor(href) {
    super();
    this.#push({ href, state: null });
    const tab = this;
    const entryOf = (state, href) => ({ href, state: structuredClone(state) });
    this.history = {
      get state() {
        return tab.entries[tab.index].state;
      },
      pushState: (state, _, address) => this.#push(entryOf(state, address)),
      replaceState: (state, _, address) => (this.entries[this.index] = entryOf(state, address)),
      go: (steps) => setImmediate(() => this.#traverse(steps)),
      back: () => this.history.go(-1),
    };
  }

  get location() {
    return new URL(this.entries[this.index].href);
  }

  get hasLeft() {
    return this.index === 0;
  }

  #push(entry) {
    this.entries.splice(++this.index, Infinity, entry);
  }

  #traverse(steps) {
    if (!this.entries[this.index + steps]) return;
    this.index += steps;
    if (!this.hasLeft) this.#pop();
  }

  #pop() {
    this.dispatchEvent(Object.assign(new Event("popstate"), { state: this.history.state }));
  }

  followLink(hash) {
    const entry = { href: new URL(hash, this.location).href, state: null };
    if (entry.href === this.location.href) this.entries[this.index] = entry;
    else this.#push(entry);
    this.#pop();
  }
}

/** A localStorage with a quota in characters, which sends each other window its `storage` event when told to. */
export class Disk {
  items = new Map();
  quota = Infinity;
  #windows = [];
  #waiting = [];

  open() {
    const window = new EventTarget();
    this.#windows.push(window);
    const tell = (key) =>
      this.#waiting.push(...this.#windows.filter((other) => other !== window).map((other) => [other, key]));
    const storage = {
      getItem: (key) => this.items.get(key) ?? null,
      removeItem: (key) => this.items.delete(key) && tell(key),
      setItem: (key, text) => {
        const growth = text.length - (this.items.get(key)?.length ?? 0);
        if (growth > 0 && this.used + growth > this.quota) throw new DOMException("", "QuotaExceededError");
        this.items.set(key, text);
        tell(key);
      },
    };
    // Its keys are its own properties, as a real store's are.
    const listed = new Proxy(storage, {
      ownKeys: () => [...this.items.keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    });
    return { window: Object.assign(window, { document: { hidden: false } }), storage: listed };
  }

  get used() {
    return [...this.items.values()].join("").length;
  }

  deliver() {
    for (const [window, key] of this.#waiting.splice(0))
      window.dispatchEvent(Object.assign(new Event("storage"), { key }));
  }
}
