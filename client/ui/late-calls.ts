/**
 * Keeps the place of a call button empty for a while after it has gone.
 *
 * Partner and rival react to the same sign, and look up at each other while they do. So the one who
 * lost the race can land two seconds late, and must not press whatever has come there since.
 */

import { prefersStillness } from "../device/preferences";

/** The guard's rest comes on top of these. With motion, the verdict takes longer to be shown. */
export const LATE_MS = 2000;
const UNTIL_THE_VERDICT_MS = 3000;

let places: DOMRect[] = [];
let emptyUntilMs: number | null = null;

const overlap = (one: DOMRect, other: DOMRect) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/** Call after every change to the page. `again` is called when the wait is over. */
export function keepPlacesOfCalls(controls: HTMLElement[], again: () => void): void {
  const calls = controls.filter((control) => control.matches("[data-call]"));
  if (calls.length > 0) {
    // Nobody aims at a call that is under a sheet, or has only just come out from under one.
    if (document.querySelector("dialog")) places = [];
    else if (!calls.every(isResting)) places = calls.map((call) => call.getBoundingClientRect());
    emptyUntilMs = null;
  } else if (places.length > 0 && emptyUntilMs === null) {
    const forMs = prefersStillness() ? LATE_MS : UNTIL_THE_VERDICT_MS;
    emptyUntilMs = performance.now() + forMs;
    setTimeout(again, forMs + 1);
  }
  const isKept = emptyUntilMs !== null && performance.now() < emptyUntilMs;
  for (const control of controls) {
    const isInTheWay = () => places.some((each) => overlap(each, control.getBoundingClientRect()));
    control.toggleAttribute("data-withheld", isKept && !control.closest("dialog") && isInTheWay());
  }
}

const isResting = (control: Element) => control.hasAttribute("aria-disabled");
