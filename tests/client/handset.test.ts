import assert from "node:assert/strict";
import { test } from "node:test";
import { touchedAt } from "../../client/link/watermark";
import type { Ask, Beat } from "../../client/protocol";
import { FakePage } from "./page";

const OFFSET_MS = 5000;
const PASS = { to: "kems", name: "pass", args: {} };

function pulse(page: FakePage, beat_ms = 100, probe_ms: number | null = null) {
  page.handset.onPulse({ now_ms: page.now + OFFSET_MS, offset_ms: OFFSET_MS, beat_ms, probe_ms });
}

/** Welcomed, and beating every 100 ms from the page's time 0. */
function online() {
  const page = new FakePage();
  page.handset.onWelcome({ last_ask: 0 });
  pulse(page);
  return page;
}

const times = (page: FakePage) => page.sent.map(([ms]) => ms);
const lastBeat = (page: FakePage) => page.sent.at(-1)?.[2] as Beat;

function guardMs(page: FakePage) {
  page.handset.beat();
  return page.now - lastBeat(page).mark_ms;
}

test("it beats from the welcome to the hang-up, and at no other time", () => {
  const page = new FakePage();
  pulse(page);
  page.runUntil(500);
  page.handset.onWelcome({ last_ask: 0 });
  pulse(page);
  page.runUntil(750);
  page.handset.onHangUp();
  page.runUntil(2000);
  assert.deepEqual(times(page), [500, 600, 700]);
});

test("a much quicker rate starts at once, and a slightly quicker one at the next beat", () => {
  const page = online();
  page.runUntil(10);
  pulse(page, 60);
  page.runUntil(110);
  pulse(page, 20);
  page.runUntil(140);
  assert.deepEqual(times(page), [0, 100, 110, 130]);
});

test("on polling it beats no more often than every 80 ms", () => {
  const page = online();
  page.polling = true;
  pulse(page, 16);
  page.runUntil(270);
  assert.deepEqual(times(page), [0, 100, 180, 260]);
});

test("a probe is answered as soon as the watermark can pass it", () => {
  const page = online();
  pulse(page, 100, OFFSET_MS + 30);
  page.runUntil(99);
  assert.deepEqual([times(page), lastBeat(page).mark_ms], [[0, 47], 31]);
});

test("each arrival is echoed once", () => {
  const page = online();
  page.runUntil(40);
  page.handset.onArrival(5033);
  page.runUntil(200);
  const echoes = page.sent.map(([, , beat]) => (beat as Beat).echoes);
  assert.deepEqual(echoes, [[[5000, 0]], [[5033, 40]], undefined]);
});

test("one late touch widens the guard for ten seconds, and a habit of them for good", () => {
  const page = online();
  assert.equal(guardMs(page), 16);
  page.handset.onTouch(page.now - 40);
  assert.equal(guardMs(page), 60);
  page.runUntil(10_000);
  assert.equal(guardMs(page), 16);
  page.handset.onTouch(page.now - 40);
  page.handset.onTouch(page.now - 900);
  assert.equal(guardMs(page), 150);
  page.runUntil(60_000);
  assert.equal(guardMs(page), 60);
});

test("a beat that runs late vouches for no more than it would have on time", () => {
  const page = online();
  page.now = 170;
  page.runUntil(170);
  assert.deepEqual([lastBeat(page).now_ms, lastBeat(page).mark_ms], [170, 84]);
});

test("a sleep is seen on the wall clock, and echoes from before it are dropped", () => {
  const page = online();
  page.handset.onArrival(5001);
  page.sleptMs += 3000;
  page.runUntil(100);
  assert.deepEqual([lastBeat(page).wakes, lastBeat(page).echoes], [1, undefined]);
});

test("ask ids go on from the highest that either side knows", () => {
  const page = online();
  page.handset.onWelcome({ last_ask: 7 });
  assert.equal(page.handset.ask(PASS, -3), 8);
  assert.equal((page.sent.at(-1)?.[2] as Ask).at_ms, -3);
  page.handset.onWelcome({ last_ask: 2 });
  assert.equal(page.handset.ask(PASS, 0), 9);
});

test("a view sets the clock only until the server has measured it", () => {
  const page = new FakePage();
  page.handset.onArrival(4000);
  assert.equal(page.handset.serverNow(), 4000);
  pulse(page);
  page.handset.onArrival(4001);
  assert.equal(page.handset.serverNow(), OFFSET_MS);
  page.handset.onHangUp();
  page.handset.onArrival(70);
  assert.equal(page.handset.serverNow(), 70);
});

test("a long wait follows a clock that is corrected meanwhile, and can be cancelled", () => {
  const page = online();
  const acted: number[] = [];
  page.handset.at(OFFSET_MS + 1000, () => acted.push(page.now));
  const cancel = page.handset.at(OFFSET_MS + 900, () => acted.push(-1));
  page.runUntil(500);
  page.handset.onArrival(0, OFFSET_MS + 30);
  cancel();
  page.runUntil(2000);
  assert.deepEqual(acted, [970]);
});

test("a touch counts from its stamp, unless that is in the future or ancient", () => {
  const stamps = [8990, 9001, 10].map((timeStamp) => touchedAt({ timeStamp }, 9000));
  assert.deepEqual(stamps, [8990, 9000, 9000]);
});

test("a second finger with a resting thumb's old stamp counts from when it was heard", () => {
  const finger = (timeStamp: number, isPrimary: boolean) =>
    touchedAt({ type: "pointerdown", timeStamp, isPrimary }, 9000, 12);
  assert.deepEqual([finger(8200, false), finger(8995, false)], [8988, 8995]);
  assert.equal(finger(8200, true), 8200);
});
