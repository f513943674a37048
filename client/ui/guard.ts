/**
 * Keeps a finger that is already on its way from pressing what it never set out for.
 *
 * Every control on the page is watched, so no screen has to ask for it. One that appears, moves,
 * comes out from under a sheet or changes its meaning rests for half a second, and a double tap
 * counts once. A control's meaning is its label, unless it gives one in `data-meaning`. One that
 * has `data-raced` works out for itself what a touch was for. When a touch is ignored, so is the
 * one planned to follow it, on the controls named in `data-leads-to`. Keys are never held back.
 */

import { landedMs } from "../link/socket";
import { text } from "../text";
import { keepPlacesOfCalls } from "./late-calls";
import { remark } from "./News";

export const REST_MS = 500;
export const DOUBLE_TAP_MS = 350;
export const FOLLOW_UP_MS = 800;
const CONTROLS = "button, a[href], summary";
const MOVED_PX = 22;
const SAME_SPOT_PX = 32;

type Look = { meaning: string | null; x: number; y: number };
type Watched = { look: Look | null; restsUntilMs: number; tappedUntilMs: number; timer: number };

const watched = new WeakMap<Element, Watched>();
let finger = { ms: Number.NEGATIVE_INFINITY, x: 0, y: 0, ignored: false };

export function guardControls(): void {
  new MutationObserver(survey).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-expanded", "aria-label", "data-meaning", "open"],
  });
  addEventListener("resize", survey);
  addEventListener("pointerdown", land, true);
  addEventListener("click", lift, true);
}

/** For controls whose meaning has changed in a way that does not show. Zero ends the rest. */
export function rest(selector: string, forMs: number): void {
  for (const control of document.querySelectorAll(selector)) {
    update(control, { restsUntilMs: performance.now() + forMs });
  }
}

function survey(): void {
  const sheet = document.querySelector("dialog");
  const controls = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
  keepPlacesOfCalls(controls, survey);
  const arrived = controls.filter((control) => {
    const [known, look] = [watchedOf(control), lookOf(control, sheet)];
    const moved = known.look && Math.hypot(look.x - known.look.x, look.y - known.look.y) > MOVED_PX;
    if (known.look?.meaning === look.meaning && !moved) return false;
    known.look = look;
    return look.meaning !== null;
  });
  const restArrived = () => {
    for (const control of arrived) update(control, { restsUntilMs: performance.now() + REST_MS });
  };
  restArrived();
  // Nobody can have seen the change before the frame that draws it.
  if (arrived.length) requestAnimationFrame(restArrived);
}

/** The place is the layout's, which neither scrolling nor an animation changes. */
function lookOf(control: HTMLElement, sheet: Element | null): Look {
  const hidden = !control.offsetParent || getComputedStyle(control).visibility === "hidden";
  if (hidden || (sheet && !sheet.contains(control))) return { meaning: null, x: 0, y: 0 };
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  const { meaning, raced, testid } = control.dataset;
  const label = control.getAttribute("aria-label") ?? control.textContent;
  return { meaning: raced ?? `${testid} ${meaning ?? label}`, x, y };
}

function watchedOf(control: Element): Watched {
  const known = watched.get(control) ?? { look: null, restsUntilMs: 0, tappedUntilMs: 0, timer: 0 };
  watched.set(control, known);
  return known;
}

function update(control: Element, change: Partial<Watched>): void {
  const known = Object.assign(watchedOf(control), change);
  const leftMs = Math.max(known.restsUntilMs, known.tappedUntilMs) - performance.now();
  clearTimeout(known.timer);
  if (leftMs > 0) {
    control.setAttribute("aria-disabled", "true");
    known.timer = window.setTimeout(() => update(control, {}), leftMs + 1);
  } else {
    control.removeAttribute("aria-disabled");
    if (control.matches("[data-call]")) survey(); // From now on a finger may set out for it.
  }
}

function land(event: PointerEvent): void {
  const [ms, x, y] = [landedMs(event), event.clientX, event.clientY];
  const isNear = event.isTrusted && Math.hypot(x - finger.x, y - finger.y) < SAME_SPOT_PX;
  const repeats = isNear && ms - finger.ms < DOUBLE_TAP_MS;
  const control = controlOf(event);
  const known = control && watchedOf(control);
  // The first half of this double tap was ignored, or pressed what this control has replaced.
  const followsStray = repeats && known && finger.ms < known.restsUntilMs;
  const isSecondTap = !!known && (ms < known.tappedUntilMs || !!followsStray);
  finger = { ms, x, y, ignored: isSecondTap || (!!known && ms < known.restsUntilMs) };
  if (finger.ignored) {
    event.stopPropagation();
    if (!isSecondTap) remark(text().justChanged);
    const next = control?.getAttribute("data-leads-to");
    if (next) rest(next, FOLLOW_UP_MS);
  } else if (control && !control.matches("[data-raced], :disabled")) {
    update(control, { tappedUntilMs: ms + DOUBLE_TAP_MS });
  }
}

/** Most buttons act as the finger lifts, and by then another may have come under it. */
function lift(event: MouseEvent): void {
  const control = controlOf(event);
  if (!control || event.detail === 0 || control.matches("[data-on-landing]")) return;
  if (!finger.ignored && finger.ms >= watchedOf(control).restsUntilMs) return;
  event.preventDefault();
  event.stopPropagation();
  if (!finger.ignored) remark(text().justChanged);
}

function controlOf(event: Event): Element | null {
  return event.target instanceof Element ? event.target.closest(CONTROLS) : null;
}
