// stackwell/hexo: the fences, the script in each page's head, and the files that it loads.
import { createReadStream } from "node:fs";
import path from "node:path";
import MarkdownIt from "markdown-it";
import { blockOf, elementAt, linesBefore } from "./fence.js";
import { blogFiles } from "./files.js";
import { fencesIn } from "./markdown-it.js";

const FOLDER = "stackwell";
/** Hexo's own filter for fences has 10. */
const PRIORITY = 5;

/** @param {{ content: string, raw?: string, source?: string, lang?: string }} post @param {string} [language] of the site */
function drawFences(post, language) {
  const lines = post.content.split(/\r?\n/);
  const before = linesBefore(post.raw ?? "", post.content);
  for (const { token, fence } of fencesIn(new MarkdownIt({ html: true }).parse(post.content, {}))) {
    const [first, end] = token.map ?? [0, 0];
    // It may be in a list or a quotation.
    const lead = lines[first].split(token.markup)[0];
    lines.fill(lead.replace(/[^>\s]/g, " "), first, end);
    lines[first] =
      lead + blockOf(elementAt({ ...fence, lang: post.lang ?? language }, post.source, before + first + 1));
  }
  post.content = lines.join("\n");
}

/** @param {{ config: { root: string, language?: string | string[] }, extend: any }} hexo */
export default function stackwell({ config, extend }) {
  // Many themes leave the language out of their pages.
  const [language] = [config.language].flat().filter((name) => name && name !== "default");
  extend.filter.register(
    "before_post_render",
    (/** @type {any} */ post) => drawFences(post, language),
    PRIORITY,
  );
  const script = () =>
    `<script type="module" src="${path.posix.join(config.root, FOLDER, "figure.js")}"></script>`;
  extend.injector.register("head_end", script);
  extend.generator.register("stackwell", () =>
    [...blogFiles()].map(([name, file]) => ({
      path: `${FOLDER}/${name}`,
      data: () => createReadStream(file),
    })),
  );
}
