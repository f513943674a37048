const WILD_STAMP_MS = 2000;

type Stamped = { timeStamp: number; isPrimary?: boolean; type?: string };

/** When the finger landed, or the present if the event's timestamp makes no sense. */
export function touchedAt(event?: Stamped, nowMs = performance.now(), usualLagMs = 0): number {
  const lagMs = event ? nowMs - event.timeStamp : Number.NaN;
  // WebKit may give a second finger the stamp of a thumb that is resting on the glass.
  if (event?.type === "pointerdown" && event.isPrimary === false && lagMs > usualLagMs) {
    return nowMs - usualLagMs;
  }
  return lagMs >= 0 && lagMs < WILD_STAMP_MS ? nowMs - lagMs : nowMs;
}
