import { remembered } from "../link/device";

export const soundOn = remembered("sound", true);
export const leftHanded = remembered("leftHanded", false);
export const hideHand = remembered("hideHand", false);
export const lyingFlat = remembered("lyingFlat", false);
/** Stays in the host's browser. The server only draws it as a code. */
export const wifi = remembered<{ name: string; password: string } | null>("wifi", null);

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
