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
  nowMs: () => Math.round(performance.now() * 10) / 10, // No browser's clock is finer.
  wallMs: () => Date.now(),
  after: (ms, act) => clearTimeout.bind(window, setTimeout(act, ms)),
  isVisible: () => !document.hidden,
  isPolling,
  send: (event, message) => socket?.emit(event, message),
});

/** Calls `listener` with every view, just before it is drawn. Returns a canceller. */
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

/** An ask is never queued for later, since a call made offline must not cost a point afterwards. */
export function ask(to: string, name: string, args: object, touch?: Event): Promise<Reply> {
  if (!socket || status.value !== "online") return Promise.resolve(offline());
  const id = handset.ask({ to, name, args }, landedMs(touch));
  return new Promise((resolve) => unanswered.set(id, resolve));
}

/** `standing` tells whether a table screen is upright or flat. A change opens a new connection. */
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
    // If the page itself was frozen, messages may be waiting, so the silence proves nothing.
    if (performance.now() - watchedMs < 3 * WATCH_MS) watch();
    watchedMs = performance.now();
  }, WATCH_MS);
  effect(() => {
    table = standing();
    untracked(connect);
  });
}

/** Opens a new socket every time, so that nothing buffered on the old one can be sent. */
export function connect(): void {
  // A failed WebSocket upgrade stops polling too. If the last socket never upgraded, do not try.
  const upgrade = !(socket?.io.engine.id && isPolling());
  hangUp();
  if (status.value !== "connecting") {
    status.value = "offline";
    dropDeadConnections();
  }
  heardMs = performance.now();
  // Polls stay open after a hang-up. Without a timeout, a few dead ones would block all requests.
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

/**
 * Uses up the browser's idle connections, which died with the link. It would otherwise try them one
 * by one.
 */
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

/** A locked phone's socket often dies with no event, so a dead link is detected by its silence. */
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
