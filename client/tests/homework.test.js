import assert from "node:assert/strict";
import { test } from "node:test";
import { asFields, fromFields, writtenDate } from "../web/homework/dates.js";
import { isLocalOnly } from "../web/network/reach.js";

test("a due date is typed and read by the teacher's clock, on both sides of a clock change", () => {
  process.env.TZ = "Europe/Berlin";
  for (const day of ["2025-03-29", "2025-03-30"]) {
    const due = Number(fromFields(day, "18:00"));
    assert.deepEqual(asFields(new Date(due * 1000)), { day, time: "18:00" });
    assert.match(writtenDate(due, "Europe/Berlin", "en-GB"), /18:00$/);
  }
  assert.equal(fromFields("", "18:00"), null);
});

test("a pupil in another zone is told the teacher's", () => {
  process.env.TZ = "America/New_York";
  const due = Date.UTC(2025, 0, 15, 17) / 1000;
  assert.match(writtenDate(due, "Europe/Berlin", "en-GB"), /18:00 (CET|GMT\+1)$/);
});

test("an address that works only nearby is told from one that works at home", () => {
  const local =
    "localhost 127.0.0.1 10.1.2.3 172.20.0.5 192.168.1.9 [::1] [fd12::1] laptop a.local";
  const far = "172.32.0.1 192.0.2.7 10.example.org games.example.org [2001:db8::1] local.example";
  for (const name of local.split(" ")) assert.ok(isLocalOnly(name), name);
  for (const name of far.split(" ")) assert.ok(!isLocalOnly(name), name);
});
