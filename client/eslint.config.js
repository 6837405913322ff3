// Only holds web/ to .browserslistrc. Biome checks everything else.

import compat from "eslint-plugin-compat";
import { members } from "./lint/members.js";

const LOOKBEHIND = String.raw`/\(\?<[=!]/`;

export default [
  {
    files: ["web/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { compat, browsers: { rules: { members } } },
    settings: { lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      "browsers/members": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[raw=${LOOKBEHIND}], TemplateElement[value.raw=${LOOKBEHIND}]`,
          message: "Lookbehind needs Safari 16.4",
        },
        { selector: "StaticBlock", message: "Static blocks need Safari 16.4" },
      ],
    },
  },
  { files: ["web/shell/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
