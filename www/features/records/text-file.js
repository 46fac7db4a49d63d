export const LARGEST_FILE_MB = 4;

/**
 * Reads UTF-8 or UTF-16, with or without a byte order mark.
 * @param {Blob} file
 * @returns {Promise<{ text: string } | { fault: "tooLarge" | "unreadable" | "blank" }>}
 */
export async function readTextFile(file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) return { fault: "tooLarge" };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { fault: "unreadable" };
  // Our files start in ASCII, so without a mark the zero byte tells the order.
  const [first, second] = new Uint8Array(buffer);
  const isLittle = first === 0xff || second === 0;
  const encoding = isLittle ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(buffer).trim();
  return text ? { text } : { fault: "blank" };
}
