/** A wide label is drawn smaller, so that it fits the room that every screen has for a name. */

const ROOM_EM = 5.4;
const SMALLEST = 0.62;

const WIDTHS_EM: [RegExp, number][] = [
  [/^\p{M}/u, 0],
  [/^[iIlj.,:'’ -]/, 0.3],
  [/^[ftrJ]/, 0.42],
  [/^[WMÆ]/, 1.08],
  [/^[mwæ…@]/, 0.9],
  [/^[A-ZÀ-Þ]/, 0.73],
  [/^[ -\u024f]/, 0.6],
  [/^[\u0250-\u1fff]/, 0.75],
];
const WIDEST_EM = 1.25;

const widthOf = (letter: string) => WIDTHS_EM.find(([kind]) => kind.test(letter))?.[1] ?? WIDEST_EM;

/** The width is estimated, since measuring would lay the page out anew for every name. */
export function scaleOf(label: string): number {
  const widthEm = [...label].reduce((sum, letter) => sum + widthOf(letter), 0);
  return Math.max(Math.min(ROOM_EM / widthEm, 1), SMALLEST);
}
