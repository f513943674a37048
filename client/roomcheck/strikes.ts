/** What the strikes say about two phones, and the whole check as text for a bug report. */

import type { RoomCheckView, StrikeGap } from "../protocol";

/** The phones change places after this many, so that the fingers' own difference cancels. */
export const STRIKES_EACH_WAY = 8;

export type Pair = { first: number; second: number; gapsMs: number[]; gapMs: number };

/** The pair that was struck last comes last. */
export function pairsOf(gaps: StrikeGap[]): Pair[] {
  const struck = new Map<string, Pair>();
  for (const { first, second, gap_ms } of gaps) {
    const name = `${first} ${second}`;
    const gapsMs = [...(struck.get(name)?.gapsMs ?? []), gap_ms];
    const halves = [gapsMs.slice(0, STRIKES_EACH_WAY), gapsMs.slice(STRIKES_EACH_WAY)];
    const [one = 0, other = one] = halves.filter(({ length }) => length).map(median);
    struck.delete(name);
    struck.set(name, { first, second, gapsMs, gapMs: (one + other) / 2 });
  }
  return [...struck.values()];
}

export function isFinished({ gapsMs }: Pair): boolean {
  return gapsMs.length >= 2 * STRIKES_EACH_WAY;
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** Always in English. It holds no name, table code, address or key. */
export function reportOf({ phones, gaps }: RoomCheckView): string {
  const lines = phones.map((phone) => {
    const transport = phone.polling === null ? "?" : phone.polling ? "polling" : "WebSocket";
    const link = `link ${phone.delay_ms} ms, worst ${phone.worst_delay_ms} ms`;
    const clock = `clock ±${phone.clock_error_ms} ms`;
    const frames = `${phone.frames_per_s ?? "?"} frames/s`;
    return [`Phone ${phone.player}: ${link}`, clock, frames, transport, ...phone.advice].join(", ");
  });
  const strikes = pairsOf(gaps).map(
    ({ first, second, gapsMs, gapMs }) =>
      `Phone ${second} after phone ${first}: ${gapMs.toFixed(1)} ms (${gapsMs.join(", ")})`,
  );
  return ["Kems room check", ...lines, ...strikes].join("\n");
}
