// stackwell/markdown-it
import { existsSync, readFileSync } from "node:fs";
import { blockOf, elementAt, isOurs, linesBefore } from "./fence.js";
import { Sections } from "./sections.js";

/** @import { MarkdownIt, Token } from "markdown-it" */

/** markdown-it-attrs takes what is in braces out of a fence's first line. @param {Token} token */
const infoOf = ({ info, attrs }) =>
  [
    info,
    ...(attrs ?? []).map(([name, value]) => `${name}="${String(value).replaceAll('"', "&quot;")}"`),
  ].join(" ");

/** Our fences among a post's tokens. @param {Token[]} tokens */
export function* fencesIn(tokens) {
  const sections = new Sections();
  for (const token of tokens) {
    if (token.type === "html_block") sections.write(token.content);
    if (token.type === "fence" && isOurs(token.info))
      yield { token, fence: { info: infoOf(token), body: token.content, mirror: sections.mirror } };
  }
}

/** @param {MarkdownIt} markdown */
export default function stackwell(markdown) {
  const { render } = markdown.renderer;
  // Here, and not while parsing, since other plugins parse a post just for its title or excerpt.
  markdown.renderer.render = function (tokens, options, env) {
    // As VitePress, Eleventy and VuePress name it.
    const { path, page, filePath, file = path ?? filePath ?? page?.inputPath, content } = Object(env);
    for (const { token, fence } of fencesIn(tokens)) {
      const before = content && existsSync(file) ? linesBefore(readFileSync(file, "utf8"), content) : 0;
      token.content = `${blockOf(elementAt(fence, file, before + (token.map?.[0] ?? 0) + 1))}\n`;
      token.type = "html_block";
    }
    return render.call(this, tokens, options, env);
  };
}
