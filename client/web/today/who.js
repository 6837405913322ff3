// Whose page it is. A shared device asks each time, unless someone has just played on it.

import { guarded, isSame, learners, newLearner, people } from "../learners/device.js";
import { askPin, offerPin } from "../learners/pin.js";
import { screen } from "../learners/screen.js";
import { useSlip } from "../learners/slip.js";
import { askForText } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { learnerKey } from "../shell/storage.js";

/** @import { Learner } from "../learners/device.js" */

const NAME_LENGTH = 24;

/**
 * @param {HTMLElement} root
 * @param {string | undefined} justPlayed a key
 * @param {(learner: Learner) => unknown} chosen
 */
export function findWho(root, justPlayed, chosen) {
  const open = learners().find(({ key }) => key === justPlayed);
  const withPin = guarded().find(({ key }) => key === justPlayed);
  if (open) return chosen(open);
  if (withPin) return askAs(root, withPin, chosen);
  if (guarded().length || people().length > 1) return askWho(root, chosen);
  return chosen(people()[0] ?? { key: learnerKey(), name: "" });
}

/**
 * @param {HTMLElement} root
 * @param {(learner: Learner) => unknown} chosen
 */
export function askWho(root, chosen) {
  async function bySlip() {
    const typed = await askForText({ title: t("learners.slip"), label: t("learners.slip.code") });
    if (typed === null) return;
    const learner = await useSlip(typed);
    offerPin(root, learner, () => chosen(learner));
  }

  async function asNew() {
    const typed = await askForText({ title: t("learners.else"), label: t("shell.yourName") });
    const name = typed?.trim().slice(0, NAME_LENGTH);
    if (!name) return;
    await askAs(root, known.find((own) => isSame(own.name, name)) ?? newLearner(name), chosen);
  }

  const known = [...guarded(), ...people()];
  root.replaceChildren(
    screen({
      title: t("learners.who"),
      names: known.map((own) => ({
        label: t("learners.iAm", own),
        run: () => askAs(root, own, chosen),
      })),
      actions: [
        { label: t("learners.slip"), run: bySlip },
        { label: t("learners.else"), run: asNew },
      ],
    }),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Learner} learner
 * @param {(learner: Learner) => unknown} chosen
 */
function askAs(root, learner, chosen) {
  return askPin(
    root,
    learner,
    () => chosen(learner),
    () => askWho(root, chosen),
  );
}
