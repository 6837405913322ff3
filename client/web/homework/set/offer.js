// What another page imports to offer homework. The dialog is fetched when it is asked for.

import { loadFeature } from "../../shell/features.js";

/** @param {Parameters<typeof import("./index.js").setHomework>} about */
export async function offerHomework(...about) {
  await (await loadFeature("homework/set")).setHomework(...about);
}
