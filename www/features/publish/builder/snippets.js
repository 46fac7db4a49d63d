// The text that a blogger pastes, made from the element's attributes.

/**
 * @typedef {object} Embed
 * @property {Record<string, string>} attributes
 * @property {string} site any address in the folder that the game is served from
 * @property {string} label the frame's title and the link's words
 */

const GAME_HEIGHT = 560;
const DIAGRAM_HEIGHT = 420;

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Braces are escaped for blog templates, and line ends for Markdown. @param {string} text */
const escapeHtml = (text) =>
  text.replace(/[&<>"{}\r\n]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);

/** @param {Embed} embed */
const heightOf = ({ attributes }) => (attributes.mode ? GAME_HEIGHT : DIAGRAM_HEIGHT);

/** @param {string} site */
const scriptTag = (site, file = "stackwell.js") =>
  `<script type="module" src="${escapeHtml(new URL(file, site).href)}"></script>`;

/** @param {Omit<Embed, "label">} embed */
export function figure({ attributes, site }) {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value)}"` : name,
  );
  return `${scriptTag(site, "figure.js")}\n<stackwell-figure ${pairs.join(" ")}></stackwell-figure>`;
}

/** @param {Embed} embed */
export function link({ attributes, site }) {
  const query = Object.entries(attributes).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `${new URL("embed.html", site)}?${query.join("&")}`;
}

/** The opening tag has a line to itself, which makes Markdown pass the block through. @param {Embed} embed */
export function tag(embed) {
  const pairs = Object.entries(embed.attributes).map(([name, value]) => `${name}="${escapeHtml(value)}"`);
  return `${scriptTag(embed.site)}
<stackwell-game ${pairs.join(" ")} style="display:block;height:${heightOf(embed)}px">
  <a href="${escapeHtml(link(embed))}">${escapeHtml(embed.label)}</a>
</stackwell-game>`;
}

/** @param {Embed} embed */
export const iframe = (embed) =>
  `<iframe src="${escapeHtml(link(embed))}" title="${escapeHtml(embed.label)}" ` +
  `style="display:block;width:100%;height:${heightOf(embed)}px;border:0" ` +
  `allow="fullscreen; gamepad; clipboard-write; screen-wake-lock; keyboard-map" loading="lazy"></iframe>`;

/** @param {Embed} embed */
export function shortcode({ attributes }) {
  const quote = (/** @type {string} */ value) => value.replace(/[\s\\]+/g, " ").replaceAll('"', '\\"');
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${quote(value)}"`);
  return `{{< stackwell ${pairs.join(" ")} >}}`;
}

/** One file serves every embed on a site. Hugo escapes the values itself. @param {Embed} embed */
export function shortcodeFile({ site }) {
  const names = [
    "mode",
    "rules",
    "seed",
    "board",
    "fumen",
    "page",
    "queue",
    "hold",
    "goal",
    "replay",
    "relay",
    "drill",
    "flips",
    "theme",
    "lang",
  ];
  const page = escapeHtml(new URL("embed.html", site).href);
  // Not `with`, which would drop hold=false and seed=0.
  return `{{- $given := or .Params dict -}}
${scriptTag(site)}
<stackwell-game
${names.map((name) => `  {{- if isset $given "${name}" }} ${name}="{{ .Get "${name}" }}"{{ end }}`).join("\n")}
  style="display:block;height:{{ if or (.Get "board") (.Get "fumen") }}${DIAGRAM_HEIGHT}{{ else }}${GAME_HEIGHT}{{ end }}px">
  <a href="${page}?{{ range $name, $value := .Params }}{{ $name }}={{ $value }}&amp;{{ end }}">Stackwell</a>
</stackwell-game>`;
}
