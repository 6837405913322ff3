// What each shelf of the desk holds.

import { showLinks } from "../decks/links.js";
import { setupParams } from "../decks/list.js";
import { dueLine } from "../homework/labels.js";
import { offerRecoverySheet } from "../recovery/offer.js";
import { askClassName, guardedListener } from "../reports/actions.js";
import { deckTitle, gameTitle, matchFacts, matchTitle } from "../reports/labels.js";
import { savedRoom } from "../room/saved-rooms.js";
import { api } from "../shell/api.js";
import { languageName, locale, t } from "../shell/i18n.js";
import { linkTo, navigate } from "../shell/router.js";
import { ADDRESSES } from "./addresses.js";
import { setupEntry } from "./setups.js";
import { control, shelf } from "./shelf.js";

/**
 * @import { Entry } from "./shelf.js"
 * @import { Desk, Named, OpenRoom } from "./types.js"
 */

const names = new Intl.Collator(locale, { numeric: true }); // 7a comes before 10b
const lists = new Intl.ListFormat(locale, { type: "unit", style: "short" });

/**
 * @param {Desk} desk
 * @param {() => Promise<void>} refresh
 */
export function shelves(desk, refresh) {
  const className = (/** @type {string | null} */ id) =>
    desk.classes.find((own) => own.id === id)?.name;
  const rooms = [...desk.rooms]
    .sort((a, b) => Number(a.finished) - Number(b.finished))
    .map((room) => ({ ...roomEntry(room), badge: className(room.class_id) }));
  const setups = byName(desk.setups).map((setup) => setupEntry(setup, desk, refresh));
  const matches = desk.matches.map((match) => ({
    name: matchTitle(match),
    href: linkTo({ page: "reports", match: match.id }),
    facts: matchFacts(match),
    badge: className(match.class_id),
  }));
  const homework = desk.assignments.map((own) => ({
    ...assignmentEntry(own),
    badge: className(own.class_id),
  }));
  const decks = desk.decks.map((deck) => deckEntry(deck, refresh));

  return {
    top: [...(rooms.length ? [shelf("rooms", rooms)] : []), shelf("setups", setups)],
    main: [
      shelf("homework", homework, control(t("desk.homework.new"), ADDRESSES.newHomework)),
      shelf("decks", decks, control(t("desk.decks.all"), linkTo({ page: "decks" }))),
      shelf("matches", matches, control(t("reports.all"), linkTo({ page: "reports" }))),
    ],
    side: [
      shelf(
        "classes",
        byName(desk.classes).map(classEntry),
        control(t("reports.class.new"), addClass),
      ),
      shelf(
        "events",
        desk.events.map(({ id, name }) => ({ name, href: ADDRESSES.event(id) })),
        control(t("desk.events.new"), ADDRESSES.newEvent),
      ),
      shelf(
        "groups",
        desk.groups.map(({ id, name }) => ({ name, href: ADDRESSES.group(id) })),
        control(t("desk.groups.new"), ADDRESSES.newGroup),
      ),
    ],
  };
}

export const addClass = guardedListener(async () => {
  const name = await askClassName(t("reports.class.new"));
  if (name === null) return;
  const { id } = await api("api/classes", { body: { name } });
  offerRecoverySheet();
  navigate({ page: "class", id });
});

/**
 * @template {Named} Thing
 * @param {Thing[]} things
 */
function byName(things) {
  return [...things].sort((a, b) => names.compare(a.name, b.name));
}

/**
 * Only the browser that opened a room holds its host's token.
 * @param {OpenRoom} room
 * @returns {Entry}
 */
function roomEntry(room) {
  const { code, round, finished, players } = room;
  const hosts = Boolean(savedRoom(code).host);
  const stage = finished ? "finished" : round ? "round" : "lobby";
  const facts = [
    t(`desk.room.${stage}`, { round }),
    t("reports.players", { count: players }),
    deckTitle(room.deck),
    gameTitle(room),
    hosts ? "" : t("desk.room.elsewhere"),
  ];
  const target = hosts ? linkTo({ room: code }) : linkTo({ room: code, view: "watch" });
  const label = t(hosts ? "desk.room.return" : "desk.room.watch");
  return {
    name: code,
    facts: facts.filter(Boolean).join(" · "),
    controls: () => [control(label, target, { of: code, primary: hosts && !finished })],
  };
}

/**
 * @param {Desk["decks"][number]} deck
 * @param {() => Promise<void>} refresh
 * @returns {Entry}
 */
function deckEntry(deck, refresh) {
  const name = deckTitle(deck.name);
  const languages = lists.format(deck.all_languages.map(languageName));
  const share = guardedListener(() => showLinks(deck).then(refresh));
  return {
    name,
    facts: `${t("decks.rows", { count: deck.rows })} · ${languages}`,
    badge: deck.linked ? t("desk.deck.linked") : deck.mine ? "" : t("decks.list.shared"),
    controls: () => [
      ...(deck.mine ? [control(t("shell.share"), share, { of: name })] : []),
      control(t("decks.play"), linkTo(setupParams(deck)), { of: name }),
    ],
  };
}

/**
 * @param {Named} schoolClass
 * @returns {Entry}
 */
function classEntry({ id, name }) {
  const host = linkTo({ page: "new", kind: "class", class: id });
  return {
    name,
    href: ADDRESSES.class(id),
    controls: () => [control(t("desk.class.host"), host, { of: name })],
  };
}

/**
 * @param {Desk["assignments"][number]} assignment
 * @returns {Entry}
 */
function assignmentEntry(assignment) {
  const { code, name, done, appeals } = assignment;
  const facts = [dueLine(assignment), t("desk.homework.done", { done })];
  if (appeals) facts.push(t("reports.appeals.waiting", { count: appeals }));
  return { name, href: ADDRESSES.assignment(code), facts: facts.join(" · ") };
}
