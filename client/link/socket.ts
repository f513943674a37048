/** The connection: keeping it alive, and carrying the handset's messages over it. */

import { batch, effect, signal, untracked } from "@preact/signals";
import { io, type Socket } from "socket.io-client";
import type { Bye, Hello, Pulse, Refusal, Reply, View, Welcome } from "../protocol";
import { route, tokens } from "./device";
import { reloadIfOutdated } from "./fetching";
import { watchFrameRate } from "./frames";
import { Handset } from "./handset";
import { keepAccepted, reloadOnceForgotten } from "./keys";
import { touchedAt } from "./watermark";

const WATCH_MS = 200;
const SILENT_MS = 1900;
const GIVE_UP_MS = 3000;
const STRANDED_MS = 15_000;
const RETRY_MS = 700;
const KEPT_CONNECTIONS = 6;
const ANSWER_WITHIN_MS = 300;

export const view = signal<View | null>(null);
export const status = signal<"connecting" | "online" | "offline" | Bye["reason"]>("connecting");

/** The link has been down for so long that the laptop may have another address. */
export const isStranded = signal(false);

const identity = tokens();
const listeners = new Set<(view: View) => void>();
const unanswered = new Map<number, (reply: Reply) => void>();
let socket: Socket | null = null;
let heardMs = 0;
let onlineMs = 0;
let table: Hello["table"];

export const handset = new Handset({
  nowMs: () => Math.round(performance.now() * 10) / 10, // no browser reads finer
  wallMs: () => Date.now(),
  after: (ms, act) => clearTimeout.bind(window, setTimeout(act, ms)),
  isVisible: () => !document.hidden,
  isPolling,
  send: (event, message) => socket?.emit(event, message),
});

/** Hears every view, with its events, just before it is drawn. Returns a canceller. */
export function onView(listener: (view: View) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function refusal(code: string): Refusal {
  return { code, player: null, margin_ms: null, word: null };
}

export function landedMs(touch?: Event): number {
  return touchedAt(touch, performance.now(), handset.usualLagMs());
}

/** Nothing is ever kept for later: a call made offline must not cost a point afterwards. */
export function ask(to: string, name: string, args: object, touch?: Event): Promise<Reply> {
  if (!socket || status.value !== "online") return Promise.resolve(offline());
  const id = handset.ask({ to, name, args }, landedMs(touch));
  return new Promise((resolve) => unanswered.set(id, resolve));
}

/** `standing` is how a table screen stands. The server hears of a change in a new hello. */
export function startLink(standing: () => Hello["table"]): void {
  addEventListener("pointerdown", (event) => handset.onTouch(landedMs(event)), true);
  watchFrameRate((frameMs) => handset.onFrameRate(frameMs));
  addEventListener("online", () => status.value === "offline" && connect());
  document.addEventListener("visibilitychange", () => {
    handset.beat();
    if (!document.hidden && !isDismissed() && performance.now() - heardMs > SILENT_MS) connect();
  });
  let watchedMs = performance.now();
  setInterval(() => {
    // After a pause of the page's own, messages may be waiting to be read.
    if (performance.now() - watchedMs < 3 * WATCH_MS) watch();
    watchedMs = performance.now();
  }, WATCH_MS);
  effect(() => {
    table = standing();
    untracked(connect);
  });
}

/** A new socket every time, so that nothing buffered on the old one can be sent. */
export function connect(): void {
  // A dead WebSocket silences the polls too. If the last socket never upgraded, stay on polling.
  const upgrade = !(socket?.io.engine.id && isPolling());
  hangUp();
  if (status.value !== "connecting") {
    status.value = "offline";
    dropDeadConnections();
  }
  heardMs = performance.now();
  // Polls outlive a hang-up, and without a timeout a few dead ones would block all requests.
  const fresh = io({ forceNew: true, reconnection: false, requestTimeout: GIVE_UP_MS, upgrade });
  socket = fresh;
  fresh.io.on("open", hear);
  fresh.on("connect", () => {
    hear();
    if (view.value) reloadIfOutdated();
    const [{ code, key }, language] = [route, document.documentElement.lang];
    fresh.emit("hello", { code, ...identity, key, table, language } satisfies Hello);
  });
  fresh.on("welcome", (welcome: Welcome) => handset.onWelcome(welcome));
  fresh.on("view", receiveView);
  fresh.on("pulse", receivePulse);
  fresh.on("reply", (reply: Reply) => {
    if (reply.id === null) return;
    unanswered.get(reply.id)?.(reply);
    unanswered.delete(reply.id);
  });
  fresh.on("bye", (bye: Bye) => {
    hangUp();
    status.value = bye.reason === "flooding" ? "offline" : bye.reason;
  });
  for (const loss of ["disconnect", "connect_error"]) {
    fresh.on(loss, () => {
      hangUp();
      status.value = "offline";
    });
  }
}

/** The browser keeps idle connections that died with the link, and would try them one by one. */
function dropDeadConnections(): void {
  const patience = new AbortController();
  for (let count = 0; count < KEPT_CONNECTIONS; count += 1) {
    fetch("/", { method: "HEAD", cache: "no-store", signal: patience.signal }).catch(() => {});
  }
  setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
}

function hangUp(): void {
  socket?.off().disconnect();
  socket = null;
  handset.onHangUp();
  for (const resolve of unanswered.values()) resolve(offline());
  unanswered.clear();
}

function offline(): Reply {
  return { id: null, refusal: refusal("offline"), path: null };
}

function isPolling(): boolean {
  return socket?.io.engine.transport.name === "polling";
}

function isDismissed(): boolean {
  return !["connecting", "online", "offline"].includes(status.value);
}

/** A locked phone's socket often dies without a word, so silence is what counts. */
function watch(): void {
  if (status.value !== "offline" || document.hidden) onlineMs = performance.now();
  isStranded.value = performance.now() - onlineMs > STRANDED_MS;
  if (isDismissed() || document.hidden) return;
  const silentMs = performance.now() - heardMs;
  if (silentMs > SILENT_MS && status.value === "online") status.value = "offline";
  if (silentMs > (socket ? GIVE_UP_MS : RETRY_MS)) connect();
}

function hear(): void {
  heardMs = performance.now();
}

function receiveView(next: View): void {
  hear();
  handset.onArrival(next.now_ms);
  if (!view.value && route.key && next.device.powers.includes("use_key")) {
    keepAccepted(route.code, route.key, next.device.powers.includes("manage"));
    reloadOnceForgotten(route.key);
  }
  batch(() => {
    status.value = "online";
    view.value = next;
    for (const listener of listeners) listener(next);
  });
}

function receivePulse(pulse: Pulse): void {
  hear();
  handset.onPulse(pulse);
  status.value = "online";
}
