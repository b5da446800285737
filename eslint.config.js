import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", ".practice", "test-results"] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["**/*.{js,cjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      eqeqeq: "error",
    },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/rules/**"],
    rules: {
      // These exist on localhost and are missing on a Foundry server without HTTPS.
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "randomUUID" },
        { object: "crypto", property: "subtle" },
        { object: "navigator", property: "locks" },
        { object: "navigator", property: "clipboard" },
        { object: "Date", property: "now", message: "It can be set back. Use the clock in src/foundry." },
      ],
    },
  },
  // The referee reaches the world through its ports alone.
  {
    files: [
      "src/table/referee/**",
      "src/table/seating/*company.ts",
      "src/table/storage/{slot,formats,history,fixed-part,packing}.ts",
    ],
    rules: {
      "no-restricted-globals": [
        "error",
        ..."game foundry ui Hooks CONFIG CONST Roll crypto Date performance setTimeout setInterval".split(
          " ",
        ),
      ],
      "no-restricted-imports": ["error", { patterns: ["**/foundry/*"] }],
    },
  },
  // A data model's type is inferred from its schema, so the schema cannot state it.
  {
    files: ["src/games/*/data/**", "src/foundry/fields.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  // Each game adds its types to one interface by extending it.
  { files: ["src/games/*/data/models.d.ts"], rules: { "@typescript-eslint/no-empty-object-type": "off" } },
  {
    files: ["src/foundry/bases.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { varsIgnorePattern: "^Flat" }] },
  },
  { files: ["test/**"], rules: { "no-undef": "off", "@typescript-eslint/no-non-null-assertion": "off" } },
);
