// The plain choice: a bar for each player who fits and may be named, and one for all the others.

import { t } from "../../shell/i18n.js";
import { lanes } from "../lanes.js";
import { averageOfOthers } from "./field.js";
import { setLengths } from "./scenery.js";

const LOWEST_LANE_EMS = 1;
const LOWEST_LANE_PX = 20;
const COLUMN_EMS = 19;
const BOT_BADGE_EMS = 2.6;

/** @type {import("./scenery.js").Drawing} */
export function showBars(room, signal, ground, { width, height, em }) {
  const perColumn = Math.floor(height / Math.max(LOWEST_LANE_PX, LOWEST_LANE_EMS * em)) || 1;
  const places = perColumn * Math.max(1, Math.floor(width / (COLUMN_EMS * em)));
  const list = lanes(room, signal, {
    limit: places - 1,
    perColumn,
    packProgress: (shown) => averageOfOthers(room, shown),
  });
  setLengths(list, { width, height });
  ground.append(list);

  // What the names do not need goes to larger type and longer roads.
  function measureNames() {
    const names = widestInEms([t("race.pack"), ...room.players.map(({ name }) => name)]);
    const badge = room.players.some(({ bot }) => bot) ? BOT_BADGE_EMS : 0;
    list.style.setProperty("--name-ems", String(names + badge));
  }

  room.watch(["room"], measureNames, signal);
}

/** @param {string[]} names as they are set in a lane */
function widestInEms(names) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  pen.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...names.map((name) => pen.measureText(name).width)) / 100;
}
