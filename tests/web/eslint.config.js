import js from "@eslint/js";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-undef": "off" } },
  {
    // Classic scripts share their names, and tsc checks that each is declared.
    files: ["resources/web/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
