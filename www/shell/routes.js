// Routes as data, and as the fragment of an address.

/** @typedef {{ name: string, params: import("../ui/types.js").Params }} Route */

/** Browsers refuse addresses of about a megabyte. A longer replay still survives a reload, in the tab's history. */
const LONGEST_VALUE = 500_000;

/** Whatever is not ours, such as `#top`, is the title. @param {string} fragment with its `#` @returns {Route} */
export function parse(fragment) {
  const [, replay] = /^#replay(?:=|%3D)(.*)/is.exec(fragment) ?? [];
  if (replay !== undefined)
    return { name: "replay", params: { replay: new URLSearchParams(`=${replay}`).get("") } };
  const [, name = "", query = ""] = /^#\/([^/?]*)\/?(?:\?(.*))?/s.exec(fragment) ?? [];
  return {
    name: name.toLowerCase() || "title",
    params: name ? Object.fromEntries(new URLSearchParams(query)) : {},
  };
}

/** Only parameters that are text are in it. @param {Route} route */
export function format({ name, params }) {
  const shown = Object.entries(params).filter(
    ([, value]) => typeof value === "string" && value.length <= LONGEST_VALUE,
  );
  const query = String(new URLSearchParams(shown)).replaceAll("%7E", "~");
  if (name === "title") return "";
  if (name === "replay" && shown.length === 1 && shown[0][0] === "replay") return `#${query}`;
  return `#/${name}${query && "?"}${query}`;
}
