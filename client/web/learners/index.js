// A learner's own page: what is stored, and how to move, download or delete it.

import { publicAddress } from "../race/public-address.js";
import { toast } from "../shell/announce.js";
import { api, saveFile, serverInfo } from "../shell/api.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { confirmAction, openDialog } from "../shell/dialogs.js";
import { explainError, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { showQr } from "../shell/qr.js";
import { linkTo, navigate, showPage } from "../shell/router.js";
import { learnerKey, recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { forgetLearners, guarded, learners, makeCurrent, people } from "./device.js";
import { offerPin } from "./pin.js";
import { screen } from "./screen.js";
import { useSlip } from "./slip.js";

const HOMEWORK_DAYS = 365; // at least, as the server has it

const markup = template(`
  <div>
    <main class="page learners-data">
      <h1 data-t="learners.data"></h1>
      <section class="card stack">
        <h2 data-t="learners.stored"></h2>
        <p data-t="learners.stored.key"></p>
        <p data-part="results"></p>
        <p data-part="rooms"></p>
        <p data-part="homework"></p>
        <p data-t="learners.stored.who"></p>
      </section>
      <section class="card stack">
        <h2 data-t="learners.device"></h2>
        <p data-part="whose"></p>
        <div class="row">
          <button type="button" data-part="move" data-icon="share" data-t="learners.move"></button>
          <button type="button" data-part="download" data-icon="download"
            data-t="learners.download"></button>
          <button type="button" data-part="forget" data-t="learners.forget"></button>
          <button type="button" class="danger" data-part="delete" data-icon="trash"
            data-t="learners.delete"></button>
        </div>
      </section>
    </main>
  </div>`);
const moveMarkup = template(`
  <div class="stack learners-move">
    <p data-t="learners.move.how"></p>
    <img data-part="qr" width="220" height="220">
    <button type="button" data-part="copy" data-icon="copy" data-t="learners.move.copy"></button>
  </div>`);

/**
 * @param {URLSearchParams} _params
 * @param {AbortSignal} signal
 */
export async function page(_params, signal) {
  ignoreDoubleClicks(signal);
  const given = new URLSearchParams(location.hash.slice(1));
  const [slip, key] = [given.get("slip"), given.get("learner")];
  history.replaceState(null, "", linkTo({ page: "me" })); // a secret does not stay in the history
  if (slip) return signedInBy(slip);
  if (key && /^[\w-]{22,100}$/.test(key)) return offerKey(key, given.get("name") ?? "");

  const { root, part } = markup();
  const { result_days, room_hours } = await serverInfo();
  const names = people().map(({ name }) => name);
  root.prepend(masthead());
  part("results").textContent = t("learners.stored.results", { days: result_days });
  const days = Math.max(result_days, HOMEWORK_DAYS);
  part("homework").textContent = t("learners.stored.homework", { days });
  part("rooms").textContent = t("learners.stored.rooms", { hours: room_hours });
  const isShared = names.length > 1 || guarded().length > 0;
  const whose = isShared ? "shared" : names.length ? "named" : "unnamed";
  part("whose").textContent = t(`learners.device.${whose}`, { name: names[0] });

  for (const [name, act] of Object.entries({ move, download, forget, delete: erase })) {
    const button = part(name, HTMLButtonElement);
    button.hidden = isShared && act !== forget; // or one pupil could read another's answers
    button.onclick = () => act().catch((error) => toast(explainError(error), "bad"));
  }
  return root;
}

/** @param {string} slip */
async function signedInBy(slip) {
  const primary = { label: t("learners.toRoom"), run: () => navigate({}) };
  try {
    const learner = await useSlip(slip);
    const root = document.createElement("div");
    const hello = { title: t("learners.hello", learner), text: t("learners.hello.why"), primary };
    offerPin(root, learner, () => root.replaceChildren(screen(hello)));
    return root;
  } catch (error) {
    return screen({ title: t("learners.slip.failed"), problem: explainError(error), primary });
  }
}

/**
 * It asks first: whoever sent the link could otherwise read all that is played here.
 * @param {string} key
 * @param {string} linked the name that came with it
 */
function offerKey(key, linked) {
  const name = linked.slice(0, 24);
  function adopt() {
    makeCurrent({ key, name });
    if (name) remember("name", name);
    toast(t("learners.adopted"), "good");
    navigate({});
  }
  return screen({
    title: name ? t("learners.confirm", { name }) : t("learners.move"),
    text: t("learners.adopt.why"),
    primary: { label: t("learners.confirm.yes"), run: adopt },
    actions: [{ label: t("shell.cancel"), run: () => navigate({}) }],
  });
}

async function move() {
  const { root, part } = moveMarkup();
  const carried = { learner: learnerKey(), name: learners()[0].name || recall("name", "") };
  const target = `${linkTo({ page: "me" })}#${new URLSearchParams(carried)}`;
  const link = new URL(target, await publicAddress()).href;
  const qr = part("qr", HTMLImageElement);
  qr.alt = t("learners.move.qr");
  part("copy").onclick = () => copyToClipboard(link);
  openDialog(t("learners.move"), root);
  await showQr(qr, link);
}

async function download() {
  const parts = await Promise.all(ownKeys().map((token) => api("api/learner", { token })));
  const kinds = Object.keys(parts[0] ?? { member_of: [], matches: [] });
  const all = Object.fromEntries(kinds.map((kind) => [kind, parts.flatMap((own) => own[kind])]));
  saveFile(new Blob([JSON.stringify(all, null, 2)]), "wordrace-my-data.json");
}

async function forget() {
  const question = { title: t("learners.forget"), text: t("learners.forget.why") };
  if (await confirmAction({ ...question, action: t("learners.forget") })) startAfresh();
}

async function erase() {
  const question = { title: t("learners.delete"), text: t("learners.delete.why") };
  if (!(await confirmAction({ ...question, action: t("learners.delete") }))) return;
  for (const token of ownKeys()) await api("api/learner", { method: "DELETE", token });
  startAfresh();
}

function startAfresh() {
  forgetLearners([...ownKeys(), ...guarded().map(({ key }) => key)]);
  remember("name", "");
  showPage();
  toast(t("learners.done"), "good");
}

function ownKeys() {
  return learners().map(({ key }) => key);
}
