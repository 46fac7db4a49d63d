// A deploy removes the files that an open page has yet to load. Its elements then carry on in the new build.
import { h } from "../../base/dom.js";

/** @import { Tenant } from "./element.js" */

/** Where each build's entry script leaves itself. Builds of every age meet here, so neither this nor `Tenant` may change. */
const LATEST = Symbol.for("stackwell tenant");

/** @param {Tenant} tenant */
export const announce = (tenant) => Reflect.set(globalThis, LATEST, tenant);

/**
 * Loads the entry script again, past every cache.
 * @param {string} entry its address
 * @returns {Promise<Tenant>} that of the build now on the server or, if it cannot be reached, the last one seen
 */
export async function latestTenant(entry) {
  const address = new URL(entry);
  // Under another name, a bundler has made it part of the page's own script, which must not run twice.
  if (address.pathname.endsWith("/stackwell.js")) {
    address.searchParams.set("at", String(Date.now()));
    const script = document.head.appendChild(h("script", { type: "module", src: address }));
    await new Promise((resolve) => (script.onload = script.onerror = resolve));
    script.remove();
  }
  return Reflect.get(globalThis, LATEST);
}
