// Which certificates there are, given the kinds that the teacher has ticked.

/**
 * @typedef {{ rank: number, shared: boolean, score: number }} Podium
 * @typedef {Pick<import("#protocol").Award, "kind" | "best" | "value" | "round">} Award
 * @typedef {{ podium: Podium, team: number | null, name: string | null }} Side
 *
 * @typedef {object} Person
 * @property {string} name
 * @property {string | null} character
 * @property {Podium | null} podium
 * @property {Award | null} award
 * @property {string | null} heat
 * @property {boolean} finalist
 *
 * @typedef {object} Earned what the server sends
 * @property {"match" | "class" | "group" | "event"} kind
 * @property {string} name
 * @property {string | null} mode
 * @property {string | null} language
 * @property {number | null} first_played
 * @property {number | null} last_played
 * @property {Person[]} people
 * @property {Side[]} sides
 *
 * @typedef {"place" | "side" | "award" | "part"} Kind
 * @typedef {{ kind: "side", holder: Side } | { kind: Exclude<Kind, "side">, holder: Person }} Certificate
 */

/** @type {Kind[]} */
export const KINDS = ["place", "side", "award", "part"];

/**
 * Taking part is for whoever gets no other, so that nobody is left without.
 * @param {Pick<Earned, "people" | "sides">} earned
 * @param {Set<Kind>} ticked
 * @param {string} [heat] the name of the only one wanted
 * @returns {Certificate[]}
 */
export function choose(earned, ticked, heat = "") {
  const people = earned.people.filter((own) => !heat || own.heat === heat);
  const sides = earned.sides.filter((own) => !heat || own.name === heat);
  const placed = ticked.has("place") ? people.filter((own) => own.podium) : [];
  const awarded = ticked.has("award") ? people.filter((own) => own.award) : [];
  const served = new Set([...placed, ...awarded]);
  const others = ticked.has("part") ? people.filter((own) => !served.has(own)) : [];
  /** @param {Exclude<Kind, "side">} kind @param {Person[]} holders */
  const of = (kind, holders) => holders.map((holder) => ({ kind, holder }));
  /** @type {Certificate[]} */
  const ofSides = ticked.has("side") ? sides.map((holder) => ({ kind: "side", holder })) : [];
  return [...of("place", placed), ...ofSides, ...of("award", awarded), ...of("part", others)];
}
