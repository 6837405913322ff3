// Who is playing: asked in a class with a list, and wherever a device may have changed hands.

import { savedRoom, updateSavedRoom } from "../room/saved-rooms.js";
import { askForSeat } from "../room/seat-code.js";
import { api } from "../shell/api.js";
import { askForText } from "../shell/dialogs.js";
import { explainError, t } from "../shell/i18n.js";
import { failureNotice } from "../shell/notice.js";
import { navigate } from "../shell/router.js";
import { remember } from "../shell/storage.js";
import { template } from "../shell/template.js";
import {
  claimFor,
  guarded,
  isSame,
  learners,
  likelyOwner,
  makeCurrent,
  newLearner,
  people,
  playAs,
  unguard,
} from "./device.js";
import { askPin, offerPin } from "./pin.js";
import { screen } from "./screen.js";
import { useSlip } from "./slip.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { Learner } from "./device.js"
 *
 * @typedef {object} Door
 * @property {string} code the room's
 * @property {boolean} [homework] the code is an assignment's
 * @property {HTMLElement} root
 * @property {() => void} enter
 * @property {() => void} typeName
 *
 * @typedef {{ id: string, label: string }} FreeName
 * @typedef {{ free: FreeName[], known: (string | null)[], slips_only: boolean }} Names
 */

const earlierMarkup = template(`
  <label class="check"><input type="checkbox" data-part="same"><span data-part="text"></span></label>`);

/**
 * A name that a table has accepted is what this browser calls its learner from now on.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function nameOnWelcome(room, signal) {
  function note() {
    const { learner, name } = savedRoom(room.code);
    if (learner && name) makeCurrent({ key: learner, name });
  }
  room.on("welcome", note, signal);
}

/**
 * Asks only if the name that was typed, or the lack of one, leaves it open.
 * @param {Door} door
 * @returns {boolean} whether it asked
 */
export function askIfSame(door) {
  const { code, root, enter } = door;
  const { name: typed = "" } = savedRoom(code);
  const known = [...guarded(), ...people()];
  if (!known.length || (!typed && known.length === 1 && !guarded().length)) return false;
  const namesake = people().find(({ name }) => isSame(name, typed));
  if (namesake) {
    playAs(code, namesake);
    return false;
  }

  /** @param {Learner} learner */
  function go(learner) {
    playAs(code, learner);
    enter();
  }
  const label = typed ? t("learners.new", { name: typed }) : t("learners.else");
  root.replaceChildren(
    screen({
      title: t("learners.who"),
      text: t("learners.who.shared"),
      names: known.map((own) => ({
        label: t("learners.iAm", own),
        run: () =>
          askPin(
            root,
            own,
            () => go(own),
            () => askIfSame(door),
          ),
      })),
      actions: [{ label, run: () => go(newLearner(typed)) }],
    }),
  );
  return true;
}

/**
 * @param {Door} door
 * @param {string} [problem] why the last try failed
 */
export function askFromList(door, problem) {
  return showList(door, problem).catch((error) => door.root.replaceChildren(failureNotice(error)));
}

/**
 * @param {Door} door
 * @param {string} [problem]
 * @returns {Promise<void>}
 */
async function showList(door, problem) {
  const { code, root, homework } = door;
  const path = `api/${homework ? "assignments" : "rooms"}/${code}`;
  const unguarded = learners();
  const onDevice = [...guarded(), ...unguarded];
  /** @type {Names} */
  const { free, known, slips_only } = await api(`${path}/names`, {
    body: { keys: onDevice.map(({ key }) => key) },
    token: null,
  });
  // Whoever has just lost their name here is still holding the device, and needs no PIN.
  const isAtHand = (/** @type {Learner} */ own) =>
    unguarded.includes(own) || own.key === savedRoom(code).learner;
  const strangers = onDevice.filter((own, at) => !known[at] && isAtHand(own));
  const pupils = onDevice.flatMap(({ key }, at) => {
    const name = known[at];
    return name && known.indexOf(name) === at ? [{ key, name }] : [];
  });

  /** @param {Learner} learner */
  function go(learner) {
    playAs(code, learner);
    remember("name", learner.name);
    updateSavedRoom(code, { name: learner.name, renaming: false });
    return door.enter();
  }

  const goAsNew = (/** @type {Learner} */ learner) => offerPin(root, learner, () => go(learner));
  const slip = {
    label: t("learners.slip"),
    async run() {
      const typed = await askForText({ title: t("learners.slip"), label: t("learners.slip.code") });
      if (typed !== null) goAsNew(await useSlip(typed));
    },
  };
  const ways = homework
    ? []
    : [
        { label: t("join.watch"), run: () => navigate({ room: code, view: "watch" }) },
        { label: t("shell.seatCode"), run: () => askForSeat(code) },
      ];

  function showKnown() {
    const [last] = pupils;
    const choices = pupils.map((own) => ({
      label: t("learners.iAm", own),
      run: () => askPin(root, own, () => go(own), showKnown),
    }));
    const undo = () => askPin(root, last, () => giveBack(last), showKnown);
    const wrong = { label: t("learners.wrong"), run: undo };
    const isOwn = pupils.length === 1;
    root.replaceChildren(
      screen({
        title: t("learners.who"),
        problem,
        ...(isOwn ? { primary: choices[0] } : { names: choices }),
        actions: [{ label: t("learners.else"), run: showFree }],
        ways: isOwn && !slips_only ? [wrong, ...ways] : ways,
      }),
    );
  }

  function showFree() {
    const guest = { label: t("learners.guest"), run: joinAsGuest };
    root.replaceChildren(
      screen({
        title: t("learners.who"),
        text: t(
          slips_only ? "learners.slipsOnly" : free.length ? "learners.pick" : "learners.none",
        ),
        problem,
        names: free.map((own) => ({ label: own.label, run: () => confirm(own) })),
        actions: homework && slips_only ? [slip] : [slip, guest],
        ways,
      }),
    );
  }

  /** Never with a pupil's key, though no name is typed where names are generated. */
  function joinAsGuest() {
    playAs(code, strangers.find(({ name }) => !name) ?? newLearner(""));
    door.typeName();
  }

  /** @param {FreeName} picked */
  function confirm({ id, label }) {
    const likely = likelyOwner(label, strangers);
    const earlier = earlierMarkup();
    const same = earlier.part("same", HTMLInputElement);
    const last = likely ? undefined : strangers.find(({ name }) => name);
    if (last) earlier.part("text").textContent = t("learners.earlier", last);
    same.checked = Boolean(problem) && last?.key === savedRoom(code).learner; // just turned out

    async function claim() {
      const pick = (/** @type {string} */ token) =>
        api(`${path}/name`, { method: "PUT", body: { pupil: id }, token });
      try {
        goAsNew(await claimFor(last && same.checked ? last : likely, pick));
      } catch (error) {
        const wasTaken = Object(error).code === "name_taken";
        await askFromList(door, wasTaken ? t("learners.taken") : explainError(error));
      }
    }

    root.replaceChildren(
      screen({
        title: t("learners.confirm", { name: label }),
        text: t("learners.confirm.why"),
        extra: last && earlier.root,
        primary: { label: t("learners.confirm.yes"), run: claim },
        actions: [{ label: t("learners.confirm.no"), run: showFree }],
      }),
    );
  }

  /** @param {Learner} learner */
  async function giveBack({ key }) {
    await api(`${path}/name`, { method: "DELETE", token: key }).catch((error) => {
      throw error.code === "not_allowed" ? { message: t("learners.wrong.played") } : error;
    });
    unguard({ key, name: "" });
    await askFromList(door);
  }

  if (pupils.length) showKnown();
  else showFree();
}
