import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/", "**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  // The game's page lends its exports by value: see scripts/lib/site.js.
  { files: ["www/**"], rules: { "no-restricted-syntax": ["error", "ExportNamedDeclaration > [kind=let]"] } },
  { files: ["scripts/**", "*.js"], languageOptions: { globals: globals.node } },
  // Tests and benchmarks run in Node and send functions into the page.
  {
    files: ["tests/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
