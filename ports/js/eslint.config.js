import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/generated/types"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // The library has only the language's own globals, so it runs anywhere. BigInt is not
    // constant-time.
    files: ["src/**"],
    rules: {
      "no-restricted-globals": ["error", "BigInt", "BigInt64Array", "BigUint64Array"],
      "no-restricted-syntax": ["error", "Literal[bigint]"],
    },
  },
  { ignores: ["src/**"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ["src/generated/**"],
    rules: {
      // An operation keeps the parameters of its interface, whether or not it needs them.
      "no-unused-vars": ["error", { args: "none" }],
      // A variable starts as a number, never as undefined, and a wipe is a store that nothing reads.
      "no-useless-assignment": "off",
    },
  },
];
