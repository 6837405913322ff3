// On a shared device, a PIN keeps the next pupil from playing under the last one's name.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { guard, guarded, isSame, people, unguard } from "./device.js";
import { screen } from "./screen.js";

/** @import { Learner } from "./device.js" */

const TABLET_PIXELS = 600; // on its shorter side
const TRIES = 5;
const WAIT_MINUTES = 5;

const markup = template(`
  <label class="field">
    <span data-t="learners.pin"></span>
    <input data-part="pin" class="learners-pin" inputmode="numeric" maxlength="4" dir="ltr"
      autocomplete="off">
  </label>`);

/**
 * After a name has been claimed. A phone that nobody else has used is taken for its pupil's own.
 * @param {HTMLElement} root
 * @param {Learner} learner
 * @param {() => void} done
 */
export function offerPin(root, learner, done) {
  const hasOthers = [...guarded(), ...people()].some(({ name }) => !isSame(name, learner.name));
  const { width, height } = window.screen;
  if (!(hasOthers || guarded().length || Math.min(width, height) >= TABLET_PIXELS)) return done();
  showField(root, {
    title: t("learners.pin.choose", learner),
    text: t("learners.pin.why"),
    other: {
      label: t("learners.pin.own"),
      run() {
        unguard(learner);
        done();
      },
    },
    use(pin) {
      guard({ ...learner, pin, misses: 0, missedAt: 0 });
      done();
    },
  });
}

/**
 * @param {HTMLElement} root
 * @param {Learner} learner
 * @param {() => unknown} done at once if the name has no PIN
 * @param {() => void} back
 */
export function askPin(root, learner, done, back) {
  const stored = () => guarded().find(({ key }) => key === learner.key);
  if (!stored()) return done();
  showField(root, {
    title: t("learners.hello", learner),
    text: t("learners.pin.forgot"),
    other: { label: t("learners.confirm.no"), run: back },
    use(pin) {
      const own = stored();
      if (!own) return back();
      const misses = Date.now() - own.missedAt < WAIT_MINUTES * 60_000 ? own.misses : 0;
      if (misses >= TRIES) throw { message: t("learners.pin.wait", { minutes: WAIT_MINUTES }) };
      guard({ ...own, misses: pin === own.pin ? 0 : misses + 1, missedAt: Date.now() });
      if (pin !== own.pin) throw { message: t("learners.pin.wrong") };
      return done();
    },
  });
}

/**
 * @param {HTMLElement} root
 * @param {object} content
 * @param {string} content.title
 * @param {string} content.text
 * @param {{ label: string, run: () => void }} content.other
 * @param {(pin: string) => unknown} content.use
 */
function showField(root, { title, text, other, use }) {
  const field = markup();
  const input = field.part("pin", HTMLInputElement);
  function run() {
    const pin = input.value.normalize("NFKC").replace(/[٠-٩۰-۹]/g, asLatinDigit);
    input.value = "";
    input.focus();
    if (!/^\d{4}$/.test(pin)) throw { message: t("learners.pin.digits") };
    return use(pin);
  }
  const primary = { label: t("shell.ok"), run };
  root.replaceChildren(screen({ title, text, extra: field.root, primary, actions: [other] }));
  input.onkeydown = ({ key }) => {
    if (key === "Enter") root.querySelector(".primary")?.dispatchEvent(new Event("click"));
  };
}

/** @param {string} digit Arabic and Persian ones both start at a multiple of 16 */
function asLatinDigit(digit) {
  return `${digit.charCodeAt(0) % 16}`;
}
