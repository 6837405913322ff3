// Makes messages.d.ts from the socket's JSON Schema. Run it as `npm run protocol`.

import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../../docs/protocol.schema.json", import.meta.url);
export const TYPES = new URL("messages.d.ts", import.meta.url);

export async function messageTypes() {
  const schema = JSON.parse(await readFile(SCHEMA, "utf8"), withOlderTuples);
  requireWhatTheServerAlwaysSends(schema.$defs);
  return compile({ ...schema, title: "Message" }, "Message", {
    additionalProperties: false,
    bannerComment: "// Made by `npm run protocol` from docs/protocol.schema.json. Do not edit.",
    ignoreMinAndMaxItems: true,
    style: { printWidth: 100 },
  });
}

/** The library knows a tuple only by the keywords of JSON Schema's draft 7. */
function withOlderTuples(_key, node) {
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems, additionalItems: false };
}

/** A client may leave out a field that has a default, but the server does so only in a tick. */
function requireWhatTheServerAlwaysSends(definitions) {
  const requests = definitions.ClientMessage.anyOf.map(({ $ref }) => $ref.split("/").at(-1));
  for (const [name, definition] of Object.entries(definitions)) {
    if (requests.includes(name) || name === "Tick") continue;
    for (const [field, property] of Object.entries(definition.properties ?? {})) {
      if ("default" in property) definition.required.push(field);
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await writeFile(TYPES, await messageTypes());
