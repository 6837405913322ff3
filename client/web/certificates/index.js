// Certificates for a match or a table: the teacher picks the kinds, sees each page, and prints.

import { loadCast } from "../race/characters/index.js";
import { savedRoom } from "../room/saved-rooms.js";
import { ApiError, api } from "../shell/api.js";
import { loadStyle } from "../shell/features.js";
import { languageName, loadStrings, region, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { notice } from "../shell/notice.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { choose, KINDS } from "./choose.js";
import { holderName, sheet } from "./sheet.js";
import { tablePath, tokenForTable } from "./table-tools.js";

/** @import { Certificate, Earned, Kind } from "./choose.js" */

const markup = template(`
  <div>
    <main class="page certificates">
      <header class="row spread">
        <h1 data-t="certificates.title"></h1>
        <button type="button" data-part="back" data-t="certificates.back"></button>
      </header>
      <form class="card stack" data-part="form">
        <fieldset>
          <legend data-t="certificates.kinds"></legend>
          <div class="row certificates-kinds" data-part="kinds"></div>
        </fieldset>
        <div class="certificates-fields">
          <label class="field">
            <span data-t="certificates.occasion"></span>
            <input data-part="occasion" maxlength="120" dir="auto">
          </label>
          <label class="field">
            <span data-t="certificates.signer"></span>
            <input data-part="signer" maxlength="60" dir="auto" autocomplete="name">
          </label>
          <label class="field" data-part="heatField">
            <span data-t="certificates.only"></span>
            <select data-part="heat"><option value="" data-t="certificates.only.all"></option></select>
          </label>
        </div>
        <div class="row">
          <button class="primary big" data-part="print"></button>
          <p class="muted" data-t="certificates.paper"></p>
        </div>
      </form>
      <ul class="certificates-pages" data-part="pages"></ul>
    </main>
  </div>`);
const kindMarkup = template(`
  <label class="check"><input type="checkbox" data-part="box" checked><span data-part="label"></span></label>`);
const pageMarkup = template(`
  <li>
    <div class="certificates-paper" data-part="paper"></div>
    <div class="certificates-choice">
      <input type="checkbox" data-part="wanted" checked>
      <input data-part="name" maxlength="80" dir="auto" data-t-label="certificates.name">
    </div>
  </li>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const [found] = await Promise.all([
    fetchEarned(params, signal),
    loadStrings("race"), // the teams' names
    loadStrings("race/awards"),
    loadStyle("race/style.css"),
    loadCast(),
  ]);
  if (!found)
    return notice({ title: t("certificates.absent"), text: t("certificates.absent.why") });
  const earned = found;
  if (earned.people.length === 0) {
    const action = { label: t("certificates.back"), run: () => history.back() };
    return notice({ title: t("certificates.none"), text: t("certificates.none.why"), action });
  }

  const { root, part } = markup();
  root.prepend(masthead());
  const occasion = part("occasion", HTMLInputElement);
  const signer = part("signer", HTMLInputElement);
  occasion.value = occasionOf(earned);
  signer.value = recall("signer", "");
  const heat = part("heat", HTMLSelectElement);
  const heats = [...new Set(earned.people.flatMap((own) => own.heat ?? []))];
  heats.sort(new Intl.Collator(region, { numeric: true }).compare);
  heat.append(...heats.map((name) => new Option(name, name)));
  part("heatField").hidden = heats.length < 2;
  const date = datesOf(earned);
  const ticked = new Set(KINDS);
  /** @type {Map<Certificate["holder"], string>} Names put right, such as nicknames. */
  const names = new Map();
  /** @type {Map<Certificate["holder"], Set<Kind>>} */
  const leftOut = new Map();
  /** @type {ReturnType<typeof pageOf>[]} */
  let pages = [];

  /** @param {Certificate} certificate */
  function pageOf(certificate) {
    const { kind, holder } = certificate;
    const item = pageMarkup();
    const drawn = sheet(certificate, date);
    const wanted = item.part("wanted", HTMLInputElement);
    const name = item.part("name", HTMLInputElement);
    item.part("paper").append(drawn.root);

    function write() {
      const written = names.get(holder) ?? holderName(certificate);
      if (name.value !== written) name.value = written;
      wanted.setAttribute("aria-label", `${drawn.title}: ${written}`);
      drawn.writeName(written);
    }

    name.oninput = () => {
      names.set(holder, name.value);
      for (const own of pages) if (own.holder === holder) own.write();
    };
    const without = leftOut.get(holder) ?? new Set();
    leftOut.set(holder, without);
    wanted.checked = !without.has(kind);
    wanted.onchange = () => {
      if (wanted.checked) without.delete(kind);
      else without.add(kind);
      count();
    };
    write();
    drawn.writeOccasion(occasion.value, signer.value);
    return { root: item.root, holder, wanted, drawn, write };
  }

  function count() {
    for (const own of pages) own.root.classList.toggle("wanted", own.wanted.checked);
    const wanted = pages.filter((own) => own.wanted.checked).length;
    part("print").textContent = t("certificates.print", { count: wanted });
    part("print", HTMLButtonElement).disabled = wanted === 0;
  }

  function draw() {
    pages = choose(earned, ticked, heat.value).map(pageOf);
    part("pages").replaceChildren(...pages.map((own) => own.root));
    count();
  }

  for (const kind of KINDS.filter((own) => choose(earned, new Set([own])).length)) {
    const choice = kindMarkup();
    const label = kind === "side" && earned.kind === "event" ? "heat" : kind;
    choice.part("label").textContent = t(`certificates.kind.${label}`);
    choice.part("box").onchange = () => {
      if (!ticked.delete(kind)) ticked.add(kind);
      draw();
    };
    part("kinds").append(choice.root);
  }
  heat.onchange = draw;
  occasion.oninput = signer.oninput = () => {
    remember("signer", signer.value);
    for (const own of pages) own.drawn.writeOccasion(occasion.value, signer.value);
  };
  part("form").onsubmit = async (event) => {
    event.preventDefault();
    await document.fonts.ready;
    print();
  };
  part("back").hidden = history.length < 2;
  part("back").onclick = () => history.back();
  draw();
  return root;
}

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 * @returns {Promise<Earned | null>}
 */
function fetchEarned(params, signal) {
  const [match, table] = [params.get("match"), params.get("table") || "none"];
  const path = match ? `api/matches/${encodeURIComponent(match)}` : tablePath(table);
  const token = match ? savedRoom(params.get("from") ?? "").host : tokenForTable(table);
  return api(`${path}/certificates`, { token, signal }).catch((error) => {
    if (error instanceof ApiError && error.code === "not_found") return null;
    throw error;
  });
}

/** @param {Earned} earned */
function occasionOf({ kind, name, mode, language }) {
  if (kind === "class") return t("certificates.league", { name });
  if (kind !== "match") return name;
  const played = mode === "plural" ? "" : languageName(language ?? "");
  return [name, t(`mode.${mode}`), played].filter(Boolean).join(" · ");
}

/** @param {Earned} earned */
function datesOf({ first_played, last_played }) {
  const dates = new Intl.DateTimeFormat(region, { dateStyle: "long" });
  return dates.formatRange((first_played ?? 0) * 1000, (last_played ?? 0) * 1000);
}
