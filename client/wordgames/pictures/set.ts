/** The drawings and their names. The build takes from the icon set those that text/en.ts names. */

import drawings from "bundled-pictures";
import { inLanguage } from "../../language";
import type { words } from "./text/en";

const names = inLanguage<typeof words>((code) => import(`./text/${code}.ts`));
const urls = new Map<string, string>();

export const nameOf = (picture: string) =>
  names()[picture as keyof typeof words]?.replace(/^./, (first) => first.toUpperCase());

/** Shown as images, since a browser that darkens pages would recolour inline drawings. */
export function urlOf(picture: string): string | undefined {
  const svg = drawings[picture];
  if (svg && !urls.has(picture)) {
    urls.set(picture, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  return urls.get(picture);
}
