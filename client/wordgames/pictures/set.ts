/** The drawings and their names. The build takes from the icon set those that have a name. */

import drawings from "bundled-pictures";
import type { Words } from "../../generated/pictures/types";
import { inLanguage } from "../../language";

const names = inLanguage<Words>((code) => import(`../../generated/pictures/${code}.js`));
const urls = new Map<string, string>();

export const nameOf = (picture: string) =>
  names()[picture as keyof Words]?.replace(/^./, (first) => first.toUpperCase());

/** Shown as images, since a browser that darkens pages would recolour inline drawings. */
export function urlOf(picture: string): string | undefined {
  const svg = drawings[picture];
  if (svg && !urls.has(picture)) {
    urls.set(picture, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  return urls.get(picture);
}
