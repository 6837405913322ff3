import { loadStyle } from "../../shell/features.js";
import { formatNumber, loadStrings, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { avatar } from "../players.js";

/**
 * @import { Award } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

// Their figures say how low someone was, so only that player sees them.
const PRIVATE = ["comeback", "improved"];

const markup = template(`<ul class="race-awards" hidden></ul>`);
const awardMarkup = template(`
  <li>
    <b data-part="title"></b>
    <bdi class="race-name" data-part="name" translate="no"></bdi>
    <small data-part="reason"></small>
  </li>`);

/**
 * What others than the winner have earned in the finished match.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function awards(room, signal) {
  const { root } = markup();

  function draw() {
    const given = room.latest.finished?.awards ?? [];
    root.setAttribute("aria-label", t("awards.title"));
    root.hidden = given.length === 0;
    root.replaceChildren(...given.map((award) => card(award, award.id === room.id)));
  }

  Promise.all([loadStyle("race/awards/style.css"), loadStrings("race/awards")]).then(
    () => room.watch(["finished"], draw, signal),
    () => {}, // the podium stands without them
  );
  return root;
}

/**
 * @param {Award} award
 * @param {boolean} own
 */
function card(award, own) {
  const { kind, best, value, round } = award;
  const { root, part } = awardMarkup();
  const key = `awards.${kind}`;
  root.classList.toggle("own", own);
  root.prepend(avatar(award));
  part("title").textContent = t(best ? key : `${key}.also`);
  part("name").textContent = award.name;
  part("reason").textContent =
    PRIVATE.includes(kind) && !own
      ? t(`${key}.shared`)
      : t(`${key}.why`, { value: formatNumber(Math.round(value * 10) / 10), round: round ?? 0 });
  return root;
}
