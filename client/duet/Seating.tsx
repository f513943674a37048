/** The lobby's ladder and two sides. A tap moves a player across. */

import { device, playerOf } from "../game";
import type { DuetView } from "../protocol";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Mark } from "../wordgames/marks";
import { Person, Waiting } from "../wordgames/people";
import { Ladder } from "./Ladder";
import { other, playersOn, SIDES } from "./sides";
import { tell } from "./tell";
import { text } from "./text";

export function Seating({ game }: { game: DuetView }) {
  const mayArrange = game.seats.length > 2 && (game.me !== null || device().controls !== null);
  return (
    <>
      <Ladder game={game} />
      <div class="cn-seating duet-seating">
        {SIDES.map((side) => {
          const players = playersOn(game, side);
          return (
            <section
              class="panel cn-team"
              data-side={side}
              data-testid={`side-${side}`}
              data-many={players.length > 4 || undefined}
            >
              <h2>
                <Mark of={side} /> {text().sides[side]}
              </h2>
              <Mark of={side} />
              {players.map((player) => (
                <Button
                  key={player}
                  class="cn-member"
                  data-testid="seat"
                  disabled={!mayArrange}
                  onPress={() => tell("side", { player, side: other(side) })}
                >
                  <Person id={player} />
                </Button>
              ))}
              {players.length === 0 && <Face player={playerOf(null)} />}
            </section>
          );
        })}
      </div>
      {mayArrange && <small class="quiet centre">{text().arrangeHint}</small>}
      <Waiting />
    </>
  );
}
