/** The lobby's two teams. A phone's buttons are for its own player, until another is tapped. */

import { useState } from "preact/hooks";
import { device, playerOf } from "../game";
import type { CodenamesSeat, CodenamesView } from "../protocol";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Toggle } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Mark, Portrait } from "../wordgames/marks";
import { Waiting } from "../wordgames/people";
import { other, TEAMS } from "./roles";
import { Member, Tally } from "./Teams";
import { tell } from "./tell";
import { text } from "./text";

export function Seating({ game }: { game: CodenamesView }) {
  const [pickedId, pick] = useState<number | null>(null);
  const { seats, me } = game;
  const picked = seats.find(({ player }) => player === pickedId) ?? me;
  const mayArrange = me !== null || device().controls !== null;
  const withApp = game.together && seats.length > 1;
  return (
    <>
      {mayArrange && (
        <div class="row centre actions cn-arrange">
          {picked ? (
            <Options seat={picked} game={game} />
          ) : (
            seats.length > 1 && <small class="quiet">{text().arrangeHint}</small>
          )}
          {device().controls && !game.together && (
            <Button
              class="small cn-shuffle"
              data-testid="shuffle"
              aria-label={text().shuffle}
              onPress={() => tell("shuffle", {})}
            >
              <Icon name="shuffle" />
              <span class="wide-only">{text().shuffle}</span>
            </Button>
          )}
        </div>
      )}
      <div class="cn-seating">
        {TEAMS.map((team) => {
          const own = seats.filter((seat) => seat.team === team);
          const byApp = withApp && team === "blue";
          return (
            <section
              class="panel cn-team"
              data-side={team}
              data-testid={`team-${team}`}
              data-many={own.length > 5 || undefined}
            >
              <h2>
                <Mark of={team} /> {byApp ? text().opponent : text().teams[team]}
              </h2>
              <Portrait of={team} />
              {own.map((seat) => (
                <Button
                  key={seat.player}
                  class="cn-member"
                  data-testid="seat"
                  disabled={!mayArrange}
                  aria-pressed={seat.player === picked?.player}
                  onPress={() => pick(seat.player)}
                >
                  <Member seat={seat} inLobby />
                </Button>
              ))}
              {byApp && <small class="quiet">{text().togetherHint}</small>}
              {!byApp && own.length < 2 && <Face player={playerOf(null)} />}
            </section>
          );
        })}
      </div>
      {picked && seats.length > 1 && (picked.player === me?.player || device().controls) && (
        <RatherGuess seat={picked} own={picked.player === me?.player} />
      )}
      <Waiting />
      <Tally game={game} />
    </>
  );
}

export function RatherGuess({ seat, own }: { seat: CodenamesSeat; own: boolean }) {
  return (
    <Toggle
      label={text().ratherGuess(own)}
      testId="rather-guess"
      value={seat.would_rather_guess}
      onChange={(on) => tell("rather_guess", { player: seat.player, on })}
    />
  );
}

function Options({
  seat: { player, team, role },
  game,
}: {
  seat: CodenamesSeat;
  game: CodenamesView;
}) {
  const own = player === game.me?.player;
  return (
    <>
      <Button
        class="small"
        data-testid="make-spymaster"
        disabled={role === "spymaster"}
        onPress={() => tell("spymaster", { player })}
      >
        {text().makeSpymaster(own)}
      </Button>
      <Button
        class="small"
        data-testid="switch-team"
        disabled={game.together}
        onPress={() => tell("team", { player, team: other(team) })}
      >
        {text().switchTeam(own)}
      </Button>
    </>
  );
}
