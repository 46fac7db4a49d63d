// Finds the figures in a post.

/** @typedef {{ line: number, options: Record<string, string>, wrapped?: string }} Found `wrapped` is the fumen with the lines that may continue it */

const TAG = /<stackwell-figure\b((?:"[^"]*"|'[^']*'|[^"'>])*)>(?:([^<]*)<\/stackwell-figure>)?/;
const FUMEN = /[vmd]11\d(?:@|%40)(?:[A-Za-z\d+/?]|%[23][BF])+(?![A-Za-z\d+/]|\.[a-z]{2})/;
/** An editor may have broken a long fumen, in a quotation too. */
const REST = /^(?:[ \t]*\r?\n[ \t>]*(?![vmd]11\d@)[A-Za-z\d+/?]+)+/;
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+)))?/g;
/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

/** Every `<stackwell-figure>` with its attributes, and every other fumen. @param {string} text @returns {Found[]} */
export function figuresIn(text) {
  let [line, counted] = [1, 0];
  return [...text.matchAll(new RegExp(`${TAG.source}|${FUMEN.source}`, "gim"))].flatMap(
    ({ 0: whole, 1: attributes, 2: inside, index }) => {
      line += text.slice(counted, index).split("\n").length - 1;
      counted = index;
      if (attributes === undefined) {
        const rest = REST.exec(text.slice(index + whole.length))?.[0];
        return { line, options: { fumen: whole }, wrapped: rest && whole + rest };
      }
      /** @type {Record<string, string>} */
      const options = {};
      for (const [, name, ...values] of attributes.matchAll(ATTRIBUTE))
        options[name.toLowerCase()] = values
          .join("")
          .replace(/&(#?\w+);/g, (entity, word) => ENTITIES[word] ?? entity);
      if (!options.fumen && inside?.trim()) options.fumen = inside.trim();
      // Prose may name the tag without being one.
      return options.fumen || options.board ? { line, options } : [];
    },
  );
}
