// The teacher's console. It is built once and only updated, so the focus stays where it was put.

import { withListening } from "../race/hint.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { loadStyle } from "../shell/features.js";
import { masthead } from "../shell/masthead.js";
import { markPage } from "../shell/measure.js";
import { template } from "../shell/template.js";
import { admissions } from "./console/admissions.js";
import { appeals } from "./console/appeals.js";
import { controlBar } from "./console/control-bar.js";
import { classGrid } from "./console/grid.js";
import { phasePanel } from "./console/phase-panels.js";
import { toolbar } from "./console/toolbar.js";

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
  markPage("teaching", signal);
  root.prepend(masthead(toolbar(room, signal)));
  const bar = controlBar(room, signal);
  part("main").append(
    bar,
    appeals(room, signal),
    admissions(room, signal),
    phasePanel(room, signal),
    classGrid(room, signal),
  );
  withListening(room, signal, ({ consolePanel }) => bar.after(consolePanel(room, signal)));
  return root;
}
