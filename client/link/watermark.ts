/** This screen's promise to the arbiter: "you have everything I touched up to here". */

import type { Beat } from "../protocol";

// A page hears of a touch late, so the watermark trails the present by a guard.
const SHORTEST_GUARD_MS = 16;
const LONGEST_GUARD_MS = 150;
const GUARD_PER_LAG = 1.5;
const LAGS_KEPT = 16;
const HICCUP_MS = 10_000;
const ECHOES_KEPT = 64;
const WILD_STAMP_MS = 2000;
const SLEEP_MS = 100;

let lags: { ms: number; atMs: number }[] = [];
let echoes: [number, number][] = [];
let wakes = 0;
let wallLeadMs = Date.now() - performance.now();

/** Covers the usual lag, and a worse one only for a while: everybody waits for the guard. */
export function guardMs(): number {
  const usualMs = lags.map(({ ms }) => ms).sort((a, b) => a - b)[(lags.length - 1) >> 1] ?? 0;
  const recent = lags.filter(({ atMs }) => performance.now() - atMs < HICCUP_MS);
  const worstMs = Math.max(lags.length > 2 ? usualMs : 0, ...recent.map(({ ms }) => ms));
  const wanted = Math.max(SHORTEST_GUARD_MS, worstMs * GUARD_PER_LAG);
  return Math.min(wanted, LONGEST_GUARD_MS);
}

/** When the finger landed, unless the browser's stamp makes no sense. */
export function touchedAt(event?: Event): number {
  const nowMs = performance.now();
  const lagMs = event ? nowMs - event.timeStamp : Number.NaN;
  return lagMs >= 0 && lagMs < WILD_STAMP_MS ? nowMs - lagMs : nowMs;
}

/** Every touch anywhere on the page shows how late this phone hears of touches. */
export function noteLag(event: Event): void {
  const atMs = touchedAt(event);
  lags = [...lags, { ms: performance.now() - atMs, atMs }].slice(-LAGS_KEPT);
}

export function noteArrival(sentMs: number): void {
  noticeSleep();
  echoes = [...echoes, [sentMs, performance.now()] as [number, number]].slice(-ECHOES_KEPT);
}

export function forgetArrivals(): void {
  echoes = [];
}

/** `busyMs` is how late the beat itself runs: touches may be queued behind the same work. */
export function takeBeat(busyMs = 0): Beat {
  noticeSleep();
  const nowMs = performance.now();
  const beat = {
    now_ms: nowMs,
    mark_ms: nowMs - guardMs() - busyMs,
    echoes,
    wakes,
    visible: !document.hidden,
  };
  echoes = [];
  return beat;
}

/** The page's clock stops while the phone sleeps, and the wall clock does not. */
function noticeSleep(): void {
  const leadMs = Date.now() - performance.now();
  if (Math.abs(leadMs - wallLeadMs) > SLEEP_MS) {
    wakes += 1;
    echoes = [];
  }
  wallLeadMs = leadMs;
}
