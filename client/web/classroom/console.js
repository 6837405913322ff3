// The teacher's console. It is built once and only updated, so the focus stays where it was put.

import { loadStyle } from "../shell/features.js";
import { masthead } from "../shell/masthead.js";
import { ignoreDoubleClicks } from "../shell/presses.js";
import { template } from "../shell/template.js";
import { admissions } from "./console/admissions.js";
import { appeals } from "./console/appeals.js";
import { classGrid } from "./console/grid.js";
import { pacingBar } from "./console/pacing.js";
import { phasePanel } from "./console/panels.js";
import { tools } from "./console/tools.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`<div class="console"><main class="page" data-part="main"></main></div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export async function view(room, signal) {
  await Promise.all(["style", "grid"].map((name) => loadStyle(`classroom/console/${name}.css`)));
  const { root, part } = markup();
  ignoreDoubleClicks(signal);
  root.prepend(masthead(tools(room, signal)));
  part("main").append(
    pacingBar(room, signal),
    appeals(room, signal),
    admissions(room, signal),
    phasePanel(room, signal),
    classGrid(room, signal),
  );
  return root;
}
