/** The server's time as this screen knows it, so that every screen shows a thing at one instant. */

import { useLayoutEffect, useReducer } from "preact/hooks";

let offsetMs = 0;
let synced = false;

/** Until the server has measured this clock, a message's own time is the best guess. */
export function syncClock(serverMs: number, measuredOffsetMs: number | null): void {
  if (measuredOffsetMs !== null) offsetMs = measuredOffsetMs;
  else if (!synced) offsetMs = serverMs - performance.now();
  synced ||= measuredOffsetMs !== null;
}

export function forgetClock(): void {
  synced = false;
}

export function serverNow(): number {
  return performance.now() + offsetMs;
}

/** Runs `act` at an instant of server time, or at once if that has passed. Returns a canceller. */
export function at(serverMs: number, act: () => void): () => void {
  let timer = 0;
  const check = () => {
    const leftMs = serverMs - serverNow();
    // Long waits are taken in steps, since the offset is refined meanwhile.
    if (leftMs > 0) timer = window.setTimeout(check, leftMs > 300 ? 200 : Math.ceil(leftMs));
    else act();
  };
  check();
  return () => clearTimeout(timer);
}

/** Whether an instant has come. The component is drawn again when it does. */
export function useReached(serverMs: number | null | undefined): boolean {
  const [reachedMs, reach] = useReducer<number | null, number>((_, ms) => ms, null);
  const reached = serverMs != null && (reachedMs === serverMs || serverNow() >= serverMs);
  useLayoutEffect(() => {
    if (serverMs != null && !reached) return at(serverMs, () => reach(serverMs));
  }, [serverMs, reached]);
  return reached;
}

/** Whole seconds left until an instant, counted down. */
export function useSecondsLeft(serverMs: number | null | undefined): number | null {
  const left = serverMs == null ? null : Math.max(0, Math.ceil((serverMs - serverNow()) / 1000));
  useReached(serverMs != null && left ? serverMs - (left - 1) * 1000 : null);
  return left;
}
