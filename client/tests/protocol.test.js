import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { messageTypes, TYPES } from "../protocol/generate.js";

test("the committed message types are current", async () => {
  const committed = await readFile(TYPES, "utf8");
  assert.equal(committed, await messageTypes(), "Run `npm run protocol` in client/.");
});
