/**
 * The phone's side of the first-touch protocol, with no DOM and no socket.
 *
 * Every beat and ask carries a watermark: "you have everything I touched up to here". It also
 * echoes when each view and pulse arrived, from which the server measures this phone's clock,
 * and tells when each new card was drawn, since a reaction to the card is timed from then.
 * tests/kit/handset.py must send the same messages. tests/client/ compares the two.
 */

import type { Ask, Beat, Pulse, Welcome } from "../protocol";

// Touch events reach a page late, so the watermark trails the present by a margin: the guard.
const SHORTEST_GUARD_MS = 16;
const LONGEST_GUARD_MS = 150;
const GUARD_PER_LAG = 1.5;
/** A page that saves power may hear of a touch only at its next frame. */
export const SLOW_FRAME_MS = 25;
const GUARD_OVER_FRAME_MS = 8;
const LAGS_KEPT = 16;
const HICCUP_MS = 10_000;
const ECHOES_KEPT = 64;
const SLEEP_MS = 100;
const POLLING_BEAT_MS = 80;

export interface Page {
  /** This clock stops while the phone sleeps, unlike `wallMs`. */
  nowMs(): number;
  wallMs(): number;
  /** Starts a timer, and returns a canceller. */
  after(ms: number, act: () => void): () => void;
  isVisible(): boolean;
  isPolling(): boolean;
  send(event: "ask" | "beat", message: Ask | Beat): void;
}

export class Handset {
  private offsetMs = 0;
  private measured = false;
  private greeted = false;
  private lastAsk = 0;
  private beatMs = 200;
  private cancelBeat: (() => void) | null = null;
  private lags: { ms: number; atMs: number }[] = [];
  private echoes: [number, number][] = [];
  private drawn: [number, number][] = [];
  private frameMs: number | null = null;
  private told = "";
  private wakes = 0;
  private wallLeadMs: number;

  constructor(private page: Page) {
    this.wallLeadMs = page.wallMs() - page.nowMs();
  }

  serverNow(): number {
    return this.page.nowMs() + this.offsetMs;
  }

  /** Runs `act` at an instant of server time, or at once if that has passed. Returns a canceller. */
  at(serverMs: number, act: () => void): () => void {
    let cancel = () => {};
    const check = () => {
      const leftMs = serverMs - this.serverNow();
      // Long waits are taken in steps, since the offset is refined meanwhile.
      if (leftMs > 0) cancel = this.page.after(leftMs > 300 ? 200 : Math.ceil(leftMs), check);
      else act();
    };
    check();
    return () => cancel();
  }

  onWelcome(welcome: Welcome): void {
    this.lastAsk = Math.max(this.lastAsk, welcome.last_ask);
    this.greeted = true;
  }

  /** Until the server has measured this clock, the offset is guessed from the message's stamp. */
  onArrival(sentMs: number, offsetMs: number | null = null): void {
    const nowMs = this.readClock();
    this.echoes = [...this.echoes, [sentMs, nowMs] as [number, number]].slice(-ECHOES_KEPT);
    this.offsetMs = offsetMs ?? (this.measured ? this.offsetMs : sentMs - nowMs);
    this.measured ||= offsetMs !== null;
  }

  onPulse(pulse: Pulse): void {
    this.onArrival(pulse.now_ms, pulse.offset_ms);
    const wantedMs = Math.max(pulse.beat_ms, this.page.isPolling() ? POLLING_BEAT_MS : 0);
    const hurry = 2 * wantedMs <= this.beatMs || !this.cancelBeat;
    this.beatMs = wantedMs;
    if (pulse.probe_ms !== null) {
      const dueMs = pulse.probe_ms + this.guardMs() + 1;
      this.at(dueMs, () => this.beat(this.serverNow() - dueMs));
    }
    if (hurry) this.beat();
  }

  onHangUp(): void {
    this.greeted = this.measured = false;
    this.echoes = [];
    this.drawn = [];
    this.told = "";
  }

  onFrameRate(frameMs: number): void {
    this.frameMs = frameMs;
  }

  /**
   * Notes that the current frame shows the reveal that was due at `revealMs`. That time has this
   * player's head start taken off, so it is added back for the server.
   */
  onDrawn(revealMs: number, headStartMs = 0): void {
    const drawn: [number, number] = [revealMs + headStartMs, this.page.nowMs() + headStartMs];
    this.drawn = [...this.drawn, drawn].slice(-ECHOES_KEPT);
  }

  /** Call for every touch on the page, to measure how late touch events arrive. */
  onTouch(atMs: number): void {
    this.lags = [...this.lags, { ms: this.page.nowMs() - atMs, atMs }].slice(-LAGS_KEPT);
  }

  /** Returns the id that the reply will have. */
  ask(action: Pick<Ask, "to" | "name" | "args">, atMs: number): number {
    this.lastAsk += 1;
    this.page.send("ask", { id: this.lastAsk, ...action, at_ms: atMs, beat: this.takeBeat(0) });
    return this.lastAsk;
  }

  /**
   * `lateMs` is how late this beat's timer fired. Whatever delayed it may be delaying touch events
   * too, so the watermark is held back by as much.
   */
  beat(lateMs = 0): void {
    this.cancelBeat?.();
    this.cancelBeat = null;
    if (!this.greeted) return;
    this.page.send("beat", this.takeBeat(Math.max(0, lateMs)));
    const dueMs = this.page.nowMs() + this.beatMs;
    this.cancelBeat = this.page.after(this.beatMs, () => this.beat(this.page.nowMs() - dueMs));
  }

  private takeBeat(lateMs: number): Beat {
    const now_ms = this.readClock();
    const mark_ms = now_ms - this.guardMs() - lateMs;
    // Most messages are beats, and the server pays for every byte.
    const beat: Beat = { now_ms, mark_ms: Math.floor(mark_ms * 10) / 10 };
    if (this.echoes.length) beat.echoes = this.echoes.splice(0);
    if (this.wakes) beat.wakes = this.wakes;
    if (!this.page.isVisible()) beat.visible = false;
    if (this.drawn.length) beat.drawn = this.drawn.splice(0);
    const news = { frame_ms: this.frameMs, polling: this.page.isPolling() };
    if (!this.frameMs || this.told === JSON.stringify(news)) return beat;
    this.told = JSON.stringify(news);
    return { ...beat, ...news };
  }

  /** The 75th percentile of how late touch events arrive, or 0 until there have been three. */
  usualLagMs(): number {
    const lags = this.lags.map(({ ms }) => ms).sort((a, b) => a - b);
    return lags.length > 2 ? (lags[((lags.length - 1) * 3) >> 2] ?? 0) : 0;
  }

  /** A lag worse than usual raises the guard only for a while, since everybody waits for it. */
  private guardMs(): number {
    const recent = this.lags.filter(({ atMs }) => this.page.nowMs() - atMs < HICCUP_MS);
    const worstMs = Math.max(this.usualLagMs(), ...recent.map(({ ms }) => ms));
    const frameMs = this.frameMs ?? 0;
    const leastMs = frameMs > SLOW_FRAME_MS ? frameMs + GUARD_OVER_FRAME_MS : SHORTEST_GUARD_MS;
    return Math.min(Math.max(leastMs, worstMs * GUARD_PER_LAG), LONGEST_GUARD_MS);
  }

  /** The page's time. If the wall clock has jumped relative to it, the phone has slept. */
  private readClock(): number {
    const nowMs = this.page.nowMs();
    const leadMs = this.page.wallMs() - nowMs;
    if (Math.abs(leadMs - this.wallLeadMs) > SLEEP_MS) {
      this.wakes += 1;
      this.echoes = [];
    }
    this.wallLeadMs = leadMs;
    return nowMs;
  }
}
