// A browser profile in memory, and tabs that share it.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { importEngine } from "../engine/inside.js";
import { Disk } from "../unit/rig.js";

export const www = await importEngine("../../tests/storage/parts.js");
await Promise.all([www.init(), www.load()]);
globalThis.createImageBitmap = async () => ({ height: 16 });

export const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

export class Profile {
  disk = new Disk();
  databases = new IDBFactory();
  /** While this is set, writes fail as they do past the browser's quota. Deleting still works. */
  isFull = false;

  constructor(items = {}) {
    this.disk.items = new Map(Object.entries(items));
  }

  /** Does what the shell does before its first screen. */
  async open(t) {
    const life = new AbortController();
    setMaxListeners(50, life.signal);
    t.after(() => life.abort());
    const { window, storage } = this.disk.open();
    const problems = [];
    const store = new www.Store(
      (problem) => problems.push(problem),
      () => storage,
    );
    globalThis.indexedDB = this.databases;
    const database = new www.Database(true);
    database.problems.add(life.signal, (problem) => problems.push(problem));
    this.#limit(await database.connection);
    await www.keepJournal(database, new www.Store(undefined, () => storage), window, life.signal);
    const names = store.names(www.FORMER_KEYS);
    if (names.length > 0) await www.moveIn({ store, database }, names, await www.documents());
    await Promise.all(
      (await www.documents()).filter(({ accepts }) => accepts).map((each) => database.hold(each)),
    );
    return {
      window,
      problems,
      store,
      database,
      devices: {},
      documents: www.documents,
      settings: new www.Settings(store, database, life.signal),
      records: new www.Records(store, database),
      games: new www.SavedGames(database),
      close: () => life.abort(),
    };
  }

  #limit(connection) {
    const prototype = IDBObjectStore.prototype;
    const put = (prototype.realPut ??= prototype.put);
    Profile.owners.set(connection?._rawDatabase, this);
    prototype.put = function (row) {
      const request = put.call(this, row);
      const { transaction } = this;
      if (Profile.owners.get(transaction.db._rawDatabase)?.isFull)
        queueMicrotask(() => transaction._state === "finished" || transaction._abort("QuotaExceededError"));
      return request;
    };
  }

  static owners = new Map();
}

/** Everything that a backup would hold, by document. */
export async function contentsOf(tab) {
  void tab.records.save;
  const all = [...(await www.gather(tab, await www.documents()))];
  return Object.fromEntries(all.map(([{ name }, entries]) => [name, Object.fromEntries(entries)]));
}

/** Resolves once this tab has heard of a change to the collection. */
export const hears = ({ database }, collection) =>
  new Promise((resolve) => database.watch(collection, new AbortController().signal, resolve));

/** Plays a game to a top-out, and stores it as a solo game's end does. */
export function finishGame(tab, { date, options = {}, keys = ["hardDrop"] }) {
  const game = new www.Game({ ...options, handling: { safeLock: 0 } });
  for (let step = 0; !game.state().over; step++)
    for (const pressed of [true, false]) game.input(keys[step % keys.length], pressed, step * 10);
  const { key } = tab.records.list(options);
  const { eligible } = tab.records.submit(game, date);
  const [state, replay] = [game.state(), game.replay()];
  www.remember(tab, state, replay, { date, key: eligible ? key : undefined });
  game.free();
  return { ...state, date, replay };
}

/** Resolves once all that the tab has written so far is stored, or refused. */
export const written = ({ database }) => database.put(www.SKIN, "nothing");
