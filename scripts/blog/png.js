// Turns SVG into PNG, with a renderer that only those who want PNGs install.
import { once } from "node:events";
import { Worker, isMainThread, parentPort } from "node:worker_threads";
import { optionalPackage } from "../lib/shell.js";

/** The renderer's memory goes back only when its thread ends. */
const PICTURES_IN_A_THREAD = 200;

const loadRenderer = () => optionalPackage("@resvg/resvg-js", "PNG files", () => import("@resvg/resvg-js"));

export async function pngMaker() {
  await loadRenderer();
  /** @type {Worker | undefined} */
  let thread;
  let made = 0;
  return {
    /** @param {string} svg @returns {Promise<Uint8Array>} */
    async make(svg) {
      if (!thread || made++ % PICTURES_IN_A_THREAD === 0) {
        await thread?.terminate();
        thread = new Worker(new URL(import.meta.url));
      }
      thread.postMessage(svg);
      return (await once(thread, "message"))[0];
    },
    close: () => thread?.terminate(),
  };
}

if (!isMainThread) {
  const { Resvg } = await loadRenderer();
  parentPort?.on("message", (svg) => {
    // Reading the system's fonts takes far longer than drawing.
    parentPort?.postMessage(
      new Resvg(svg, { font: { loadSystemFonts: svg.includes("<text") } }).render().asPng(),
    );
  });
}
