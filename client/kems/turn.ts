import { device, party } from "../game";
import type { KemsView } from "../protocol";
import { text } from "./text";

/** For someone with no seat in the next match: why not, and when their turn comes. */
export function whyWaiting({ lineup, waiting }: KemsView, id: number | null): string | null {
  if (id === null || lineup.includes(id)) return null;
  if (!waiting.includes(id)) return text().chosenToWatch;
  const matches = 1 + Math.floor(waiting.indexOf(id) / lineup.length);
  return text().sitsOut(lineup.length, matches);
}

/** For this screen's player, while others play. */
export function watchersHint(game: KemsView): string | null {
  const { player } = device();
  return player === null ? null : (whyWaiting(game, player) ?? text().playsNext);
}

/** The people who could take over a seat in this match, first in line first. */
export function substitutes({ lineup, waiting }: KemsView): number[] {
  const { players, seated } = party();
  const free = players.filter((p) => !p.bot && p.health !== "away" && !seated.includes(p.id));
  const ids = free.map(({ id }) => id);
  return [...new Set([...lineup, ...waiting, ...ids])].filter((id) => ids.includes(id));
}
