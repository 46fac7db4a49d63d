// Downloads a wasm module, and tells the ways of failing apart.

/** @import { LoadError } from "./types.js" */
/** @typedef {(source: { module_or_path: WebAssembly.Module }) => Promise<unknown>} Instantiate */

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** Runs `load` once however often it is called, or again after it has failed. @template Loaded @param {() => Promise<Loaded>} load */
export function once(load) {
  /** @type {Promise<Loaded> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/**
 * A function that loads the module, once. It rejects with a {@link LoadError}.
 * @param {URL} wasmUrl
 * @param {Instantiate} instantiate From the module's bindings
 */
export const moduleLoader = (wasmUrl, instantiate) =>
  once(async () => {
    await instantiate({ module_or_path: await compileModule(wasmUrl) }).catch((cause) => {
      throw failure("damaged", `${wasmUrl} does not match this script`, cause);
    });
  });

/** Whether it is nobody's mistake, but a part that could not be loaded. @param {unknown} error */
export const isLoadError = (error) =>
  ["download", "blocked", "unsupported", "damaged"].includes(Object(error).code);

/** Marks a failed import() as the download that it was. @template Module @param {string} what @param {Promise<Module>} loading */
export const downloaded = (what, loading) =>
  loading.catch((cause) => {
    throw cause.code ? cause : failure("download", `could not load ${what}`, cause);
  });

/** @param {URL} wasmUrl */
export async function compileModule(wasmUrl) {
  if (typeof WebAssembly !== "object") throw failure("unsupported", "WebAssembly is not available");
  // A policy that forbids wasm refuses even an empty module, which tells it from a bad file.
  await WebAssembly.compile(new Uint8Array(EMPTY_MODULE)).catch((cause) => {
    throw failure("blocked", "the Content Security Policy needs 'wasm-unsafe-eval'", cause);
  });
  return compile(wasmUrl).catch((cause) => {
    throw cause instanceof WebAssembly.CompileError
      ? failure("damaged", `${wasmUrl} is not a valid module`, cause)
      : failure("download", `could not download ${wasmUrl}`, cause);
  });
}

/** @param {URL} url */
async function download(url) {
  // Node can't fetch a file. Asking for its module this way leaves no import for a bundler to follow.
  const files = url.protocol === "file:" && Reflect.get(globalThis, "process")?.getBuiltinModule?.("fs");
  const response = files ? new Response(await files.promises.readFile(url)) : await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/** @param {URL} url */
export const bytesAt = (url) =>
  download(url)
    .then((response) => response.arrayBuffer())
    .catch((cause) => {
      throw failure("download", `could not download ${url}`, cause);
    });

/** @param {URL} wasmUrl */
async function compile(wasmUrl) {
  const response = await download(wasmUrl);
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {LoadError["code"]} code
 * @param {string} message
 * @param {unknown} [cause]
 * @returns {LoadError}
 */
function failure(code, message, cause) {
  const detail = cause instanceof Error ? `: ${cause.message}` : "";
  return Object.assign(new Error(message + detail, { cause }), { code });
}
