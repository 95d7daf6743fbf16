// Lint rules that keep our styles and script within what the oldest supported browsers have.

import css from "@eslint/css";
import compat from "eslint-plugin-compat";

const BROWSERS = ["chrome 90", "ios_saf 15.0-15.1", "firefox 102"];

/** Those browsers have all of Baseline 2020. Anything newer needs an `@supports` that tests it, or a place here. */
const BASELINE = {
  available: 2020,
  // Nothing counts on it without the stand-ins of 11-floor.css.
  allowAtRules: ["property"],
  allowFunctions: ["fit-content"],
  allowMediaConditions: ["forced-colors"],
  allowProperties: [
    // They have these.
    ...["aspect-ratio", "inset", "margin-inline", "outline", "padding-block", "padding-inline", "tab-size"],
    // These follow their prefixed twins.
    ...["appearance", "user-select"],
    // A page is as usable without these.
    ...["accent-color", "color-scheme", "forced-color-adjust", "resize", "text-wrap"],
  ],
  allowPropertyValues: { "align-self": ["start", "end"], "font-family": ["ui-monospace"], "overflow-wrap": ["anywhere"] },
  // Without :focus-visible, the browser draws its own ring.
  // Without :user-valid, the live board waits for the server.
  allowSelectors: ["is", "where", "not", "file-selector-button", "focus-visible", "marker", "user-valid", "user-invalid"],
};

const NEWER_UNIT = "([dsl]v|cq)(w|h|i|b|min|max)";
const NEWER_FUNCTION = "light-dark|color-mix|oklch";

/** What the Baseline rule does not look at, such as units inside calc() and the values of custom properties. */
const NEWER_SYNTAX = [
  { selector: "FeatureRange", message: "Use min- and max- in media queries." },
  { selector: "Rule Rule, Rule Atrule", message: "Do not nest rules." },
  {
    selector: `:matches(Dimension[unit=/^${NEWER_UNIT}$/], Raw[value=/\\d${NEWER_UNIT}\\b|${NEWER_FUNCTION}/]):not(Atrule[name=supports] *)`,
    message: "This value needs an @supports.",
  },
];

export default [
  {
    files: ["static/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", BASELINE], "no-restricted-syntax": ["error", ...NEWER_SYNTAX] },
  },
  {
    files: ["static/*.js"],
    languageOptions: { ecmaVersion: 2021 },
    plugins: { compat },
    settings: { browsers: BROWSERS, lintAllEsApis: true },
    rules: { "compat/compat": "error" },
  },
];
