// The projector's part. It speaks the text and never shows it.

import { t } from "../shell/i18n.js";
import { canSpeak, wasTapped, watchVoices } from "../shell/speech.js";
import { template } from "../shell/template.js";
import { ClassVoice } from "./class-voice.js";
import { hostButtons } from "./host-buttons.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <div class="listening-wall">
    <button type="button" class="compact" data-part="allow" data-icon="sound"
      data-t="listening.allow"></button>
    <div class="listening-buttons" data-part="controls"><b data-part="number"></b></div>
  </div>`);

/**
 * @param {Room} room with the host's socket
 * @param {AbortSignal} signal
 */
export function wallControls(room, signal) {
  const { root, part } = markup();
  const voice = new ClassVoice(room, { onWall: true, onChange: draw }, signal);
  part("controls").append(hostButtons(voice, signal));
  part("allow").onclick = () => voice.read({});

  function draw() {
    const { speech } = voice;
    const language = room.latest.room?.settings.language;
    part("allow").hidden = !language || !canSpeak(language) || (wasTapped() && !voice.refused);
    part("controls").hidden = !speech || !part("allow").hidden;
    part("number").hidden = !speech || speech.lines.length < 2;
    part("number").textContent = t("listening.number", { number: (speech?.line ?? 0) + 1 });
  }

  room.watch(["room", "phase", "speech"], draw, signal);
  watchVoices(draw, signal);
  for (const gesture of ["click", "keyup"]) addEventListener(gesture, draw, { signal });
  return root;
}
