// Where the game is served from, for the links that it hands out.

/**
 * The address of a page that opens our links. A bundler leaves index.html behind, but carries along the
 * single file that is named here.
 * @param {import("./types.js").Page} page
 */
export const siteOf = ({ isHome }) =>
  isHome
    ? location.href.replace(/[?#].*/s, "")
    : new URL("./stackwell.html", import.meta.url).href.replace(/\/stackwell\.html$/, "/");

/** Whether an address works only on this computer. @param {string} site */
export function isLocal(site) {
  const { protocol, hostname } = new URL(site);
  return protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}
