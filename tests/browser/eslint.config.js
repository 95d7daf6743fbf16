// Run from the repository's root, since eslint reads nothing above its working folder.

import js from "@eslint/js";
import globals from "globals";
import floor from "./floor.config.js";

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  { files: ["**/*.js"], rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["static/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Tests hold functions that run inside the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...floor,
];
