/**
 * A byte order mark says whether it is UTF-16.
 * @param {Blob} file
 * @param {number} largest in MB
 * @returns {Promise<{ text: string } | { fault: "tooLarge" | "unreadable" | "blank" | "notUnicode" }>}
 */
export async function readTextFile(file, largest) {
  if (file.size > largest * 2 ** 20) return { fault: "tooLarge" };
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (reader.error) return { fault: "unreadable" };
  const text = String(reader.result).trim();
  // That is what the bytes of any other encoding become.
  if (text.includes("\ufffd")) return { fault: "notUnicode" };
  return text ? { text } : { fault: "blank" };
}
