const WILD_STAMP_MS = 2000;

/** When the finger landed, unless the browser's stamp makes no sense. */
export function touchedAt(event?: { timeStamp: number }, nowMs = performance.now()): number {
  const lagMs = event ? nowMs - event.timeStamp : Number.NaN;
  return lagMs >= 0 && lagMs < WILD_STAMP_MS ? nowMs - lagMs : nowMs;
}
