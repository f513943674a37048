/** Sizes each word to its card: one line while that is readable, and then as few as will do. */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SMALLEST_SHARE = 0.62;
const SMALLEST_LINE_PX = 10;
const FLOOR_PX = 7;

function fit(word: HTMLElement): void {
  const { style } = word;
  const room = word.parentElement as HTMLElement;
  style.cssText = "white-space:nowrap;max-width:none";
  const fullPx = Number.parseFloat(getComputedStyle(word).fontSize);
  const lineWidth = word.offsetWidth + 1;
  const oneLinePx = fullPx * Math.min(1, room.clientWidth / lineWidth);
  const smallestPx = Math.max(SMALLEST_LINE_PX, fullPx * SMALLEST_SHARE);
  if (oneLinePx >= smallestPx) {
    style.fontSize = `${oneLinePx}px`;
    return;
  }
  style.cssText = "";
  for (let px = Math.max(smallestPx, fullPx * 0.8); px >= FLOOR_PX; px *= 0.93) {
    style.fontSize = `${px}px`;
    // Lines of even length, so that no letter is left alone on the last.
    const width = (lineWidth * px) / fullPx;
    const lines = Math.ceil(width / room.clientWidth);
    const isPhrase = word.textContent?.includes(" ");
    if (!isPhrase) style.width = `${width / lines + px}px`;
    const allowedPx = isPhrase ? room.clientHeight : (lines + 0.5) * px;
    if (word.offsetHeight <= Math.min(allowedPx, room.clientHeight)) return;
  }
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
