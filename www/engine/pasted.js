// The one reader of text that has been through chat, mail or an address bar.

const SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** A replay's prefix, length and checksum: see docs/formats.md. */
const ENVELOPE = 12;
/** How many words that begin as a replay does are tried. */
const MOST_TRIES = 20;

/** Undoes what was done to a replay or a fumen on its way: escapes of every kind, and quotation marks. @param {string} text */
export function unescaped(text) {
  let plain = text.normalize("NFKC").replace(/<wbr\/?>|=\r?\n(?!SW)/gi, "");
  // Each redirect encodes the address again.
  for (let round = 0; round < 4; round++) {
    plain = plain.replace(/%([\da-f]{2})|=(3D)|&#(\w+);/gi, (_, percent, mail, entity) =>
      String.fromCharCode(Number(entity ? `0${entity}` : `0x${percent ?? mail}`)),
    );
  }
  // A line may begin with any of these. The last is a no-break space, once it has been percent-encoded.
  return plain
    .replace(/<br ?\/?>|&gt;|&nbsp;|>|^ *\||\xc2\xa0/gm, " ")
    .replace(/[\\\xad\u200b-\u200f\u2060]|\xe2\x80[\x8b-\x8f]/g, "");
}

/** A replay says how long it is, so whatever follows it is left alone. @param {string} text that begins with one */
function leading(text) {
  const run = text.replace(/[^\s\w-][^]*/, "").replace(/\s/g, "");
  const length =
    [...run.slice(2, 6)].reduceRight((sum, symbol) => sum * 64 + SYMBOLS.indexOf(symbol), 0) + ENVELOPE;
  const [word] = text.split(/[\s&#~]/, 1);
  // With a stray character in it, it is damaged and not cut off.
  const isDamaged = run.length < length && word.length >= length;
  return { replay: isDamaged ? word : run.slice(0, length), isWhole: run.length >= length };
}

/** The replay in a text, or both of a versus round's. The engine refuses what is not one. @param {string} pasted */
export function replaysIn(pasted) {
  const text = unescaped(pasted);
  let broken;
  let tries = 0;
  for (const { index, 1: before } of text.matchAll(/(^\s*|=\s*|[^a-zA-Z\d])S\s*W/g)) {
    const rest = text.slice(index + before.length);
    const { replay, isWhole } = leading(rest);
    const after = rest.replace(/\s/g, "").slice(replay.length);
    if (isWhole) return after.startsWith("~SW") ? [replay, leading(after.slice(1)).replay] : [replay];
    if (index === 0 || before[0] === "=") broken ??= replay;
    if (++tries === MOST_TRIES) break;
  }
  return [broken ?? ""];
}
