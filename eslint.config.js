import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/", "lib/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  // tsc knows the globals of these folders exactly.
  { files: ["web/**", "scripts/**"], rules: { "no-undef": "off" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
