import assert from "node:assert/strict";
import { test } from "node:test";
import "../../fake-browser.js";

const { averageOfOthers, field, teamsInRace } = await import(
  "../../../web/race/racetrack/field.js"
);
const { runners, shownLeaders } = await import("../../../web/race/ranking.js");

/** A spectator's room in which p0, p1, … have these bars. */
function roomWith(bars, settings = { leaders_only: true }) {
  const players = bars.map((_, n) => ({
    id: `p${n}`,
    name: `Pupil ${n}`,
    character: `character ${n}`,
    score: bars[n],
    team: n % 2,
    online: true,
  }));
  return {
    id: "",
    players,
    settings,
    progress: Object.fromEntries(players.map(({ id }, n) => [id, bars[n]])),
    finishers: new Set(),
    finalists: [],
    plays: () => true,
    latest: { room: { players, seated: players.length, teams: [{ team: 0 }, { team: 1 }] } },
  };
}

const descending = (count) => Array.from({ length: count }, (_, n) => 90 - n);
const ids = (entries) => entries.map(({ id }) => id);

test("a class names its front few, and shows the characters of its front half", () => {
  const expected = { 1: [1, 1], 2: [1, 1], 3: [1, 1], 4: [2, 2], 6: [3, 3], 28: [5, 14] };
  for (const [size, [named, recognised]] of Object.entries(expected)) {
    const room = roomWith(descending(Number(size)));
    const entrants = field(room, 8, []);
    assert.equal(entrants.filter(({ name }) => name).length, named);
    assert.deepEqual(
      entrants.slice(recognised),
      descending(Number(size))
        .slice(recognised)
        .map((progress) => ({ progress })),
    );
    assert.ok(entrants.slice(0, recognised).every(({ character }) => character));
    assert.equal(shownLeaders(room, runners(room)).length, named);
    assert.equal(shownLeaders(room, room.players).length, named);
  }
});

test("nobody is known at the start, but each pupil sees themselves and the console everyone", () => {
  const room = roomWith([0, 0, 0, 0]);
  assert.deepEqual(field(room, 8, []), Array(4).fill({ progress: 0 }));
  assert.deepEqual(ids(shownLeaders({ ...room, id: "p3" }, runners(room))), ["p3"]);
  room.latest.welcome = { role: "host" };
  assert.equal(shownLeaders(room, runners(room)).length, 4);
});

test("a leader's phone does not name the next of its rivals instead", () => {
  const room = { ...roomWith([80, 40, 20]), id: "p0" };
  assert.deepEqual(shownLeaders(room, runners(room).slice(1)), []);
});

test("drawing level takes nobody's name away", () => {
  const before = field(roomWith([10, 10, 50]), 8, []);
  assert.equal(field(roomWith([50, 10, 50]), 8, before)[0].name, "Pupil 2");
});

test("a big room's pack is spread as its players are", () => {
  const room = roomWith(descending(10), {});
  const crowd = { pack: [330, 0, 0, 0, 0, 660, 0, 0, 0, 0, 0] };
  room.latest.tick = { names: {}, progress: room.progress, crowd };
  const pack = field(room, 8, []).slice(10);
  assert.deepEqual(pack, [...Array(20).fill({ progress: 50 }), ...Array(10).fill({ progress: 0 })]);
  assert.equal(averageOfOthers(room, room.players), 33);
});

test("a team moves by its average, without whoever is offline at the start", () => {
  const room = roomWith([100, 20, 0, 0], { teams: 2 });
  room.players[2].online = false;
  assert.deepEqual(
    teamsInRace(room).map(({ progress }) => progress),
    [100, 10],
  );
});
