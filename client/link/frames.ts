/** How often this page draws. A phone that saves power is held to 30 frames a second. */

import { signal } from "@preact/signals";
import { SLOW_FRAME_MS } from "./handset";

const MEASURE_EVERY_MS = 10_000;
const FEWEST_FRAMES = 6;
/** A busy page also misses frames, but not this many in a row. */
const MOST_FRAMES = 45;
/** A page that is loading may be given one frame's timestamp twice, rounded differently. */
const SAME_FRAME_MS = 1;

export const savesPower = signal(false);

/** Measures in short samples, since asking for every frame would keep the phone busy. */
export function watchFrameRate(tell: (frameMs: number) => void): void {
  let [frames, lastMs, shortestMs] = [0, 0, Number.POSITIVE_INFINITY];
  const frame = (ms: number) => {
    if (frames++ && ms > lastMs + SAME_FRAME_MS) shortestMs = Math.min(shortestMs, ms - lastMs);
    lastMs = ms;
    const isSlow = shortestMs > SLOW_FRAME_MS;
    if (frames < (isSlow ? MOST_FRAMES : FEWEST_FRAMES)) return void requestAnimationFrame(frame);
    savesPower.value = isSlow;
    tell(Math.min(Math.round(shortestMs * 10) / 10, 1000));
    setTimeout(() => watchFrameRate(tell), MEASURE_EVERY_MS);
  };
  requestAnimationFrame(frame);
}
