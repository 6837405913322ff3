// For a host on the server's own computer: which network to invite to, and why nobody may arrive.

import { remember } from "../shell/storage.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */
/** @import { Info } from "../shell/api.js" */

const PATIENCE_MS = 60_000;

const markup = template(`
  <div class="network">
    <label class="field" data-part="field">
      <span data-t="network.label"></span>
      <select data-part="networks" dir="ltr"></select>
    </label>
    <details data-part="help">
      <summary data-t="network.help"></summary>
      <ul>
        <li data-t="network.sameWifi"></li>
        <li data-t="network.firewall"></li>
        <li data-t="network.isolation"></li>
      </ul>
    </details>
  </div>`);

/**
 * @param {Room} room
 * @param {() => void} chosen
 */
export function networkPanel(room, chosen) {
  const { root, part } = markup();
  const select = part("networks", HTMLSelectElement);
  select.onchange = () => {
    remember("network", select.value);
    chosen();
  };
  setTimeout(() => {
    const players = room.latest.room?.players ?? [];
    const arrived = players.some(({ id, bot }) => !bot && id !== room.latest.welcome?.id);
    if (!arrived) part("help", HTMLDetailsElement).open = true;
  }, PATIENCE_MS);

  /**
   * @param {Info["networks"]} networks
   * @param {URL} base
   */
  function draw(networks, base) {
    root.hidden = networks.length === 0;
    part("field").hidden = networks.length < 2;
    const options = networks.map(
      ({ address, adapter }) => new Option(`${new URL(address).hostname} · ${adapter}`, address),
    );
    const texts = (/** @type {HTMLOptionElement[]} */ all) => all.map(({ text }) => text).join();
    // Replacing them would close the list under the pointer.
    if (texts(options) !== texts([...select.options])) select.replaceChildren(...options);
    select.value = base.href;
  }
  return { root, draw };
}
