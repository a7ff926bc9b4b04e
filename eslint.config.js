import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build/"] },
    js.configs.recommended,
    {
        // Tests run in Node and hand functions to a page, so one file may use the names of both. In source, tsc checks
        // the names as well.
        languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, ...globals.nodeBuiltin } },
        linterOptions: { reportUnusedDisableDirectives: "error" },
        rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-throw-literal": "error" },
    },
];
