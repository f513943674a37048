/** One place on the table: when a card shows there, and which card a touch there is for. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { serverNow, useReached } from "../../link/clock";
import type { Placement } from "../../protocol";
import { DOUBLE_TAP_MS } from "../../ui/guard";

/** Must equal EMPTY_PLACE_MS in engine/kems/timing.py, by which the server allows for it. */
const EMPTY_PLACE_MS = 300;
/** A person acts on what they saw up to this long ago. */
const LATE_FINGER_MS = 500;
const STAYS_KEPT = 4;

/** When this screen showed a placement, by the page's own clock. */
type Stay = { placement: Placement; fromMs: number; untilMs: number };

/** When a card that this screen hears of now will show. */
export function showsAtMs(revealMs: number): number {
  return Math.max(revealMs, serverNow() + EMPTY_PLACE_MS);
}

export function usePlace(placement: Placement | null) {
  const stays = useRef<Stay[]>([]);
  const lastTouch = useRef<{ ms: number; placement: Placement } | null>(null);
  const showsMs = useMemo(
    () =>
      placement && (stays.current.length ? showsAtMs(placement.reveal_ms) : placement.reveal_ms),
    [placement?.id],
  );
  const shown = useReached(showsMs) ? placement : null;
  useLayoutEffect(() => {
    if (!shown) return;
    const stay = { placement: shown, fromMs: performance.now(), untilMs: Number.POSITIVE_INFINITY };
    stays.current = [...stays.current, stay].slice(-STAYS_KEPT);
    return () => {
      stay.untilMs = performance.now();
    };
  }, [shown?.id]);

  /** The card that the finger set out for, which may have gone. */
  const cardMeantAt = (ms: number): Placement | null => {
    if (lastTouch.current && ms - lastTouch.current.ms < DOUBLE_TAP_MS) {
      return lastTouch.current.placement;
    }
    const seen = stays.current.filter(({ fromMs }) => fromMs <= ms);
    const stay = seen.find(({ untilMs }) => ms < untilMs + LATE_FINGER_MS) ?? seen.pop();
    lastTouch.current = stay ? { ms, placement: stay.placement } : null;
    return stay?.placement ?? null;
  };
  return { shown, cardMeantAt };
}
