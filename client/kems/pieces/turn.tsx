import type { ComponentChildren } from "preact";
import { device, nameOf, party } from "../../game";
import type { KemsView } from "../../protocol";
import { Button } from "../../ui/Button";
import { tell } from "../tell";
import { text } from "../text";

/** For someone with no seat in the next match: why not, and when their turn comes. */
export function whyWaiting(game: KemsView, id: number | null): string | null {
  const { next_match, waiting, match } = game;
  if (id === null || next_match.includes(id)) return null;
  if (!waiting.includes(id)) return text().chosenToWatch;
  // Until its first deal, the match that has been started still counts as the next one.
  const ahead = match?.round === 0 ? 0 : 1;
  const matches = ahead + Math.floor(waiting.indexOf(id) / next_match.length);
  return matches > 0 ? text().sitsOut(next_match.length, matches) : null;
}

/** For this screen's player, while others play. */
export function watchersHint(game: KemsView): ComponentChildren {
  const { player } = device();
  if (player !== null && game.seat_to_reclaim !== null) {
    const seat = game.match?.seats[game.seat_to_reclaim];
    const taker = nameOf(seat?.player ?? seat?.held_by);
    const reclaim = () => tell("sit", { player, playing: true, instead_of: seat?.player ?? null });
    return (
      <Button class="small primary" data-testid="reclaim" onPress={reclaim}>
        {text().reclaim(taker)}
      </Button>
    );
  }
  return player === null ? null : (whyWaiting(game, player) ?? text().playsNext);
}

/** The people who could take over a seat in this match, first in line first. */
export function substitutes({ next_match, waiting }: KemsView): number[] {
  const { players, seated } = party();
  const free = players.filter((p) => !p.bot && p.health !== "away" && !seated.includes(p.id));
  const ids = free.map(({ id }) => id);
  return [...new Set([...next_match, ...waiting, ...ids])].filter((id) => ids.includes(id));
}
