// Where the game is served from, for the links that it hands out.

/** A bundler renames this file, and leaves our index.html behind. */
export const isBundled = !/-[0-9a-f]{10}\.js$/.test(new URL(import.meta.url).pathname);

/** The address of a page that opens our links. In a bundled site, that is the article itself. @param {import("./types.js").Page} page */
export const siteOf = ({ isHome }) =>
  isHome || isBundled
    ? location.href.replace(isHome ? /[?#].*/s : /#.*/s, "")
    : import.meta.url.replace(/[^/]*$/, "");

/** Whether an address works only on this computer. @param {string} site */
export function isLocal(site) {
  const { protocol, hostname } = new URL(site);
  return protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}
