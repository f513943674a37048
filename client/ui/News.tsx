/** The one line that says what just happened. It has its own place, so it never covers a control. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { device, nameOf } from "../game";
import { isStranded, onView, status } from "../link/socket";
import { text } from "../text";
import { Button } from "./Button";
import { showSheet } from "./Sheet";

type Tone = "plain" | "good" | "bad" | "loud";

const REMARK_MS = 2000;
const SLOW_LINK_FOR_MS = 8000;
const SLOW_LINK_EVERY_MS = 30_000;

const latest = signal<{ message: ComponentChildren; tone: Tone } | null>(null);
const spoken = signal("");
let timer = 0;

export function say(message: ComponentChildren, tone: Tone = "plain", forMs = 3500): void {
  latest.value = { message, tone };
  clearTimeout(timer);
  timer = window.setTimeout(hush, forMs);
}

/** Says why a touch did nothing, unless a better reason is showing. */
export function remark(message: string): void {
  if (latest.value?.tone === "bad") say(latest.value.message, "bad");
  else say(message, "plain", REMARK_MS);
}

export function hush(): void {
  latest.value = null;
}

export function forgetNews(): void {
  hush();
  spoken.value = "";
}

/** For screen readers alone: what the sighted see happen. */
export function speak(message: string): void {
  spoken.value = message === spoken.value ? `${message}\u00a0` : message;
}

let remindMs = 0;

// Said now and then rather than shown throughout, since the line has other work.
onView(({ device: { controls }, party }) => {
  const slowing = controls?.hosts && party.tempo === "live" ? controls.slowing : null;
  if (slowing === null || latest.value || performance.now() < remindMs) return;
  remindMs = performance.now() + SLOW_LINK_EVERY_MS;
  say(text().slowing(nameOf(slowing)), "plain", SLOW_LINK_FOR_MS);
});

export const whyOffline = () => (isStranded.value ? text().stranded : text().offline);

function current(hint: ComponentChildren, quiet?: boolean): [ComponentChildren, Tone | "hint"] {
  if (status.value === "offline") return [whyOffline(), "bad"];
  if (latest.value) return [latest.value.message, latest.value.tone];
  const { to_approve, controls } = device();
  if (to_approve[0] && !quiet) {
    const isOneSeat = to_approve.length === 1 && to_approve[0].kind === "seat";
    const answer = (
      <Button class="small primary" data-testid="requests" onPress={() => showSheet("requests")}>
        {isOneSeat
          ? text().wantsSeat(nameOf(to_approve[0].player))
          : text().waiting(to_approve.length)}
      </Button>
    );
    return [answer, "plain"];
  }
  const [elsewhere] = controls?.waiting_at ?? [];
  if (elsewhere && !quiet) {
    const link = (
      <a class="button small" href={`/table/${elsewhere}`} target="_blank" rel="noreferrer">
        {text().waitsAt(elsewhere)}
      </a>
    );
    return [link, "plain"];
  }
  if (controls && !controls.saving) return [text().notSaving, "bad"];

  return [hint, "hint"];
}

/** `children` is a hint, shown while there is no news. `quiet` leaves out the requests. */
export function News({ children, quiet }: { children?: ComponentChildren; quiet?: boolean }) {
  const [message, tone] = current(children, quiet);
  return (
    <div class="news" data-tone={tone} data-testid="news">
      <div role="status">{tone === "hint" ? null : message}</div>
      {tone === "hint" && <div>{message}</div>}
      <div class="unseen" role="status">
        {spoken.value}
      </div>
    </div>
  );
}
