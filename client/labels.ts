/** Names cut to a width that every screen has room for, and never so that two look alike. */

export const LABEL_EM = 5.4;
const CUT = "…";
const TAIL_LETTERS = 3;

// Estimated and not measured, so that every device cuts a name at the same letter.
const WIDTHS_EM: [RegExp, number][] = [
  [/^[iIlj.,:'’ -]/, 0.3],
  [/^[ftrJ]/, 0.42],
  [/^[WMÆ]/, 1.08],
  [/^[mwæ…@]/, 0.9],
  [/^[A-ZÀ-Þ]/, 0.73],
  [/^[ -\u024f]/, 0.6],
  [/^[\u0250-\u1fff]/, 0.75],
];
const WIDEST_EM = 1.25;

// A letter with its accents, a flag, or an emoji with all its parts.
const LETTER = /\p{RI}{2}|\P{M}(?:[\p{M}\p{EMod}]|\u200d\P{M})*/gu;

const widthOf = (letters: string[]) =>
  letters.reduce(
    (sum, letter) => sum + (WIDTHS_EM.find(([kind]) => kind.test(letter))?.[1] ?? WIDEST_EM),
    0,
  );

/** The longest beginning that fits. */
function cut(letters: string[], roomEm: number): string[] {
  return letters.filter((_, at) => at === 0 || widthOf(letters.slice(0, at + 1)) <= roomEm);
}

function lettersInCommon(one: string[], other: string[]): number {
  const at = one.findIndex((letter, n) => letter.toLowerCase() !== other[n]?.toLowerCase());
  return at < 0 ? one.length : at;
}

/** Its beginning, and if others share that, also the letters where it parts from them. */
function shorten(name: string[], others: string[][], roomEm: number): string {
  if (widthOf(name) <= roomEm) return name.join("");
  const shared = Math.max(0, ...others.map((other) => lettersInCommon(name, other)));
  const beginning = cut(name, roomEm - widthOf([CUT]));
  if (shared < beginning.length) return beginning.join("").trimEnd() + CUT;
  const word = name.lastIndexOf(" ", shared) + 1;
  const from = word && shared - word < TAIL_LETTERS ? word : shared;
  const start = Math.min(from, name.length - 1);
  const tail = cut(name.slice(start, start + TAIL_LETTERS), roomEm / 2.4);
  const head = cut(name, roomEm - widthOf([CUT, ...tail]));
  return head.join("").trimEnd() + CUT + tail.join("").trim();
}

/** One for each name, in the same order. */
export function labelsOf(names: string[], roomEm = LABEL_EM): string[] {
  const spelt = names.map((name) => [...(name.match(LETTER) ?? [])]);
  const labels = spelt.map((name) =>
    shorten(
      name,
      spelt.filter((other) => other !== name),
      roomEm,
    ),
  );
  const numbered = spelt.map((name, index) => {
    const ending = [CUT, ...`${index + 1}`];
    return [...cut(name, roomEm - widthOf(ending)), ...ending].join("");
  });
  return numberTwins(labels, numbered);
}

/** A numbered label can in turn look like another's, whose name has that digit. */
function numberTwins(labels: string[], numbered: string[]): string[] {
  const next = labels.map((label, index) => {
    const twins = labels.filter((other) => other.toLowerCase() === label.toLowerCase());
    return twins.length === 1 ? label : (numbered[index] ?? label);
  });
  return next.every((label, at) => label === labels[at]) ? labels : numberTwins(next, numbered);
}
