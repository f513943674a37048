/** Sizes each word to its card: one line while that is readable, and else broken with a hyphen. */

import { type ComponentChild, h, type RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SMALLEST_SHARE = 0.62;
const SMALLEST_LINE_PX = 10;
const FLOOR_PX = 6;
const SHORTEST_PIECE = 3;
const EMOJI_EM = 1.8;
const LETTER = "[\\p{sc=Latn}\\p{sc=Cyrl}\\p{sc=Grek}\\d]";
const VOWEL = "[aeiouyæøåà-åè-ïò-öù-üœ]";
const ONSET = "s[kpt][jr]|sch|[cpst]h|[bfgkp][lr]|[dt]r|[gks]j|qu|[b-df-hj-np-tv-xzçñß]";
// A syllable ends where the next one's first consonants begin. A run with no such place is cut.
const SYLLABLE = new RegExp(
  `${LETTER}{0,4}?${VOWEL}${LETTER}{0,4}?(?=(?:${ONSET})${VOWEL})|${LETTER}{9}`,
  "giu",
);

/**
 * The word, with marks where it may break. Few browsers can hyphenate Norwegian themselves.
 * The stylesheet draws the marks as soft hyphens, so that a card's text is still just its word.
 */
export function breakable(text: string): ComponentChild[] {
  return text.split(/([\s-]+)/).flatMap((word) => {
    const pieces: ComponentChild[] = [];
    let start = 0;
    for (const { index, 0: syllable } of word.matchAll(SYLLABLE)) {
      const end = index + syllable.length;
      if (Math.min(end, word.length - end) < SHORTEST_PIECE) continue;
      pieces.push(word.slice(start, end), h("span", { class: "cn-break" }));
      start = end;
    }
    return [...pieces, word.slice(start)];
  });
}

function fit(word: HTMLElement): void {
  const { style } = word;
  const room = word.parentElement as HTMLElement;
  style.cssText = "white-space:nowrap;max-width:none";
  if (!/[\p{L}\d]/u.test(word.textContent ?? "")) style.fontSize = `${EMOJI_EM}em`;
  const fullPx = Number.parseFloat(getComputedStyle(word).fontSize);
  const share = Math.min(1, room.clientWidth / (word.offsetWidth + 1));
  room.style.setProperty("--one-line", `${share}em`);
  const smallestPx = Math.max(SMALLEST_LINE_PX, fullPx * SMALLEST_SHARE);
  if (fullPx * share >= smallestPx) {
    style.fontSize = `${fullPx * share}px`;
    return;
  }
  style.cssText = "";
  for (let px = Math.max(smallestPx, fullPx * 0.8); px >= FLOOR_PX; px *= 0.93) {
    style.fontSize = `${px}px`;
    if (word.scrollWidth <= room.clientWidth && word.offsetHeight <= room.clientHeight) return;
  }
  style.overflowWrap = "anywhere";
}

export function useFittedWords(board: RefObject<HTMLElement>, boardNumber: number): void {
  useLayoutEffect(() => {
    const element = board.current as HTMLElement;
    const fitAll = () => element.querySelectorAll<HTMLElement>(".cn-word").forEach(fit);
    const observer = new ResizeObserver(fitAll);
    observer.observe(element);
    document.fonts.ready.then(fitAll);
    return () => observer.disconnect();
  }, [boardNumber]);
}
