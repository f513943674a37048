/** The server's time as this screen knows it, so that every screen shows a thing at one instant. */

import { useLayoutEffect, useReducer } from "preact/hooks";
import { handset } from "./socket";

export const serverNow = handset.serverNow.bind(handset);
export const at = handset.at.bind(handset);

/** Whether an instant has come. The component is drawn again when it does. */
export function useReached(serverMs: number | null | undefined): boolean {
  const [reachedMs, reach] = useReducer<number | null, number>((_, ms) => ms, null);
  const reached = serverMs != null && (reachedMs === serverMs || serverNow() >= serverMs);
  useLayoutEffect(() => {
    if (serverMs != null && !reached) return at(serverMs, () => reach(serverMs));
  }, [serverMs, reached]);
  return reached;
}

/** Tells the server when this screen drew a reveal, since a reaction is timed from that frame. */
export function useDrawn(revealMs: number | null | undefined, headStartMs: number): void {
  useLayoutEffect(() => {
    if (revealMs != null) requestAnimationFrame(() => handset.onDrawn(revealMs, headStartMs));
  }, [revealMs]);
}

/** Whole seconds left until an instant, counted down. */
export function useSecondsLeft(serverMs: number | null | undefined): number | null {
  const left = serverMs == null ? null : Math.max(0, Math.ceil((serverMs - serverNow()) / 1000));
  useReached(serverMs != null && left ? serverMs - (left - 1) * 1000 : null);
  return left;
}
