// The next step on the wall, for a teacher whose laptop shows what the projector does.

import { withListening } from "../../race/hint.js";
import { Room } from "../../room/room.js";
import { template } from "../../shell/template.js";
import { awaitingHost } from "../class-status.js";
import { stepButton } from "../console/next-step.js";

const markup = template(`
  <div class="projector-host-controls"><p class="badge" role="status" data-part="waiting"></p></div>`);

/**
 * It has a socket of its own, so that nothing else on the page can draw what only a host is sent.
 * @param {Room} watched the spectator's, which the rest of the page draws
 * @param {string} token the host's
 * @param {AbortSignal} signal
 */
export function hostControls(watched, token, signal) {
  const { root, part } = markup();
  const hosted = new Room(watched.code, () => ({ type: "join", role: "host", token }), signal);
  const step = stepButton(hosted, signal);
  root.append(step);
  const draw = () => part("waiting").replaceChildren(awaitingHost(hosted).join(" · "));
  hosted.watch(["console"], draw, signal);
  withListening(watched, signal, ({ wallControls }) => root.append(wallControls(hosted, signal)));

  // Presenters' clickers send Page Down. One click too many must not start another match.
  addEventListener(
    "keydown",
    (event) => {
      const over = hosted.latest.phase?.phase === "finished";
      if (event.key === "PageDown" && !event.repeat && !over) step.click();
    },
    { signal },
  );
  return root;
}
