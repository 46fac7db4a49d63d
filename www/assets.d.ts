// What the bundler makes of imports that are not JavaScript (see scripts/lib/bundle.js).

declare module "*.wasm" {
  const address: URL;
  export default address;
}

declare module "*.css" {
  const text: string;
  export default text;
}
