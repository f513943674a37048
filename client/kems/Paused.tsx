import { device, namesOf, party, playerOf } from "../game";
import { Invite } from "../lobby/Invite";
import { StandInButton } from "../lobby/Menu";
import type { MatchView } from "../protocol";
import { tellParty } from "../tell";
import { text as shell } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Face } from "../ui/Face";
import { News } from "../ui/News";
import { Scrolling } from "./Result";
import { tell } from "./tell";
import { text } from "./text";

type Props = { match: MatchView; reason: NonNullable<MatchView["pause"]> };

export function Paused({ match, reason }: Props) {
  const { controls, player } = device();
  const away = match.waiting_for.flatMap((id) => playerOf(id) ?? []);
  const mayPlayOn =
    reason === "host" ? controls : reason === "away" && (controls || player !== null);
  return (
    <div class="page paused">
      <Scrolling>
        <h1 class="headline">{shell().paused}</h1>
        {reason === "away" && (
          <>
            <div class="row wrap centre">
              {away.map((each) => (
                <Face key={each.id} player={each} />
              ))}
            </div>
            <p class="lead">{text().awaitOne(namesOf(match.waiting_for))}</p>
            {away.map((each) => (
              <StandInButton key={each.id} player={each} />
            ))}
          </>
        )}
        {reason === "vacant" && <VacantSeat />}
        <p class="quiet centre">{text().pauseHint}</p>
      </Scrolling>
      <News />
      {mayPlayOn && (
        <Button class="primary big" data-testid="play-on" onPress={() => tell("play_on", {})}>
          {shell().playOn}
        </Button>
      )}
    </div>
  );
}

function VacantSeat() {
  const { controls, player: me } = device();
  const { players, seated } = party();
  const free = players.filter(({ id }) => !seated.includes(id) && (controls || id === me));
  return (
    <>
      <p class="lead">{text().refusals.seat_vacant}</p>
      {free.length === 0 && <Invite />}
      {free.map(({ id }) => (
        <Button
          key={id}
          class="primary"
          data-testid="take-seat"
          onPress={() => tell("sit", { player: id, playing: true })}
        >
          {id === me ? text().takeSeat : text().seatPlayer(namesOf([id]))}
        </Button>
      ))}
      {controls && (
        <div class="row actions">
          <Button onPress={() => tellParty("add_bots", {})}>{shell().addBot}</Button>
          <ConfirmButton class="danger" data-testid="finish" onPress={() => tell("finish", {})}>
            {text().endMatch}
          </ConfirmButton>
        </div>
      )}
    </>
  );
}
