// One certificate. Its shapes have outlines and its meaning is in words, so it needs no colour.

import { drawCharacter, mascot } from "../race/characters/index.js";
import { formatNumber, t } from "../shell/i18n.js";
import { logo } from "../shell/masthead.js";
import { template } from "../shell/template.js";
import { typeSize } from "./type-size.js";

/** @import { Award, Certificate, Podium } from "./choose.js" */

const NAME_BOX = { width: 146, height: 44, least: 6, most: 17 };
const OCCASION_BOX = { width: 146, height: 22, least: 5, most: 9 };
const ANYONE = "star"; // for a class, and for results from before there were characters
const LOW_FIGURES = ["comeback", "improved"]; // these would say how far behind someone was

const markup = template(`
  <article class="certificate">
    <svg class="certificate-flag" viewBox="0 0 44 3" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 .5h44M1 1.5h43M0 2.5h44" stroke-dasharray="1"/>
    </svg>
    <div class="certificate-body">
      <p class="certificate-kind" data-t="certificates.certificate"></p>
      <h2 data-part="title"></h2>
      <div class="certificate-emblem">
        <svg viewBox="-50 -50 100 112" aria-hidden="true">
          <path class="certificate-ribbon" d="M-24 24-38 55l13-3 7 9L-3 32M24 24 38 55l-13-3-7 9L3 32"/>
          <polygon class="certificate-rosette" data-part="rosette"/>
          <circle r="33"/>
        </svg>
        <span class="certificate-character" data-part="character"></span>
        <b class="certificate-rank" data-part="rank"></b>
      </div>
      <p class="certificate-name" data-part="name" dir="auto" translate="no"></p>
      <p class="certificate-reason" data-part="reason"></p>
      <p class="certificate-occasion" data-part="occasion" dir="auto"></p>
      <p class="certificate-heat" data-part="heat" dir="auto"></p>
    </div>
    <div class="certificate-foot">
      <p><span data-part="date"></span><small data-t="certificates.date"></small></p>
      <span data-part="logo"></span>
      <p><span></span><small data-part="signer" dir="auto"></small></p>
    </div>
  </article>`);
const tileMarkup = template(`<span></span>`);

const ROSETTE = Array.from({ length: 40 }, (_, corner) => {
  const [radius, angle] = [corner % 2 ? 41 : 48, (corner * Math.PI) / 20];
  return [radius * Math.sin(angle), radius * Math.cos(angle)].map((own) => own.toFixed(1));
}).join(" ");

/**
 * @param {Certificate} certificate
 * @param {string} date
 */
export function sheet(certificate, date) {
  const { root, part } = markup();
  const { look, title, reason, character, rank } = wording(certificate);
  root.dataset.look = look;
  part("title").textContent = title;
  part("reason").textContent = reason;
  part("rosette", SVGPolygonElement).setAttribute("points", ROSETTE);
  part("character").append(drawCharacter(character ?? ANYONE));
  part("rank").textContent = rank ? formatNumber(rank) : "";
  part("heat").textContent = certificate.kind === "side" ? "" : certificate.holder.heat;
  part("date").textContent = date;
  const mark = logo();
  mark.removeAttribute("href"); // paper has no links
  part("logo").replaceWith(mark);

  /** @param {string} name */
  function writeName(name) {
    const words = wordsOf(name);
    part("name").replaceChildren(...words.flatMap((word) => [tile(word), " "]));
    part("name").style.fontSize = `${typeSize(words, NAME_BOX)}mm`;
  }

  /**
   * @param {string} occasion
   * @param {string} signer
   */
  function writeOccasion(occasion, signer) {
    part("occasion").textContent = occasion;
    part("occasion").style.fontSize = `${typeSize(wordsOf(occasion), OCCASION_BOX)}mm`;
    part("signer").textContent = signer.trim() || t("certificates.signature");
  }
  return { root, title, writeName, writeOccasion };
}

/** @param {Certificate} certificate */
export function holderName({ holder }) {
  return "team" in holder && holder.team !== null
    ? t(`race.team.${holder.team}`)
    : (holder.name ?? "");
}

/**
 * @param {Certificate} certificate
 * @returns {{ look: string, title: string, reason: string, character: string | null, rank?: number }}
 */
function wording(certificate) {
  if (certificate.kind === "side") {
    const { podium, team } = certificate.holder;
    const reason = t("certificates.average", { score: podium.score });
    return { ...placed(podium), reason, character: team === null ? null : mascot(team) };
  }
  const { podium, award, character, finalist } = certificate.holder;
  if (certificate.kind === "place" && podium) {
    const points = t(finalist ? "certificates.points.final" : "certificates.points", {
      count: podium.score,
    });
    return { ...placed(podium), reason: points, character };
  }
  if (certificate.kind === "award" && award) return { ...awarded(award), character };
  const key = finalist ? "certificates.finalist" : "certificates.part";
  return { look: "part", title: t(key), reason: t(`${key}.why`), character };
}

/** @param {Podium} podium */
function placed({ rank, shared }) {
  const title = t(`certificates.place.${rank}${shared ? ".shared" : ""}`);
  return { look: `place-${rank}`, title, rank };
}

/** @param {Award} award */
function awarded({ kind, best, value, round }) {
  const key = `awards.${kind}`;
  const reason = LOW_FIGURES.includes(kind)
    ? t(`${key}.shared`)
    : t(`${key}.why`, { value, round: round ?? 0 });
  return { look: "award", title: t(best ? key : `${key}.also`), reason };
}

/** @param {string} text */
function wordsOf(text) {
  return text.split(/\s+/).filter(Boolean);
}

/** @param {string} word */
function tile(word) {
  const { root } = tileMarkup();
  root.textContent = word;
  return root;
}
