// What the bundler makes of imports that are not plain JavaScript (see scripts/lib/bundle.js).

declare module "*.wasm" {
  const address: URL;
  export default address;
}

declare module "*.bin" {
  const address: URL;
  export default address;
}

/** A script that is bundled alone, for a worker. */
declare module "*?worker" {
  const address: URL;
  export default address;
}

/** Importing it adds it to every element. */
declare module "*.css" {}

declare module "build:facts" {
  /** What STACKWELL_RELAY named. */
  export const RELAY: string | undefined;
}

declare module "*.css?text" {
  const css: string;
  export default css;
}

/** dist/stackwell.js, as a file of its own beside the bundle. */
declare module "build:stackwell.js" {}

/** dist/solutions.js, likewise. */
declare module "build:solutions.js" {}
