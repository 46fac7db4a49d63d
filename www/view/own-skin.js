// A skin from the player's own picture: a strip of square tiles for I J L O S T Z, then garbage.
import { SKINS } from "./skins.js";
import { penOf } from "./tiles.js";

export const LARGEST_FILE_MB = 2;
export const WIDEST_STRIP = 4096;
/** Tiles are kept at no more than this size, so that the strip stays small in the store. */
const KEPT_TILE = 64;
const PNG = 0x89504e47;

/** An image element knows its size without decoding, which for a small file can take a gigabyte. @param {Blob} file */
async function measured(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  return image.naturalWidth ? image : undefined;
}

/**
 * @param {Blob} file
 * @returns {Promise<{ png: string } | { fault: "tooLarge" | "notImage" | "tooWide" | "wrongShape", size?: string }>}
 */
export async function readStrip(file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) return { fault: "tooLarge" };
  const image = await measured(file);
  if (!image) return { fault: "notImage" };
  const { width, height } = image;
  const size = `${width} × ${height}`;
  const count = Math.round(width / height);
  if (width > WIDEST_STRIP) return { fault: "tooWide", size };
  // Some strips have a line between their tiles.
  if ((count !== 7 && count !== 8) || Math.abs(width - count * height) > count)
    return { fault: "wrongShape", size };

  const strip = document.createElement("canvas");
  const tile = Math.min(height, KEPT_TILE);
  Object.assign(strip, { width: tile * count, height: tile });
  const side = Math.min(height, width / count);
  for (let index = 0; index < count; index++) {
    const left = Math.round((index * (width - side)) / (count - 1));
    penOf(strip).drawImage(image, left, 0, side, height, index * tile, 0, tile, tile);
  }
  return { png: strip.toDataURL().split(",")[1] };
}

/** @param {string} png in base64 @returns {Promise<import("./skins.js").Skin>} */
export async function skinFrom(png) {
  const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
  // A backup can hold any picture, and a page's policy may forbid measuring it as above.
  const [signature, width, height] = [0, 16, 20].map((offset) =>
    new DataView(bytes.buffer).getUint32(offset),
  );
  if (signature !== PNG || width > WIDEST_STRIP || height > width / 6)
    throw new Error("not a strip of tiles");
  const strip = await createImageBitmap(new Blob([bytes]));
  const tile = strip.height;
  return (pen, size, colour, kind) => {
    if (kind * tile > strip.width) return SKINS.flat(pen, size, colour, kind);
    pen.imageSmoothingEnabled = tile > 16;
    pen.drawImage(strip, (kind - 1) * tile, 0, tile, tile, 0, 0, size, size);
  };
}
