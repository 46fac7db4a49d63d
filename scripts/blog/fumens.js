// Finds where each fumen in some text begins and ends. Only the engine reads them.

/** @typedef {(text: string) => Promise<unknown[]>} Decode */

const MARKER = /[vmd]11\d(?:\\?@|%(?:25)*40|&#(?:64|x40);)(?=[A-Za-z\d+/\\%&])/gi;
/** Digits, plain or escaped, with nothing between them. */
const RUN = /^(?:[A-Za-z\d+/?@\\]|%(?:25)*(?:2B|2F|3F|40)|&#\w+;)+/i;
const MAIL = /^\w+@[\w-]+(\.[a-z]{2,})+\b/;

/** The text's fumens, each cut down to the words that it is made of. One that does not read is left for its caller to refuse. @param {string} text @param {Decode} decode */
export async function fumensIn(text, decode) {
  const countPages = (/** @type {string} */ part) =>
    decode(part).then(
      ({ length }) => length,
      () => 0,
    );
  const starts = [...text.matchAll(MARKER)].map(({ index }) => index);
  const found = [];
  for (const [order, index] of starts.entries()) {
    const rest = text.slice(index, starts[order + 1]);
    // An editor may have broken it over lines, in a quotation too.
    const runs = [RUN.exec(rest)?.[0] ?? ""];
    const more = /^[ \t]*\r?\n[ \t>]*/;
    for (let left = rest.slice(runs[0].length); more.test(left);) {
      const run = RUN.exec((left = left.replace(more, "")))?.[0] ?? "";
      runs.push(run);
      left = left.slice(run.length);
    }
    const [alone, joined] = [runs[0], runs.join("\n").trim()];
    const pages = await countPages(alone);
    const fumen = joined !== alone && (await countPages(joined)) > pages ? joined : alone;
    if (pages > 0 || !MAIL.test(rest)) found.push({ index, fumen });
  }
  return found;
}
