import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  // tsc checks the page's names, and knows miniquad's.
  { files: ["assets/*/*.js"], rules: { "no-undef": "off" } },
  // Tests also hold functions that run in the page.
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
