// Writes a build's files, with their compressed copies, into a folder that a server may be reading.
import { mkdir, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";

/** @typedef {{ suffix: string, encode: (bytes: Buffer) => Promise<Buffer>, decode: (bytes: Buffer) => Promise<Buffer> }} Form */

/** @type {Form} */
const PLAIN = { suffix: "", encode: async (bytes) => bytes, decode: async (bytes) => bytes };

/** Browsers take Brotli only from a secure origin. @type {Form[]} */
const COMPRESSED = [
  { suffix: ".br", encode: promisify(zlib.brotliCompress), decode: promisify(zlib.brotliDecompress) },
  {
    suffix: ".gz",
    encode: (bytes) => promisify(zlib.gzip)(bytes, { level: 9 }),
    decode: promisify(zlib.gunzip),
  },
];

/** A PNG or a file of weights is compressed already, and the manifest is tiny. The single file is for a disk, and is as large as all the rest. */
const PLAIN_ONLY = /\.(png|bin|webmanifest)$|^stackwell\.html$/;

/** An unchanged file keeps its ETag, and is not compressed again. @param {string} file @param {Buffer} bytes @param {Form} form */
async function writeIfChanged(file, bytes, { encode, decode }) {
  const stored = await readFile(file)
    .then(decode)
    .catch(() => undefined);
  if (stored?.equals(bytes)) return;
  // Made aside and then moved, since a browser would keep half a hashed file for a year.
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, await encode(bytes));
  await rename(draft, file);
}

/** @param {string} folder @param {import("./bundle.js").Files} files @returns {Promise<string[]>} the names that they have there */
export async function writeSite(folder, files) {
  await mkdir(folder, { recursive: true });
  const writes = [...files].flatMap(([name, contents]) =>
    (PLAIN_ONLY.test(name) ? [PLAIN] : [PLAIN, ...COMPRESSED]).map(async (form) => {
      await writeIfChanged(path.join(folder, name + form.suffix), Buffer.from(contents), form);
      return name + form.suffix;
    }),
  );
  return Promise.all(writes);
}

/** @param {string} folder @param {string[]} kept */
export async function removeAllBut(folder, kept) {
  for (const name of await readdir(folder)) {
    if (!kept.includes(name)) await rm(path.join(folder, name), { recursive: true });
  }
}
