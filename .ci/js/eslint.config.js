import js from "@eslint/js";

const markup = "Build elements and text nodes, so that a puzzle's text stays text.";

export default [
  js.configs.recommended,
  {
    rules: {
      // The type checker knows the browser's names, and does this.
      "no-undef": "off",
      "array-callback-return": "error",
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: markup })),
      ],
      "no-throw-literal": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["puzzles/page/static/*.js"], rules: { "no-console": "error" } },
];
