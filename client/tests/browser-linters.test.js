// The linters that hold web/ to .browserslistrc refuse what those browsers lack.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const SCRIPTS = [
  'Object.hasOwn({}, "a");',
  "structuredClone({});",
  "AbortSignal.timeout(1);",
  "new Intl.Segmenter();",
  "Promise.withResolvers();",
  "navigator.share({});",
  "tiles.at(-1);",
  "tiles?.findLast(Boolean);",
  "tiles.toSorted();",
  "signal.throwIfAborted();",
  "form.requestSubmit();",
  "dialog.showModal();",
  "area.inert = true;",
  'bar.ariaLabel = "";',
  "/(?<=a)b/.test(text);",
  "/[a--b]/v.test(text);",
  "class Board { static {} }",
];
const STYLES = [
  "a { width: 1cqw }",
  "a { --unit: min(100cqh / 3, 1px) }",
  "a { --tall: 100dvh }",
  "a { container-type: size }",
  "@container (min-width: 1px) { a { top: 0 } }",
  "a:has(b) { top: 0 }",
  "a:focus-visible { top: 0 }",
  "a { --tint: color-mix(in srgb, red, blue) }",
  "a { translate: 1px }",
  "a { transition: scale 1s }",
  "a { overflow: clip }",
  'a::before { content: "x" / "" }',
  "a { & b { top: 0 } }",
  "@layer base;",
  "@media (width < 40rem) { a { top: 0 } }",
];

Reflect.deleteProperty(globalThis, "document"); // or stylelint takes this for a browser
const eslint = new ESLint();
const scriptPasses = async (code) =>
  (await eslint.lintText(code, { filePath: "web/sample.js" }))[0].errorCount === 0;
const stylePasses = async (code) =>
  !(await stylelint.lint({ code, codeFilename: "web/sample.css" })).errored;

beforeEach(() => mock.timers.reset());

test("what every browser has passes", async () => {
  assert.ok(await scriptPasses("tiles.slice(-1).includes(Object.keys(room?.seats));"));
  assert.ok(await stylePasses("a:is(.b) { transform: scale(2); inset: 0 }"));
});

for (const code of SCRIPTS) test(code, async () => assert.ok(!(await scriptPasses(code))));
for (const code of STYLES) test(code, async () => assert.ok(!(await stylePasses(code))));

test("an older browser is told the same list", () => {
  const told = readFileSync("web/shell/too-old.js", "utf8").toLowerCase();
  const listed = readFileSync(".browserslistrc", "utf8").matchAll(/^([a-z]+) >= (\d+)$/gm);
  const oldest = [...listed].map(([, name, version]) => `${name}: ${version}`);
  assert.ok(told.includes(`{ ${oldest.join(", ")} }`));
});
