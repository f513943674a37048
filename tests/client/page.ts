/** A page for the real Handset, on a clock that only moves when told to. */

import { Handset, type Page } from "../../client/link/handset";
import type { Ask, Beat } from "../../client/protocol";

export class FakePage implements Page {
  now = 0;
  sleptMs = 0;
  visible = true;
  polling = false;
  sent: [number, string, Ask | Beat][] = [];
  handset = new Handset(this);
  private timers: { dueMs: number; act: () => void }[] = [];

  nowMs() {
    return this.now;
  }

  wallMs() {
    return this.now + this.sleptMs;
  }

  isVisible() {
    return this.visible;
  }

  isPolling() {
    return this.polling;
  }

  send(event: string, message: Ask | Beat) {
    this.sent.push([this.now, event, message]);
  }

  after(ms: number, act: () => void) {
    const timer = { dueMs: this.now + ms, act };
    this.timers = [...this.timers, timer].sort((a, b) => a.dueMs - b.dueMs);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  runUntil(ms: number) {
    for (let next = this.timers[0]; next && next.dueMs <= ms; next = this.timers[0]) {
      this.timers.shift();
      this.now = Math.max(this.now, next.dueMs);
      next.act();
    }
    this.now = ms;
  }
}
