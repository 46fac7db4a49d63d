// Finds the figures in a post, as a browser would after the blog had been built.
import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { isOurs } from "./fence.js";
import { fumensIn } from "./fumens.js";
import { Sections } from "./sections.js";

/** @typedef {{ line: number, options?: Record<string, string>, fence?: import("./fence.js").Fence, block?: number, mirror?: string }} Found `block` counts a post's fenced blocks of any language, from 0 */
/** @typedef {{ line: number, text: string, mirror?: string, goal?: string }} Words that may hold fumens */

const markdown = new MarkdownIt({ html: true });
const lineEndsIn = (/** @type {string} */ text) => text.split("\n").length - 1;

/** Takes HTML in pieces, each with the line on which it begins. */
class Reader {
  /** @type {(Found | Words)[]} */
  parts = [];
  sections = new Sections();
  #line = 1;
  /** The text since the last tag. @type {Words | undefined} */
  #words;
  /** One of our tags, until it closes. @type {{ name: string, line: number, options: Record<string, string>, mirror?: string, text: string, slots: boolean[] } | undefined} */
  #tag;
  /** A link's words often repeat its address, cut short. */
  #isInFumenLink = false;
  #tagLine = 1;
  #parser = new Parser({
    onopentagname: () => (this.#tagLine = this.#line),
    onopentag: (name, attributes) => this.#open(name, attributes),
    ontext: (text) => this.#add(text),
    onclosetag: (name, isImplied) => this.#close(name, isImplied),
  });

  /** @param {string} html @param {number} [line] */
  write(html, line = this.#line) {
    this.#line = line;
    for (const part of html.split(/(?<=\n)|(?=<)/)) {
      this.sections.write(part);
      this.#parser.write(part);
      this.#line += lineEndsIn(part);
    }
  }

  end() {
    this.#parser.end();
    return this.parts;
  }

  /** @param {string} name @param {Record<string, string>} attributes */
  #open(name, attributes) {
    if (name === "wbr" || name === "br") return;
    const [line, { mirror }] = [this.#tagLine, this.sections];
    this.#words = undefined;
    const isOurTag = name === "stackwell-figure" || name === "stackwell-game";
    if (isOurTag && this.#tag?.name === name) this.#finish(true);
    if (this.#tag) return void this.#tag.slots.push("slot" in attributes);
    if (isOurTag) return void (this.#tag = { name, line, mirror, options: attributes, text: "", slots: [] });
    for (const text of Object.values(attributes))
      this.parts.push({ line, text, mirror, goal: /[?&]goal=([\w-]+)/.exec(text)?.[1] });
    if (name === "a") this.#isInFumenLink = /11\d(@|%)/.test(attributes.href ?? "");
  }

  /** @param {string} text */
  #add(text) {
    if (this.#tag) this.#tag.text += this.#tag.slots.includes(true) ? "" : text;
    else if (this.#words) this.#words.text += text;
    else if (!this.#isInFumenLink)
      this.parts.push((this.#words = { line: this.#line, text, mirror: this.sections.mirror }));
  }

  /** @param {string} name @param {boolean} isImplied */
  #close(name, isImplied) {
    if (name === "wbr" || name === "br") return;
    this.#words = undefined;
    if (name === "a") this.#isInFumenLink = false;
    if (this.#tag?.slots.pop() === undefined) this.#finish(isImplied);
  }

  /** @param {boolean} isImplied the tag was never closed */
  #finish(isImplied) {
    if (!this.#tag) return;
    const { name, line, mirror, options, text } = this.#tag;
    this.#tag = undefined;
    const hasSource = options.fumen || options.board || options.piece;
    if (name === "stackwell-game") {
      const { fumen, page, goal } = options;
      if (fumen) this.parts.push({ line, options: { fumen, ...(page && { page }), ...(goal && { goal }) } });
    } else if (hasSource) this.parts.push({ line, mirror, options });
    // Prose may name the tag without being one.
    else if (isImplied) this.parts.push({ line, mirror, text });
    else if (text.trim()) this.parts.push({ line, mirror, options: { ...options, fumen: text.trim() } });
  }
}

/** @param {Reader} reader @param {string} text */
function readMarkdown(reader, text) {
  // Hugo's shortcode stands for the game's tag.
  const tokens = markdown.parse(
    text.replace(/\{\{<\s*stackwell\b(.*?)>\}\}/gs, "<stackwell-game$1></stackwell-game>"),
    {},
  );
  let block = 0;
  for (const token of tokens) {
    const line = token.map ? token.map[0] + 1 : undefined;
    if (token.type === "fence" && isOurs(token.info)) {
      const fence = { info: token.info, body: token.content, mirror: reader.sections.mirror };
      reader.parts.push({ line: Number(line), fence, block });
    } else {
      const html = markdown.renderer.render([token], markdown.options, {});
      // A fence's text begins on its second line, and a tag that the renderer adds takes up none.
      if (token.type === "fence") reader.write(html, Number(line) + 1);
      else reader.write(token.nesting === 0 ? html : html.trim(), line);
    }
    if (token.type === "fence") block++;
  }
}

/** @param {string} text @param {boolean} isHtml @param {import("./fumens.js").Decode} decode @returns {Promise<Found[]>} */
export async function figuresIn(text, isHtml, decode) {
  const reader = new Reader();
  if (isHtml) reader.write(text);
  else readMarkdown(reader, text);
  /** @type {Found[]} */
  const found = [];
  for (const part of reader.end()) {
    if (!("text" in part)) found.push(part);
    else {
      const { line, mirror, goal } = part;
      for (const { index, fumen } of await fumensIn(part.text, decode))
        found.push({
          line: line + lineEndsIn(part.text.slice(0, index)),
          mirror,
          options: { fumen, ...(goal && { goal }) },
        });
    }
  }
  return found;
}
