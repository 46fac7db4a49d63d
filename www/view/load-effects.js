import { once } from "../engine/module.js";

const load = once(() => import("./effects/index.js"));
/** @type {Awaited<ReturnType<typeof load>> | undefined} */
let effects;

/** The first piece needs no effects, so they load at its first move. Without them the game goes on. @param {(module: NonNullable<typeof effects>) => unknown} use */
export function withEffects(use) {
  if (effects) use(effects);
  else
    load().then(
      (loaded) => use((effects = loaded)),
      () => {},
    );
}
