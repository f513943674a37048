import { route } from "../link/device";
import { forget, remembered } from "../link/storage";

export const soundOn = remembered("sound", true);
export const screenOn = remembered("screenOn", true);
export const leftHanded = remembered("leftHanded", false);
export const hideHand = remembered("hideHand", false);
/** Null follows `hideHand`. */
export const hideKey = remembered<boolean | null>("hideKey", null);
export const lyingFlat = remembered("lyingFlat", false);
forget("wifi"); // Version 1 kept the Wi-Fi's password here.

export function hideCards(on: boolean): void {
  hideHand.value = on;
  hideKey.value = null;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A tablet may well lie on the table, and a television or a laptop never does. */
export function isSeenFromAllSides(): boolean {
  const mayLieFlat = matchMedia("(pointer: coarse) and (max-width: 1400px)").matches;
  return route.role === "table" && (lyingFlat.value || mayLieFlat);
}
