/* eslint-disable compat/compat, browsers/members -- where it is missing, the button is hidden */

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

const markup = template(`<button type="button" class="compact"></button>`);

/** @param {AbortSignal} signal */
export function fullScreenButton(signal) {
  const { root } = markup();
  root.hidden = !document.fullscreenEnabled;
  root.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();

  function draw() {
    root.textContent = t(`classroom.fullScreen${document.fullscreenElement ? ".leave" : ""}`);
  }

  document.addEventListener("fullscreenchange", draw, { signal });
  draw();
  return root;
}
