// For a player who is not racing: friends' appeals to vote on, their own, and what they may ask.

import { claimLabel } from "../../race/claim.js";
import { KeyedList } from "../../race/keyed-list.js";
import { toast } from "../../shell/announce.js";
import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { ask, askLabel, idOf, stateLine } from "./rulings.js";

/**
 * @import { Asked, Ballot, Offer } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`
  <div class="player-appeal stack">
    <ul class="stack" data-part="ballots"></ul>
    <ul class="stack" data-part="asked"></ul>
    <details class="card" data-part="offer">
      <summary data-part="ask"></summary>
      <div class="stack">
        <p class="muted" data-part="pick"></p>
        <div class="stack" data-part="offers"></div>
      </div>
    </details>
  </div>`);
const offerMarkup = template(`<button type="button" data-icon="next"></button>`);
const askedMarkup = template(`
  <li class="player-ruling row spread">
    <div><span data-part="claim"></span><p role="status" tabindex="-1" data-part="state"></p></div>
    <button type="button" data-part="undo" data-icon="again" data-t="player.appeal.undo"></button>
  </li>`);
const ballotMarkup = template(`
  <li class="player-ruling player-ballot stack">
    <p role="status" data-part="state"></p>
    <span data-part="claim"></span>
    <div class="row">
      <button type="button" data-part="yes" data-icon="check" data-t="player.vote.yes"></button>
      <button type="button" data-part="no" data-icon="close" data-t="player.vote.no"></button>
    </div>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function appealPanel(room, signal) {
  const { root, part } = markup();
  const ballotRows = new KeyedList(part("ballots"), () => ballotMarkup());
  const askedRows = new KeyedList(part("asked"), () => askedMarkup());
  const offerButtons = new KeyedList(part("offers"), () => offerMarkup());
  const settled = settleGuard(draw, signal);
  /** What has been on this screen stays on it when it is decided. */
  const seen = new Set();
  part("ask").textContent = askLabel(room);
  part("pick").textContent = t(`player.appeal.pick.${room.rules.judge}`);

  /** @param {Asked} own */
  function isCurrent(own) {
    const atPodium = room.latest.phase?.phase === "finished";
    if (atPodium || own.state === "pending" || own.round === room.round) seen.add(idOf(own));
    return seen.has(idOf(own));
  }

  function draw() {
    const all = room.latest.appeals;
    const hadFocus = part("offer").contains(document.activeElement);
    const ballots = keyed(all?.ballots.filter(isCurrent));
    const asked = keyed(all?.asked.filter(isCurrent));
    const offers = keyed(all?.offers);
    const ready = settled(...offers.map(({ id }) => id));
    root.hidden = ballots.length + asked.length + offers.length === 0;
    part("ballots").hidden = ballots.length === 0;
    part("asked").hidden = asked.length === 0;
    part("offer").hidden = offers.length === 0;
    ballotRows.show(ballots, (row, ballot) => drawBallot(room, row, ballot));
    askedRows.show(asked, (row, own) => drawAsked(room, row, own));
    offerButtons.show(offers, ({ root: button }, offer) => {
      if (!button.querySelector(".race-claim")) button.prepend(claimLabel(room, offer));
      setAction(button, ready && (() => ask(room, offer)));
    });
    if (hadFocus && (part("offer").hidden || !root.contains(document.activeElement))) {
      part("asked").lastElementChild?.querySelector("p")?.focus();
    }
  }

  room.watch(["appeals"], draw, signal);
  return root;
}

/**
 * @template {Offer} Own
 * @param {Own[]} offers
 */
function keyed(offers = []) {
  return offers.map((own) => ({ ...own, id: idOf(own) }));
}

/**
 * @param {Room} room
 * @param {ReturnType<typeof askedMarkup>} row
 * @param {Asked} asked
 */
function drawAsked(room, { root, part }, asked) {
  const { item, text, state } = asked;
  root.dataset.ruling = state;
  part("claim").replaceChildren(claimLabel(room, asked));
  part("state").textContent = stateLine(room, state);
  part("undo").hidden = room.rules.judge !== "learner";
  part("undo").onclick = () => room.send({ type: "undo_ruling", item, text });
}

/**
 * A second press on the same button takes the vote back.
 * @param {Room} room
 * @param {ReturnType<typeof ballotMarkup>} row
 * @param {Ballot} ballot
 */
function drawBallot(room, { root, part }, ballot) {
  const { item, text, state, vote } = ballot;
  root.dataset.ruling = state;
  part("claim").replaceChildren(claimLabel(room, ballot));
  part("state").textContent = t(`player.vote.${state}`);
  for (const accept of [true, false]) {
    const button = part(accept ? "yes" : "no");
    button.setAttribute("aria-pressed", String(vote === accept));
    button.classList.toggle("primary", vote === accept);
    button.onclick = () => {
      const sent = room.send({ type: "vote", item, text, accept: vote === accept ? null : accept });
      if (!sent) toast(t("error.unreachable"), "bad");
    };
  }
}
